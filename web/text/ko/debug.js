import { html } from "lit-html";
import { way } from "./gears.js";
import { TOWARDS } from "./tiles.js";

/** @type {typeof import("../en/debug.js").debug} */
export const debug = {
  ownTitle: "오답이 나오는 입력을 안다면",
  myAnswer: "내 프로그램의 출력",
  rightAnswer: "정답",
  notANumber: "프로그램이 출력한 정수 하나를 입력하세요.",
  moveLimit: (limit) => html`내 프로그램은 최대 ${limit} 이동합니다.`,
  scored: "톱니바퀴 4개의 점수를 구하는 프로그램입니다.",
  counted: "톱니바퀴 개수를 읽고 S극을 세는 프로그램입니다.",

  tests: "테스트",
  packTitle: "틀렸다는 것만 안다면",
  nextTitle: "다음 테스트",
  narrowTitle: "원인 좁히기",
  test: (number) => `테스트 ${number}`,
  runThis: (number) => `테스트 ${number}: 이 입력으로 프로그램을 실행해 보세요.`,
  copyTest: "입력 복사",
  testAnswer: "이 테스트의 출력",
  send: "확인",
  whichBoard: (direction) =>
    `${TOWARDS[direction]} 한 번 민 보드를 출력해 보세요. 어느 것과 같나요?`,
  whichTeeth: "마지막 톱니 상태를 출력해 보세요. 어느 것과 같나요?",
  askCloser: { tiles: "대신 이동 한 번의 결과 비교하기", gears: "대신 톱니 상태 비교하기" },
  askAnswer: "대신 답 입력하기",
  somethingElse: "여기에 없음",
  said: (got, expected) => (expected ? `출력 ${got}, 정답 ${expected}` : `출력 ${got}`),
  lookedCloser: "중간 상태 확인",
  counter: (count) => `테스트 ${count}개 완료`,
  passedTitle: "이 테스트들은 통과했습니다",
  passedAdvice:
    "알려진 실수는 나타나지 않았습니다. 배열 크기와 시간, 메모리를 확인하거나 명령줄에서 더 많은 테스트를 돌려 보세요.",
  noneFitsTitle: "들어맞는 실수가 없습니다",
  asText: "같은 보드를 텍스트로",
  rightWayTitle: "올바른 과정",
  rightWayRemark:
    "오답이 나온 입력을 올바르게 푸는 과정입니다. 내 프로그램의 중간 상태를 출력해 비교해 보세요.",

  consistentWith: "출력과 들어맞는 실수",
  ruledOut: "제외된 실수",
  known: "알려진 실수",
  browseRemark: "골라서 살펴보기",
  showMe: "반례 보기",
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
    start: "내 입력이나 테스트로 프로그램을 실행하고, 그 출력을 입력하세요.",
    mendInput: "입력을 읽을 수 없어 출력을 반영하지 않았습니다.",
    rightSoFar: "여기까지는 맞았습니다. 다음 테스트를 실행하고 출력을 입력하세요.",
    passed: (count) => `테스트 ${count}개를 통과했습니다. 그렇다고 항상 맞는다는 보장은 없습니다.`,
    noneFits: "답이 틀렸지만, 알려진 실수 중에는 이런 출력을 내는 것이 없습니다.",
    oneFits: (name) => html`출력과 들어맞는 알려진 실수는 하나입니다: <em>${name}</em>`,
    severalFit: (count) =>
      html`이런 출력을 내는 실수는 <em>${count}가지</em>입니다. 다음 테스트로 좁힐 수 있습니다.`,
    inseparable: (count) =>
      html`이런 출력을 내는 실수는 <em>${count}가지</em>이고, 작은 테스트로는 더 가려낼 수 없습니다.`,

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
