/** @type {typeof import("./check-en.js").check} */
export const check = {
  needsPuzzle: "문제 이름(2048 또는 gears)을 적어 주세요. 예: tiles-and-gears check 2048 main.py",
  needsProgram: (puzzle) =>
    "소스 파일을 적거나, -- 뒤에 프로그램을 실행하는 명령어를 적어 주세요. " +
    `예: tiles-and-gears check ${puzzle} main.py`,
  movesFor2048: "--moves 옵션은 2048 문제에만 쓸 수 있습니다.",
  formForGears: "--form 옵션은 톱니바퀴 문제에만 쓸 수 있습니다.",
  forms: "four, count, swea 중 하나",
  oneFormat: "--json 옵션과 --csv 옵션 중 하나만 골라 주세요.",
  csvForSources: "--csv 옵션은 소스 파일이나 폴더를 검사할 때만 쓸 수 있습니다.",
  notFound: (name) =>
    `"${name}" 명령어를 찾을 수 없습니다. 현재 폴더의 프로그램은 이름 앞에 ./ 기호를 붙이고, ` +
    "명령어와 인자를 한꺼번에 따옴표로 묶지 마세요.",
  notExecutable: (name) =>
    `"${name}" 파일은 실행할 수 없습니다. 먼저 컴파일하거나 인터프리터를 함께 적어 주세요. ` +
    "예: python3 main.py",
  cannotStart: (name, reason) => `"${name}" 명령어를 실행할 수 없습니다. ${reason}.`,
  interrupted: "검사를 중단하고 프로그램을 종료했습니다.",

  stages: {
    pack: (count) => `자주 하는 실수를 찾는 테스트 ${count}개`,
    edges: (count) => `경계 조건 테스트 ${count}개`,
    random: (count) => `무작위 테스트 ${count}개`,
    large: (count) => `큰 보드 테스트 ${count}개`,
  },
  running: (count) => `${count}번째 실행 중`,
  shrinking: "반례를 더 작게 줄이는 중…",
  narrowing: "반례를 찾았습니다. 원인을 찾는 중…",
  skipped: (count) => `정답을 확정하는 데 너무 오래 걸리는 테스트 ${count}개는 건너뛰었습니다.`,
  passed: (count) =>
    `이번 테스트 ${count}개를 모두 통과했습니다. --seed 값을 바꾸면 다른 입력으로 검사합니다.`,

  faults: {
    "wrong-answer": () => "틀렸습니다.",
    "other-form": () => "프로그램이 읽는 입력 형식이 검사에 쓴 형식과 다릅니다.",
    "input-unread": () =>
      "프로그램이 표준 입력을 읽지 않는 것 같습니다. 매번 같은 수를 출력했습니다. " +
      "input.txt 같은 파일을 여는 줄이 있다면 지워 주세요.",
    crash: ({ status, signal }) =>
      `프로그램이 비정상 종료했습니다(${signal ? `시그널 ${signal}` : `종료 코드 ${status}`}).`,
    hang: ({ seconds }) =>
      `프로그램이 ${seconds}초 안에 끝나지 않아 강제로 종료했습니다. 무한 루프가 있는지 살펴보세요. ` +
      "느릴 뿐이라면 --time-limit 값을 늘려 주세요.",
    "endless-output": () =>
      "프로그램이 표준 출력에 끝없이 출력해서 강제로 종료했습니다. 무한 루프 안의 출력문이나 " +
      "지우지 않은 디버깅용 출력문이 있는지 살펴보세요.",
    "endless-errors": () =>
      "프로그램이 표준 에러에 끝없이 출력해서 강제로 종료했습니다. 무한 루프 안의 출력문이나 " +
      "지우지 않은 디버깅용 출력문이 있는지 살펴보세요.",
    "no-output": () => "프로그램이 표준 출력에 아무것도 출력하지 않았습니다.",
    "not-a-number": () =>
      "프로그램의 출력이 정수 형식이 아닙니다. 안내 문구 없이 답만 출력해 주세요.",
    "extra-output": () =>
      "프로그램이 첫 번째 수 뒤에 다른 내용을 더 출력했습니다. 답만 출력하고, 디버깅용 출력은 " +
      "표준 에러로 보내 주세요.",
  },
  input: "입력:",
  expected: (answer) => `정답: ${answer}`,
  got: (answer) => `내 프로그램: ${answer}`,
  stdout: "출력의 앞부분:",
  stderr: "표준 에러의 끝부분:",

  openDebug: "페이지에서 반례 보기:",
  openSolve: "페이지에서 정답 풀이 보기:",
};
