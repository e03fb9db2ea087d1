/** @type {Record<import("../../api/forms.js").Form, string>} */
const FORMS = {
  four: "톱니바퀴 4개와 명령이 주어지는 형식(백준 14891)",
  count: "톱니바퀴 개수가 먼저 주어지는 형식(백준 15662)",
  swea: "여러 케이스가 한 입력에 주어지는 형식(SWEA 4013)",
};

/** @type {typeof import("./report-en.js").report} */
export const report = {
  otherForm: (form) =>
    `${FORMS[form]}에 맞춘 프로그램 같습니다. --form ${form} 옵션을 붙여 다시 검사해 주세요.`,
  casesInterfere:
    "케이스를 하나씩 주면 맞히지만, 한 입력에 함께 주면 틀립니다. 케이스를 시작할 때마다 " +
    "톱니바퀴와 점수 같은 상태를 모두 초기화하고, 케이스 번호를 #1부터 붙이는지 살펴보세요.",
  lastLineRight:
    "답을 낸 모든 테스트에서 마지막 줄의 수는 정답이었습니다. 나머지 출력을 지우고 다시 검사해 주세요.",
  lastLineWrong: (got, expected) =>
    `마지막 줄의 수(${got})도 정답(${expected})과 다릅니다. 아래 설명은 마지막 줄의 수를 답으로 보고 ` +
    "찾은 것입니다.",
  alsoWrong: "이와 별개로, 다음 입력에서는 마지막 줄의 수도 틀립니다:",
  unanswered: "또 아래 추가 테스트에서는 답을 내지 못했습니다:",

  wrongStep: (title) => `처음 틀린 단계: ${title}`,
  printedBoards: (title) => `출력한 보드: ${title}`,
  before: "움직이기 전",
  startedFrom: "실제로 민 보드",
  shouldBe: {
    U: "위로: 올바른 결과",
    D: "아래로: 올바른 결과",
    L: "왼쪽으로: 올바른 결과",
    R: "오른쪽으로: 올바른 결과",
  },
  shouldTurn: "올바른 회전",
  yours: "내 프로그램",
  command: (text) => `톱니가 아래와 같은 테스트의 "${text}" 명령`,
  gear: (number) => `${number}번`,
  turns: ["반시계 방향", "그대로", "시계 방향"],

  cause: (title, id) => `원인: ${title} (${id})`,
  fix: (fix) => `고치는 법: ${fix}`,
  predicted: (count) => `이 실수를 가정하고 예측한 오답 ${count}개가 실제 출력과 같았습니다.`,
  except: "1 × 1 보드의 답은 이 실수로 설명되지 않습니다. 그 경우만 따로 처리했을 수 있습니다.",
  onlyPossible: "확인된 원인은 없습니다. 다음은 지금까지의 답과 들어맞는 후보일 뿐입니다:",
  nothingFits:
    "자주 하는 실수 중에는 모든 답과 들어맞는 것이 없습니다. 다른 버그이거나 실수가 여러 개일 수 있습니다.",
  tooDeep: (most) =>
    `원인 진단은 이동 ${most}번까지만 할 수 있어서 실수를 찾지 않았습니다. 진단하려면 프로그램의 ` +
    "이동 횟수를 5번으로 바꾸고 --moves 5 옵션으로 검사해 주세요.",

  clues: "테스트로 찾은 단서 (입력의 / 기호는 줄바꿈):",
  witness: (input, expected, got) =>
    `${input}  →  ${got}\u00a0${got === expected ? "(맞음)" : `(정답\u00a0${expected})`}`,
  sameInput: "위의 입력",
  longInput: (lines) => `${lines}줄짜리 입력(--json 옵션으로 볼 수 있음)`,
  addPrintLine:
    "처음 틀린 이동을 보려면 탐색 함수의 맨 위에 다음 줄을 넣고 다시 검사해 보세요. " +
    "board, n, depth 자리에는 내 변수 이름을 씁니다:",
};
