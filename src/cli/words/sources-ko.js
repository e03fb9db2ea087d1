/** @type {typeof import("./sources-en.js").sources} */
export const sources = {
  none: (extensions) => `검사할 소스 파일이 없습니다. 검사할 수 있는 확장자: ${extensions}`,
  passedOver: (path) => `"${path}" 파일은 소스 파일이 아니어서 건너뜁니다.`,
  noTool: (language, tools) =>
    `${language} 프로그램을 실행할 도구가 없습니다. 설치하거나 PATH에 추가해 주세요(찾아본 명령어: ${tools}).`,
  slowTool: (tool, seconds) => `${tool} 명령어가 ${seconds}초 안에 끝나지 않아 종료했습니다.`,
  compileError: "컴파일 에러가 났습니다:",

  atLine: (line, sentence) => `${line}번째 줄: ${sentence}`,
  crashedAt: (file, line) => `${file} 파일의 ${line}번째 줄에서 오류가 났습니다:`,
  sanitizerAt: (file, line) =>
    `이 입력을 검사 도구(sanitizer)와 함께 실행하면 ${file} 파일의 ${line}번째 줄에서 멈춥니다:`,
  perhapsHarmless: "고쳐야 할 곳이지만, 이 테스트에서 틀린 원인은 따로 있을 수 있습니다.",
  crashes: {
    "buffer-overflow": "배열의 범위를 벗어나 읽거나 씁니다.",
    "buffer-underflow": "배열의 시작보다 앞쪽을 읽거나 씁니다.",
    "use-after-free": "이미 해제한 메모리를 사용합니다.",
    "stack-overflow": "재귀가 끝나지 않거나 지역 배열이 너무 큽니다.",
    SEGV: "인덱스나 포인터가 잘못되어 허용되지 않은 주소에 접근합니다.",
    ABRT: "프로그램이 스스로 실행을 중단했습니다.",
  },

  judgeObjects: "제출하기 전에 고쳐야 할 곳:",
  warnings: {
    package: "package 줄",
    "class-name": "클래스 이름",
    "input-file": "입력 파일",
    "output-file": "출력 파일",
    header: "헤더",
    library: "외부 라이브러리",
    module: "import·export 문",
    standard: "C++ 버전",
    "visual-studio": "Visual Studio 전용",
  },

  obstacles: {
    package: (name) =>
      `클래스가 패키지 안에 있어서(${name}) Java가 실행하지 못했습니다. 채점 서버에 맞게 ` +
      "package 줄을 지우거나, check 명령어에 .java 파일을 바로 넘겨 주세요.",
    "no-class": (name) =>
      `Java가 ${name} 클래스를 찾지 못했습니다. 패키지 안에 있거나, 이름이 다르거나, 아직 ` +
      "컴파일하지 않았을 수 있습니다. check 명령어에 .java 파일을 바로 넘겨 보세요.",
    "no-main": (name) =>
      `${name} 클래스에 public static void main(String[] args) 메서드가 없습니다.`,
    "newer-class": (name) => `${name} 클래스는 지금 쓰는 Java보다 높은 버전으로 컴파일되었습니다.`,
    "no-script": (name) => `실행할 프로그램 파일을 찾지 못했습니다: ${name}`,
    "no-module": (name) => `필요한 파일이나 모듈을 찾지 못했습니다: ${name}`,
    "input-file": (name) =>
      `없는 파일(${name})을 열려고 했습니다. 채점 서버는 입력을 표준 입력으로 줍니다. 그 줄을 ` +
      "지우거나, check 명령어에 소스 파일을 바로 넘겨 주세요.",
    encoding: () =>
      "소스 파일의 인코딩이 UTF-8 형식이 아닙니다. 인코딩을 바꿔 저장하거나, check 명령어에 " +
      "소스 파일을 바로 넘겨 주세요.",
    syntax: () => "소스에 문법 오류가 있어서 실행을 시작하지 못했습니다.",
  },
};

/** @type {typeof import("./sources-en.js").classWords} */
export const classWords = {
  permissions: (count) =>
    `파일 ${count}개를 채점합니다. 프로그램은 격리되지 않고 내 계정의 권한으로 실행됩니다.`,
  progress: (done, count) => `${count}개 중 ${done}개 채점 완료`,
  results: {
    passed: "통과",
    "not-checked": "검사하지 못함",
    "compile-error": "컴파일 에러",
    "wrong-answer": "틀렸습니다",
    "other-form": "다른 입력 형식",
    "input-unread": "입력을 읽지 않음",
    crash: "런타임 에러",
    hang: "시간 초과",
    "endless-output": "출력 초과",
    "endless-errors": "표준 에러 출력 초과",
    "no-output": "출력 없음",
    "not-a-number": "정수가 아닌 출력",
    "extra-output": "불필요한 출력",
  },
  otherForm: (form) => `--form ${form} 옵션으로 검사해 주세요.`,
  notes: {
    "last-line-right": "마지막 줄의 답은 맞습니다.",
    "cases-interfere": "케이스를 하나씩 주면 맞지만 함께 주면 틀립니다.",
  },
  objections: (list) => `(제출 전에 고칠 곳: ${list})`,
  passed: (passed, count) => `${count}개 중 ${passed}개 통과`,
  objected: (count) => `그중 ${count}개는 제출하기 전에 고칠 곳이 있습니다.`,
  tally: "통과하지 못한 파일의 원인별 개수:",
  noCause: "틀렸지만 원인은 확인하지 못함",
  seeOne: "파일 하나만 검사하면 반례와 자세한 설명을 볼 수 있습니다.",
  columns: [
    ...["파일", "결과", "원인", "참고", "제출 전에 고칠 곳"],
    ...["반례", "정답", "출력한 답", "링크"],
  ],
};
