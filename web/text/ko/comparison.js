import { html } from "lit-html";

/** @type {typeof import("../en/comparison.js").comparison} */
export const comparison = {
  backToTests: "테스트로 돌아가기",
  variant: "세부 유형",
  order: (directions) => `${directions.join(", ")} 순서일 때`,
  orderWithOneCopy: (directions) => `복사본 하나로 ${directions.join(", ")}`,
  counterexample: "반례",
  exampleRemark: (right, faulty) =>
    `정답은 ${right}입니다. 이 실수가 있는 프로그램의 출력은 ${faulty}입니다.`,
  rightRule: "올바른 규칙",
  faultyRule: "잘못된 규칙",
  answers: "답",
  noMove: "이동 없음",
  dropped: (direction) => `${direction}, 탐색하지 않음`,
  mergeCounts: "합치는 횟수",
  labels: {
    input: "입력",
    ownBoard: "이 호출의 보드",
    shared: "함께 쓰는 보드",
    backup: "백업한 보드",
    earlierBranch: "앞 가지",
    lastLeaf: "마지막 리프",
    unsearched: "탐색하지 않음",
  },
  fix: "고치는 법",
  cannotShow: {
    tiles: "이 이동 횟수에서는 준비된 작은 테스트로 이 실수가 드러나지 않습니다.",
    gears: "S극의 개수만 세는 문제에서는 이 유형이 답을 바꾸지 않습니다.",
  },

  captions: {
    sameStart: "두 규칙 모두 같은 입력에서 시작합니다.",
    agreeOnMove: (step) => `${step}번 이동할 때까지는 두 보드가 같습니다.`,
    agreeOnCommand: (step) => `명령 ${step}개를 실행할 때까지는 톱니가 같습니다.`,
    apart: (right, faulty) =>
      html`앞에서 결과가 달라졌습니다. 정답은 <em>${right}</em>, 잘못된 규칙의 답은 ${faulty}입니다.`,
  },
};
