import { html } from "lit-html";
import { number } from "../shared/format.js";

const ENDLESS_PRINT = "무한 루프 안의 출력문이나 지우지 않은 디버깅 출력이 있는지 살펴보세요.";

/** @type {typeof import("../en/source.js").source} */
export const source = {
  label: "내 코드",
  placeholder: "코드를 붙여 넣거나 파일을 끌어다 놓으세요.",
  run: "실행",
  stop: "중지",
  otherWays: "다른 방법",
  bringBack: "이전 코드 되살리기",
  tooLong: (lines, characters) =>
    `코드는 ${number(lines)}줄, ${number(characters)}자까지 넣을 수 있습니다. 기존 코드는 그대로 있습니다.`,
  noSource: (name) => `“${name}” 파일에는 코드가 들어 있지 않습니다. 기존 코드는 그대로 있습니다.`,

  staysHere: "코드는 이 브라우저 안에서만 실행되고, 어디에도 전송되지 않습니다.",
  steps: [
    "제출할 코드를 그대로 붙여 넣습니다.",
    "실행을 누르면 테스트 수백 개로 채점합니다.",
    "작은 반례와 틀린 곳이 여기에 나옵니다.",
  ],
  packAhead: (language, size) => `처음 실행할 때 ${language} 실행 환경(${size} MB)을 불러옵니다.`,
  tryExample: "틀린 예제 코드로 해 보기",
  stages: {
    loading: "실행 환경을 불러오는 중…",
    starting: "시작하는 중…",
    building: "컴파일하는 중…",
    testing: "채점하는 중…",
    shrinking: "찾은 반례를 줄이는 중…",
    narrowing: "원인을 찾는 중…",
    tracing: "한 단계씩 따라가는 중…",
  },

  noVerdict: { stopped: "중지했습니다", other: "여기서는 실행하지 못했습니다" },
  troubles: {
    stopped: "채점 결과는 없습니다. 실행을 누르면 다시 시작합니다.",
    "no-pack": "이 언어를 실행하는 데 필요한 파일을 찾지 못했습니다.",
    runtime: "실행 환경이 시작되지 않았거나 메모리가 부족합니다. 다시 실행해 보세요.",
    "java-no-main": "main 메서드를 찾지 못했습니다. 코드 전체를 붙여 넣으세요.",
    "java-no-output": "실행 결과가 들어 있지 않습니다. 출력 전체를 붙여 넣으세요.",
    "java-damaged": "출력이 잘렸거나 바뀌었습니다. 전체를 다시 복사해 주세요.",
    "java-other-file": "다른 파일의 출력입니다. 위의 파일을 실행해 주세요.",
  },
  getPack: [
    html`<code>index.html</code> 옆에 <code>packs</code> 폴더가 있어야 합니다.`,
    html`저장소를 받아 <code>make build</code> 명령을 실행하면 만들어집니다.`,
    "npm 패키지에는 Python만 있고 C, C++ 컴파일러는 없습니다. 저장한 사본에는 둘 다 없습니다.",
  ],
  withoutPage: "터미널에서 검사하거나, 테스트 몇 개를 직접 실행해 볼 수도 있습니다.",
  command: "명령",
  java: {
    ahead: "Java 코드는 IDE에서 한 번 실행해야 합니다. 실행을 누르면 그 파일을 만들어 줍니다.",
    title: "IDE에서 파일 하나만 실행하세요",
    remark: (tests) => `내 코드와 테스트 ${number(tests)}개가 들어 있습니다.`,
    take: (name) =>
      html`<code>${name}</code> 파일을 내 코드가 있는 폴더에 내려받습니다. 복사해서 내 코드에 덮어썼다가 나중에 되돌려도 됩니다.`,
    file: "Java 파일",
    download: "내려받기",
    run: "평소처럼 실행합니다. 입력은 필요 없고, 몇 초 걸립니다.",
    paste: "출력 전체를 여기에 붙여 넣습니다.",
  },

  noWrongAnswer: "오답이 없습니다",
  found: (tests) => `테스트 ${number(tests)}개에서 찾은 가장 작은 반례입니다.`,
  verdicts: {
    "compile-error": ["컴파일 에러", "컴파일되지 않습니다."],
    "wrong-answer": ["틀렸습니다", "오답을 출력합니다."],
    "other-form": ["입력 형식", "다른 형식의 입력을 읽습니다."],
    "cases-interfere": ["여러 케이스", "케이스를 이어서 주면 틀립니다."],
    "input-unread": ["틀렸습니다", "입력을 읽지 않습니다."],
    "no-output": ["출력 오류", "아무것도 출력하지 않습니다."],
    "not-a-number": ["출력 오류", "출력이 정수 하나가 아닙니다."],
    "extra-output": ["출력 오류", "답 외의 출력이 있습니다."],
    crash: ["런타임 에러", "실행 중에 오류가 납니다."],
    hang: ["시간 초과", "실행이 끝나지 않습니다."],
    "endless-output": ["출력 초과", "출력이 끝나지 않습니다."],
    "endless-errors": ["출력 초과", "표준 오류 출력이 끝나지 않습니다."],
  },
  advice: {
    passed: "그래도 채점에서 틀린다면 배열 크기와 시간, 메모리를 확인하세요.",
    "compile-error": "언어를 맞게 골랐는지 확인하고, 첫 오류부터 고치세요.",
    "wrong-answer": "",
    "other-form": "아래 형식에 맞춰 짠 코드로 보입니다.",
    "input-unread": "매번 같은 수를 출력했습니다. 표준 입력에서 읽어 주세요.",
    "no-output": "답을 출력하는 줄까지 실행되는지 확인하세요.",
    "not-a-number": "안내 문구, 디버깅 출력, 소수점 없이 답만 출력하세요.",
    "extra-output": "답만 출력하고, 디버깅 출력은 표준 오류로 보내세요.",
    "cases-interfere":
      "하나씩 주면 맞힙니다. 케이스마다 상태를 모두 초기화하고, 번호를 #1부터 붙이는지 살펴보세요.",
    crash: "",
    hang: "반복문과 재귀의 종료 조건을 살펴보세요. 단순히 느린 것일 수도 있습니다.",
    "endless-output": ENDLESS_PRINT,
    "endless-errors": ENDLESS_PRINT,
  },
  remarks: {
    "last-line-right":
      "답을 낸 모든 테스트에서 마지막 줄의 수는 정답이었습니다. 나머지 출력을 지우세요.",
  },
  crashes: {
    index: "인덱스가 배열의 범위를 벗어납니다.",
    empty: "빈 컨테이너에서 원소를 꺼냅니다.",
    null: "널 포인터를 사용합니다.",
    address: "잘못된 인덱스나 포인터로 엉뚱한 메모리에 접근합니다.",
    divide: "0으로 나눕니다.",
    "no-return": "함수가 값을 반환하지 않고 끝납니다.",
    recursion: "재귀가 끝나지 않거나, 이 페이지에서 실행하기에는 너무 깊습니다.",
    memory: "메모리를 너무 많이 씁니다.",
    abort: "프로그램이 스스로 중단했습니다.",
    module: "이 페이지에 없는 모듈을 불러옵니다.",
  },
  beyondPage: {
    exceptions:
      "try, throw 문은 채점 서버에서는 되지만 이 페이지에서는 컴파일되지 않습니다. 지우거나 tiles-and-gears check 명령을 쓰세요.",
  },
  caveats: {
    "long-32":
      "long 타입이 여기서는 32비트, 채점 서버에서는 64비트입니다. long long 타입을 쓰세요.",
  },
  stoppedAfter: (seconds) => `${seconds}초 뒤에 중지했습니다.`,
  answerIs: (answer) => `이 입력의 정답은 ${answer}입니다.`,
  switchForm: (form) => `${form} 형식으로 실행하기`,
  lastLineWrong: (got, expected) =>
    `마지막 줄의 수(${got})도 정답(${expected})과 다릅니다. 아래는 그 수를 답으로 보고 찾은 내용입니다.`,
  compilerSaid: "컴파일러 메시지 전체",
  output: "출력의 앞부분",
  errors: "표준 오류의 끝부분",
  line: (line) => `${line}번 줄`,
  marks: { error: "오류", stopped: "여기서 중지", likely: "의심", mostLikely: "가장 의심되는 줄" },
  likely: "의심되는 줄",
  watched: (variable, name) =>
    variable
      ? html`${name && html`<code>${name}</code> 함수의 `}<code>${variable}</code> 변수를 관찰한 결과`
      : html`<code>${name}</code> 함수의 반환값을 관찰한 결과`,
  whileRunning: "실행 중에 관찰한 결과",
  rightTeeth: "톱니 일치",
  gearsRight: "톱니바퀴는 끝까지 맞게 돕니다. 답을 계산하는 부분을 살펴보세요.",
  brokenTeeth: (gear) =>
    html`이 명령 뒤 <em>${gear}번 톱니바퀴</em>의 톱니가 한 칸 회전으로는 나올 수 없는 모양입니다.`,
  onOtherInput: "이 단계는 위의 반례가 아닌 다른 입력에서 확인했습니다.",
  seeInside: "한 줄을 추가하면 처음 틀린 이동을 볼 수 있습니다",
  addLine: "탐색 함수 맨 위에 넣고 board, n, depth를 내 변수 이름으로 바꾼 뒤 실행하세요.",
  aside: "채점에서는 드러나지 않을 수 있는 오류",
  asideInput: "이 오류가 나는 입력",
  unanswered: "답을 내지 못한 테스트도 있습니다",
  objections: "제출하기 전에 고칠 것",
  tidied: "붙여 넣을 때 딸려 온 특수 공백이나 ``` 줄을 지워 주세요. 이번 실행에서는 무시했습니다.",
  skipped: (count) => `정답 계산이 오래 걸려 건너뛴 테스트: ${count}개`,
  edited: "코드를 고치기 전의 결과입니다.",
  fromLink: "링크나 이전 실행에서 온 결과입니다. 지금 편집기에 있는 코드의 결과가 아닙니다.",

  captions: {
    empty: "코드를 붙여 넣고 실행을 누르세요.",
    ready: "실행을 누르세요. 단축키는 Ctrl+Enter입니다.",
    edited: "코드가 바뀌었습니다. 실행을 눌러 다시 채점하세요.",
    java: "IDE에서 파일을 실행하고, 그 출력을 붙여 넣으세요.",
    lookAt: (line) => html`<em>${line}번 줄</em>을 살펴보세요.`,
  },
};
