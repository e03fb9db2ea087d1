import { html } from "lit-html";
import { number } from "../shared/format.js";
import { way } from "./gears.js";
import { TOWARDS } from "./tiles.js";

/** @type {typeof import("../en/debug.js").debug} */
export const debug = {
  waysTitle: "버그를 찾는 방법",
  ways: {
    editor: "내 코드",
    "by-hand": "직접 실행하기",
    "printed-boards": "보드 붙여 넣기",
    mistakes: "자주 하는 실수",
  },
  moveLimit: (limit) => html`내 프로그램의 최대 이동 횟수: ${limit}`,
  limited: (limit) => `반례 찾기에서는 최대 ${limit}번까지 이동합니다.`,
  reads: (form) => html`내 프로그램의 입력: ${form}`,
  forms: {
    four: "톱니바퀴 4개 (백준 14891)",
    count: "톱니바퀴 T개 (백준 15662)",
    swea: "여러 케이스 (SWEA 4013)",
  },

  test: (index) => `테스트 ${index}`,
  purposes: {
    catch: "자주 하는 실수가 있는지 봅니다",
    more: "드문 버그가 있는지 더 봅니다",
    narrow: "원인 후보를 좁힙니다",
    confirm: "예측이 맞는지 확인합니다",
    clue: "단서를 찾습니다",
  },
  testAnswer: "이 테스트의 출력",
  send: "확인",
  noNumber: "숫자가 출력되지 않음",
  notANumber: "프로그램이 출력한 정수 하나를 입력하세요.",
  doneTitle: "테스트는 충분합니다",
  doneWithCause: "프로그램을 고쳐 반례로 확인한 뒤 ‘처음부터 다시’를 누르세요.",
  done: {
    tiles: "답만으로는 더 알아내기 어렵습니다. 단서를 따라가거나 출력한 보드를 붙여 넣어 보세요.",
    gears: "답만으로는 더 알아내기 어렵습니다. 단서를 따라가거나 톱니를 출력해 비교해 보세요.",
  },

  ownTitle: "내가 가진 입력",
  ownRemark: "오답이 나오는 입력을 안다면",
  myAnswer: "내 프로그램의 출력",
  rightAnswer: "정답",
  otherForm: "프로그램이 읽는 형식과 다른 입력이라 채점하지 않습니다.",
  judged: (chosen, count) => `케이스 ${number(count)}개 중 ${chosen}번 채점`,

  answered: "지금까지의 테스트",
  said: (got, expected) =>
    `${got === null ? "숫자 없음" : `출력 ${got}`}${expected && `, 정답 ${expected}`}`,
  lookedCloser: (right) => (right ? "중간 상태 맞음" : "중간 상태 틀림"),
  startAgain: "처음부터 다시",
  fixedIt: "프로그램을 고쳤다면 이 출력들은 지워야 합니다.",
  conflict: "같은 입력인데 출력이 다릅니다. 프로그램을 고쳤나요?",
  erased: "입력한 출력을 모두 지웠습니다.",

  printing: ["1. 이 줄 추가", "2. 이 입력으로 실행", "3. 출력 전체 붙여 넣기"],
  lineRemark: "탐색 함수 맨 위에, 변수 이름은 내 코드에 맞게",
  printLine: "보드를 출력하는 줄",
  noBoards: "보드를 찾지 못했습니다. 추가한 줄이 출력한 내용을 처음부터 붙여 넣으세요.",
  boardsRead: (count) => `보드 ${number(count)}개를 읽었습니다.`,
  tryProbe: "다른 보드로 더 확인하기",

  browseRemark: "골라서 살펴보기",
  yourCause: "내가 틀린 원인",

  result: "결과",
  openingTitle: "왜 틀렸는지 찾아봅시다",
  openingRemark: "코드는 내 컴퓨터에 두고, 출력만 알려 주세요.",
  opening: {
    answers: [
      "테스트를 복사해 내 프로그램에 넣고 실행합니다.",
      "출력을 입력합니다. 그 출력에 따라 다음 테스트가 정해집니다.",
      "작은 반례와, 원인에 대해 알아낸 내용이 여기에 나옵니다.",
    ],
    boards: [
      "한 줄을 추가해 탐색 중의 보드를 모두 출력합니다.",
      "출력을 붙여 넣으면 보드마다 이동 전 보드와 맞는지 검사합니다.",
      "처음으로 틀린 보드가 올바른 결과와 함께 여기에 나옵니다.",
    ],
  },
  noFaultSeen: "틀린 곳을 찾지 못했습니다.",
  noWrongAnswer: "아직 오답이 없습니다",
  passed: (count) => `테스트 ${count}개를 통과했습니다.`,
  notProof: "그렇다고 항상 맞는다는 보장은 없습니다.",
  stillRejected: "그래도 채점에서 틀린다면",
  passedAdvice:
    "테스트를 계속하거나 배열 크기와 시간, 메모리를 확인하세요. 명령줄에서는 훨씬 많은 테스트를 돌릴 수 있습니다.",
  wrongOnBoard: (size) => `크기 ${size} × ${size} 보드에서 틀렸습니다`,
  wrongOnGears: (gears, commands) =>
    `톱니바퀴 ${number(gears)}개, 명령 ${number(commands)}개에서 틀렸습니다`,
  prints: (got, expected) =>
    html`<span>${got === null ? html`출력에 <b class="danger">숫자가 없고</b>` : html`출력은 <b class="danger">${got}</b>`},</span> <span>정답은 <em>${expected}</em>입니다.</span>`,
  noNumberAdvice:
    "이 형식의 입력을 읽는지 확인하세요. 오류로 멈춘다면 메시지에 나온 줄을, 끝나지 않는다면 반복문과 재귀의 종료 조건을 살펴보세요.",
  failedCount: (wrong, all) =>
    all === 1
      ? "여기 담긴 출력은 이것 하나입니다."
      : `출력 ${all}개 중 ${wrong}개가 오답입니다.${wrong === 1 ? " 오타는 아닌지 확인하세요." : ""}`,
  seenInBoards: "출력한 보드에서 찾았습니다",
  searchGoesWrong: "탐색 과정이 틀렸습니다.",
  answersRight: "지금까지의 답은 맞았지만, 다른 테스트에서는 틀릴 수 있습니다.",
  noAnswerYet: "프로그램의 답은 아직 입력하지 않았습니다.",

  stepTitles: { program: "처음 틀린 단계", rule: "이 실수로 틀리는 단계" },
  inPrintedBoards: "내 프로그램이 출력한 보드에서",
  fromScores: (gear, turn) =>
    `${gear}번을 ${way(turn)} 방향으로 돌릴 때, 출력한 점수로 알아낸 결과`,
  onOtherTest: "이 단계는 오답이 나온 다른 테스트에서 확인했습니다.",
  fromRule: "규칙으로 계산한 결과",
  atMove: (move, earlier) => (earlier ? `${earlier} 다음의 ${move}번째 이동` : "첫 이동"),
  atCommand: (index, gear, turn) =>
    `${index === 1 ? "첫" : `${index}번째`} 명령, ${gear}번 ${way(turn)} 방향`,
  atScore: "점수 계산",
  before: "이전",
  startedFrom: "실제로 민 보드",
  atTheEnd: "마지막",
  shouldBe: "올바른 결과",
  got: { program: "내 프로그램", rule: "실수가 있으면" },
  noSuchMove: { expected: "이동 없음", got: "도달하지 못함" },
  turn: (turn) => (turn ? way(turn) : "그대로"),
  pointsOfGear: (points) => `${points}점`,
  turnsWrongly: (gear, right, faulty) =>
    html`<em>${gear}번은 ${right ? `${way(right)} 방향으로 돌아야` : "그대로 있어야"}</em> 하는데, 이 실수가 있으면 ${faulty ? `${way(faulty)} 방향으로 돕니다` : "돌지 않습니다"}.`,
  movesWrongly: (direction) =>
    html`이 실수가 있으면 <em>${TOWARDS[direction]} 밀 때</em> 표시한 칸이 틀립니다.`,
  seeInside: "어느 단계에서 틀리는지 보려면:",

  fix: "고치는 법",
  compare: "비교하기",
  showMe: "비교하기",
  cluesTitle: "테스트로 찾은 단서",
  cluesRemark: "누르면 근거가 나옵니다",
  foretold: (count) => `이 실수로 예측한 오답 ${count}개가 그대로 나왔습니다.`,
  exceptSingleCell: "다만 1 × 1 보드의 답은 이 실수로 설명되지 않습니다.",
  noneFits: "자주 하는 실수 중에는 이런 출력을 내는 것이 없습니다.",
  stillPossible: (count) => `아직 가능한 실수 ${count}가지`,
  possibleRemark: "지금까지의 출력과 들어맞을 뿐입니다. 목록에 없는 버그일 수도 있습니다.",

  rightWayTitle: "정답이 나오는 과정",
  rightWayRemark: "내 프로그램의 중간 상태와 비교해 보세요",
  asText: "텍스트로 보기",
  topTeeth: "12시 방향",
  points: "점수",

  captions: {
    start: {
      "by-hand": "테스트로 프로그램을 실행하고, 그 출력을 입력하세요.",
      "printed-boards": "탐색 중의 보드를 출력해서 붙여 넣으세요.",
      mistakes: "실수를 하나 고르면 올바른 규칙과 나란히 볼 수 있습니다.",
    },
    mendInput: "입력을 읽을 수 없어 출력을 반영하지 않았습니다.",
    stopped: "출력을 아직 채점하지 못했습니다. 더 계산하거나 작은 입력을 써 보세요.",
    purposes: {
      catch: "여기까지는 맞았습니다. 다음 테스트로 다른 실수가 있는지 봅니다.",
      more: "자주 하는 실수는 나타나지 않았습니다. 테스트를 더 해 볼 수 있습니다.",
      narrow: "답이 틀렸습니다. 다음 테스트로 원인을 좁힙니다.",
      confirm: "원인은 아직 확실하지 않습니다. 다음 테스트로 예측을 확인합니다.",
      clue: "답이 틀렸습니다. 다음 테스트로 단서를 찾습니다.",
    },
    noNumber: "이 입력에서 답이 나오지 않습니다. 이것부터 고치거나 테스트를 계속하세요.",
    unexplained: "답이 틀렸지만, 출력만으로는 원인을 알 수 없습니다.",
    passed: "지금까지의 테스트는 통과했습니다. 항상 맞는다는 보장은 없습니다.",
  },
};
