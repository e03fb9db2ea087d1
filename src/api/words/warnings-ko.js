/** @type {typeof import("./warnings-en.js").warnings} */
export const warnings = {
  package: () => "package 줄을 지워 주세요.",
  "class-name": (name) => `제출할 때 쓸 클래스 이름: ${name}`,
  "input-file": () => "채점 서버에 없는 입력 파일을 엽니다. 표준 입력에서 읽어 주세요.",
  "output-file": () => "답을 파일에 씁니다. 표준 출력을 써 주세요.",
  header: (name) => `채점 서버에는 ${name} 헤더가 없습니다.`,
  library: (name) => `채점 서버에는 ${name} 라이브러리가 없습니다.`,
  module: () => "채점 서버에서는 import, export 문을 쓸 수 없습니다. require() 함수를 써 주세요.",
  standard: (name) => `C++17 기준으로는 컴파일되지 않습니다. 제출할 때 고를 언어: ${name}`,
  "visual-studio": (name) =>
    `Visual Studio 전용이라 채점 서버에서는 안 될 수 있습니다. 대신 쓸 코드: ${name}`,
};
