/** @type {typeof import("../en/pictures.js").pictures} */
export const pictures = {
  name: "그림",
  content: "그릴 내용",
  step: "지금 단계",
  sequence: { tiles: "최단 이동 순서", gears: "모든 명령" },
  colour: "컬러",
  ink: "흑백",
  format: "파일 형식",
  save: "저장",
  showsAnswer: "이 그림에는 가려 둔 답이 나옵니다.",
  stopped: "계산이 도중에 중단되었습니다.",
  notCopied: "클립보드를 쓸 수 없습니다. 그림을 저장해 주세요.",
  notDrawn: "PNG 파일을 만들지 못했습니다. SVG 형식을 골라 보세요.",
};
