import { check } from "./check-ko.js";
import { report } from "./report-ko.js";
import { classWords, sources } from "./sources-ko.js";

/** @type {Record<string, string>} */
const REASONS = {
  ENOENT: "파일이 없습니다",
  EISDIR: "파일이 아니라 폴더입니다",
  EACCES: "권한이 없습니다",
  EADDRINUSE: "다른 프로그램이 쓰고 있습니다",
};

/** @type {typeof import("./en.js").words} */
export const words = {
  help: `새 블록이 생기지 않는 2048 문제와 톱니바퀴 문제를 풉니다.

사용법:
  tiles-and-gears 2048  [FILE] [--moves N] [--time-limit SECONDS] [--play MOVES] [--json]
  tiles-and-gears gears [FILE] [--draw] [--target SCORE] [--json]
  tiles-and-gears link  [FILE] [--base URL]
  tiles-and-gears lesson  [FILE] [--base URL]
  tiles-and-gears picture [FILE] [--sequence] [--ink] [--moves N] [--time-limit SECONDS]
  tiles-and-gears new 2048|gears [--level LEVEL] [--count N] [--seed N] [--base URL]
                                 [--json | --key | --csv]
  tiles-and-gears check 2048|gears [OPTIONS] SOURCE|FOLDER...
  tiles-and-gears check 2048|gears [OPTIONS] -- COMMAND [ARG...]
  tiles-and-gears serve [--port N]

FILE에는 문제의 입력, 공유 링크, 퍼즐 코드 중 하나를 넣습니다. 생략하면 표준 입력을 읽습니다.

2048: 보드마다 만들 수 있는 가장 큰 블록을 출력합니다.
  --moves N             최대 이동 횟수 (기본값 5번, 링크를 넣으면 링크에 담긴 값)
  --time-limit SECONDS  케이스 하나의 시간 제한 (기본값 10초)
  --play MOVES          답 대신, 주어진 순서대로 움직인 보드를 출력 (예: ULDR)
  --json                케이스마다 JSON 객체 하나를 출력

gears: 케이스마다 명령을 모두 실행한 뒤의 답을 출력합니다.
  --draw                답 위에 마지막 톱니 상태를 그림으로 출력
  --target SCORE        이 점수를 만드는 가장 짧은 명령 목록도 출력 (톱니바퀴 4개일 때)
  --json                케이스마다 JSON 객체 하나를 출력

link: 각 케이스를 페이지에서 여는 링크를 출력합니다.
  --base URL            페이지를 올려 둔 주소 (기본값은 빌드할 때 정한 PUBLIC_URL,
                        없으면 이 컴퓨터에 있는 페이지 파일)

lesson: 수업의 링크를 출력합니다. FILE은 Markdown입니다. "# 제목" 아래에 슬라이드마다
"## 질문", 문제 입력이나 링크, ">"로 시작하는 해설을 적습니다.
  --base URL            페이지를 올려 둔 주소

picture: 문제를 SVG 그림으로 출력합니다.
  --sequence            최단 이동 순서나 모든 명령을 단계별로 그림
  --ink                 흑백으로 그림
  --moves N, --time-limit SECONDS  이동 순서를 찾을 때 적용 (2048 명령과 같음)

new: 같은 난이도의 도전 문제를 서로 다르게 만들어 링크를 하나씩 출력합니다.
  --level LEVEL         easy, medium (기본값), hard 중 하나
  --count N             문제 수 (기본값 1)
  --seed N              시드가 같으면 같은 문제가 나옴 (기본값은 무작위)
  --base URL            페이지를 올려 둔 주소
  --json                문제마다 풀이가 담긴 JSON 객체 하나를 출력
  --key, --csv          링크와 정답을 텍스트나 스프레드시트용 CSV로 출력

check: 내 프로그램을 검사해서 작은 반례와 틀린 원인을 찾습니다.
SOURCE(.c .cc .cpp .java .py .js)는 임시 폴더에서 빌드합니다. FOLDER나 여러
파일을 주면 모두 채점합니다. 프로그램은 내 계정의 권한으로 실행됩니다.
  --form FORM           톱니바퀴 프로그램의 입력 형식: four (백준 14891, 기본값),
                        count (백준 15662), swea (SWEA 4013)
  --moves N             내 2048 프로그램의 최대 이동 횟수 (기본값 5번)
  --seed N              무작위 테스트를 정하는 시드 (기본값 1)
  --time-limit SECONDS  프로그램을 한 번 실행할 때의 시간 제한 (기본값 10초)
  --jobs N              동시에 실행할 최대 개수 (기본값 코어마다 하나)
  --base URL            링크에 쓸 페이지 주소
  --json                프로그램마다 JSON 객체 하나를 출력
  --csv                 파일마다 한 행씩 출력 (스프레드시트용)

serve: 127.0.0.1 주소에 페이지를 띄우고 그 주소를 출력합니다.
  --port N              포트 (기본값 2048번, 사용 중이면 비어 있는 다른 포트)

  -h, --help            이 도움말을 출력
  --version             버전을 출력

예시:
  tiles-and-gears 2048 board.txt                    5번 이동해서 얻는 답
  tiles-and-gears 2048 board.txt --moves 10 --json  10번 이동할 때의 답과 이동 순서
  tiles-and-gears gears gears.txt --draw            마지막 톱니 모양과 답
  tiles-and-gears link board.txt                    이 보드를 여는 링크
  tiles-and-gears new 2048 --count 30 --csv > a.csv 학급 숙제
  tiles-and-gears check 2048 main.py                내 프로그램 검사
  tiles-and-gears check 2048 -- ./a.out             명령어로 실행해서 검사
  tiles-and-gears check gears class --csv > a.csv   반 전체 채점 (엑셀용)
  tiles-and-gears serve                             브라우저에서 열 페이지 띄우기

종료 코드: 0 완료, 1 테스트 실패, 2 잘못된 입력이나 사용법, 3 답을 확정하기 전에 시간 초과`,

  check,
  report,
  sources,
  class: classWords,

  seeHelp: "사용법 보기: tiles-and-gears --help",
  noCommand: (commands) => `다음 명령어 중 하나를 적어 주세요: ${commands}`,
  unknownCommand: (name) => `없는 명령어입니다: "${name}"`,
  unknownOption: (option) => `이 명령어에는 ${option} 옵션이 없습니다.`,
  needsValue: (option) => `${option} 옵션에는 값이 필요합니다.`,
  takesNoValue: (option) => `${option} 옵션은 값을 받지 않습니다.`,
  extraArgument: (text) => `인자가 너무 많습니다: "${text}"`,
  badValue: (option, expected, text) =>
    `${option} 옵션에는 ${expected}만 쓸 수 있습니다. 입력한 값: "${text}"`,
  wholeNumber: (highest, lowest) => `${lowest} 이상 ${highest} 이하의 정수`,
  levels: "easy, medium, hard 중 하나",
  newNeedsPuzzle: "문제를 지정하세요: new 2048 또는 new gears",
  oneFormat: (first, second) => `${first}, ${second} 중 하나만 고르세요.`,
  seconds: "초 단위의 양수",
  moveLetters: (most) => `U, D, L, R 문자로 된 ${most}자 이하의 문자열`,
  address: "https://, http://, file:// 중 하나로 시작하는 주소",

  reason: (code = "?") => REASONS[code] ?? `시스템 오류(${code})가 났습니다`,
  cannotRead: (file, reason) => `"${file}" 파일을 읽을 수 없습니다. ${reason}.`,
  cannotListen: (port, reason) => `${port}번 포트를 열 수 없습니다. ${reason}.`,
  notBuilt: (file) => `${file} 파일이 없습니다. 프로젝트 폴더에서 "make build"를 실행해 주세요.`,
  unexpected: (detail) => `실행을 끝내지 못했습니다: ${detail}`,

  typeInput: (keys) => `입력을 붙여 넣은 뒤 새 줄에서 ${keys} 키를 눌러 주세요.`,
  atLine: (line, sentence) => `${line}번째 줄: ${sentence}`,
  statedDiffers: (stated, answer) => `입력에 적힌 답(${stated})과 계산한 답(${answer})이 다릅니다.`,
  unusualMoves: (limit) =>
    `최대 ${limit}번 이동으로 풉니다. 원래 문제의 이동 제한은 5번 또는 10번입니다.`,
  unproven: (answer, proven) =>
    `시간이 다 되어 지금까지 찾은 가장 큰 블록(${answer})을 출력했습니다. 이동 ${proven}번까지만 ` +
    "모두 탐색했으므로 확정된 답은 아닙니다. --time-limit 값을 늘리면 더 탐색합니다.",
  searching: (depth, limit, best) => `${limit}번 중 ${depth}번째 이동 탐색 중, 현재 최댓값 ${best}`,
  turning: (percent) => `톱니바퀴를 돌리는 중: ${percent}%`,
  making: (done, count) => `도전 문제를 만드는 중: ${done} / ${count}`,
  seedWas: (seed) => `정답을 보려면 다음 옵션을 붙여 다시 실행하세요: --seed ${seed} --key`,
  unreachable: "어떤 명령으로도 목표 점수를 만들 수 없습니다.",
  targetNeedsFour: (count) =>
    `--target 옵션은 톱니바퀴가 4개일 때만 쓸 수 있는데, 이 케이스에는 ${count}개가 있습니다.`,
  longLink: (length) => `링크 길이가 ${length}자여서 메신저에서 잘릴 수 있습니다.`,
  serving: "브라우저에서 이 주소를 열어 주세요. Ctrl+C 키를 누르면 서버가 멈춥니다.",
};
