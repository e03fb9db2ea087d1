import { html } from "lit-html";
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
  },
};
