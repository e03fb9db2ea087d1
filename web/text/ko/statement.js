/** @type {typeof import("../en/statement.js").statement} */
export const statement = {
  rules: "문제",
  input: "입력",
  output: "출력",
  limits: "제한",
  sampleInput: "예제 입력",
  sampleOutput: "예제 출력",
  why: "예제 설명",
  judges: "채점 사이트",
  copy: "문제 전체 복사",
};
