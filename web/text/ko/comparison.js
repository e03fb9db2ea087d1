import { html } from "lit-html";
import { way } from "./gears.js";
import { TOWARDS } from "./tiles.js";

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
  fix: "고치는 법",
  cannotShow: "이 이동 횟수에서는 준비된 작은 테스트로 이 실수가 드러나지 않습니다.",

  captions: {
    sameStart: "두 규칙 모두 같은 입력에서 시작합니다.",
    agreeOnMove: (step) => `${step}번 이동할 때까지는 두 보드가 같습니다.`,
    agreeOnCommand: (step) => `명령 ${step}개를 실행할 때까지는 톱니가 같습니다.`,
    apart: (right, faulty) =>
      html`앞에서 결과가 달라졌습니다. 정답은 <em>${right}</em>, 잘못된 규칙의 답은 ${faulty}입니다.`,
    readsDiffer: (right, faulty) =>
      html`<em>${right}</em> 블록이 있는데도 최댓값에 반영하지 않아 출력이 ${faulty}입니다.`,
    neverMoves: (step, move) =>
      html`${step}번째 이동에서 <em>${TOWARDS[move]}</em> 밀면 정답에 이르지만, 잘못된 프로그램은 시도하지 않습니다.`,
    extraMove: (step, move) =>
      html`이동을 다 썼는데도 잘못된 프로그램은 ${TOWARDS[move]} 밀어 <em>${step}번째 이동</em>을 합니다.`,
    otherMove: (step, right, faulty) =>
      html`${step}번째 이동에서 ${TOWARDS[faulty]} 밀어서 답을 놓칩니다. <em>${TOWARDS[right]}</em> 밀어야 합니다.`,
    sharedBoard: (step, move) =>
      html`${step}번째 이동에서 ${TOWARDS[move]} 밀 때는 <em>앞 가지들이 이미 보드를 바꿔 놓은</em> 뒤입니다.`,
    boardsPart: (step, move) =>
      html`<em>${step}번째 이동에서 ${TOWARDS[move]}</em> 밀면 표시한 칸이 처음으로 달라집니다.`,
    turnsPart: ([commanded, turn], gear, right, faulty) =>
      html`${commanded === gear ? "명령대로라면" : `${commanded}번을 ${way(turn)} 방향으로 돌리면`} <em>${gear}번은 ${right ? `${way(right)} 방향으로 돌아야` : "그대로 있어야"}</em> 하는데, ${faulty ? `${way(faulty)} 방향으로 돕니다` : "돌지 않습니다"}.`,
    teethPart: (gear, right, faulty) =>
      html`${gear}번은 맞는 방향으로 돌지만 톱니가 틀립니다. 정답은 <em>${right}</em>, 잘못된 결과는 ${faulty}입니다.`,
  },
};
