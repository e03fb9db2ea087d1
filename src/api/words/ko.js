// The reader's sentences in Korean. No particle follows a number or quoted text, because the right
// one would depend on how that is pronounced.

const linkFaults = {
  damaged: "링크나 퍼즐 코드가 잘렸거나 바뀌었습니다. 전체를 다시 복사해 주세요.",
  newer: "더 높은 버전에서 만든 링크나 퍼즐 코드입니다. 최신 버전에서 열어 주세요.",
};

/** @type {import("./en.js").Words["errors"]} */
const errors = {
  empty: () => "입력이 비어 있습니다.",
  "no-data": (e) => `“${e.text}” 줄은 제목으로 읽었고, 그 뒤에 문제 입력이 없습니다.`,
  brackets: (e) => `“${e.text}” 부분의 괄호가 짝이 맞지 않거나 너무 깊게 겹쳐 있습니다.`,
  answer: (e) => `“${e.text}” 부분은 답으로 읽을 수 없습니다. 0 이상의 정수 하나를 적어 주세요.`,
  "answer-case": (e) => `답(“${e.text}”)에 해당하는 테스트 케이스가 위에 없습니다.`,
  "answer-count": (e) =>
    `테스트 케이스는 ${e.expected}개인데 “${e.text}” 줄에서 시작하는 출력의 답은 ${e.found}개입니다.`,
  "ambiguous-output": (e) =>
    `“${e.text}” 줄은 답일 수도, 다음 테스트 케이스의 첫 줄일 수도 있습니다. 답은 “=>” 뒤에 적으세요.`,
  "text-limit": (e) => `입력이 길이 제한(${e.expected / 2 ** 20} MiB)을 넘습니다.`,
  "note-limit": (e) => `“${e.text}” 줄에서 제목과 주석의 제한(${e.expected}줄)을 넘습니다.`,
  "case-limit": (e) => `“${e.text}” 부분에서 테스트 케이스 제한(${e.expected}개)을 넘습니다.`,
  "case-count": (e) =>
    `“${e.text}” 줄에 따르면 테스트 케이스가 ${e.expected}개여야 하는데 ${e.found}개입니다.`,
  leftover: (e) =>
    `테스트 케이스가 끝난 뒤에 “${e.text}” 줄이 남습니다. 같은 형식의 테스트 케이스만 이어 쓸 수 있습니다.`,
  typo: (e) =>
    `테스트 케이스 안의 “${e.text}” 부분을 값으로 읽을 수 없습니다. 고치거나 케이스 밖으로 옮겨 주세요.`,
  "ambiguous-one": () =>
    "“1” 줄이 테스트 케이스 개수인지 1×1 보드의 크기인지 알 수 없습니다. 개수라면 지우고, 크기라면 다음 보드에도 크기를 적어 주세요.",
  size: (e) => `“${e.text}” 값은 보드 크기가 될 수 없습니다. 범위는 1~${e.expected}입니다.`,
  "size-limit": (e) =>
    `“${e.text}” 줄의 값이 ${e.found}개여서 보드 크기 제한(${e.expected}칸)을 넘습니다.`,
  "row-length": (e) =>
    `“${e.text}” 줄에는 값이 ${e.expected}개 있어야 하는데 ${e.found}개입니다. 빈칸은 0입니다.`,
  "rows-missing": (e) =>
    `“${e.text}” 줄에서 시작하는 보드는 행이 ${e.expected}개여야 하는데 ${e.found}개입니다.`,
  "row-extra": (e) =>
    `${e.expected}×${e.expected} 보드가 끝난 뒤에 “${e.text}” 행이 더 있습니다. 새 보드라면 앞에 크기나 빈 줄을 넣어 주세요.`,
  "empty-rows": (e) =>
    `“${e.text}” 행이 있는 표에서 위아래의 빈 행이 보드에 속하는지 알 수 없습니다. 보드 위에 크기를 적어 주세요.`,
  "tile-text": (e) =>
    `“${e.text}” 부분을 수로 읽을 수 없습니다. 빈칸(0)이나 블록(2, 4, 8, …)을 적어 주세요.`,
  tile: (e) =>
    `“${e.text}” 값은 블록이 될 수 없습니다. 빈칸(0)이나 2의 거듭제곱(2, 4, 8, …)을 적어 주세요.`,
  "tile-sum": (e) => `“${e.text}” 값을 더하면 블록의 합이 제한(${e.expected})을 넘습니다.`,
  "gear-count": (e) =>
    `“${e.text}” 값은 톱니바퀴 개수가 될 수 없습니다. 범위는 1~${e.expected}입니다.`,
  "gears-mismatch": (e) =>
    `“${e.text}” 줄에 따르면 톱니바퀴가 ${e.expected}개여야 하는데 ${e.found}개입니다.`,
  "gears-four": (e) =>
    `“${e.text}” 줄부터 톱니바퀴가 4개여야 하는데 ${e.found}개입니다. 4개가 아니라면 맨 앞에 개수를 적어 주세요.`,
  "gear-teeth": (e) =>
    `“${e.text}” 줄의 톱니가 ${e.expected}개여야 하는데 ${e.found}개입니다.${
      e.found < e.expected ? " 스프레드시트에서 앞자리 숫자(0)가 지워졌을 수 있습니다." : ""
    }`,
  "gear-pole": (e) =>
    `“${e.text}” 줄은 톱니바퀴가 아닙니다. 톱니 8개를 0(N극) 또는 1(S극)로 적어 주세요.`,
  "command-count": (e) =>
    `“${e.text}” 값은 명령 개수가 될 수 없습니다. 범위는 0~${e.expected}입니다.`,
  "command-limit": (e) => `“${e.text}” 줄에서 명령 제한(${e.expected}개)을 넘습니다.`,
  "commands-missing": (e) =>
    `“${e.text}” 줄에 따르면 명령이 ${e.expected}개여야 하는데 ${e.found}개입니다.`,
  "command-extra": (e) => `명령 ${e.expected}개가 끝난 뒤에 “${e.text}” 명령이 더 있습니다.`,
  command: (e) => `“${e.text}” 줄은 명령이 아닙니다. 톱니바퀴 번호와 방향을 적어 주세요(예: 3 -1).`,
  "command-gear": (e) => `“${e.text}”번 톱니바퀴는 없습니다. 번호는 1~${e.expected}입니다.`,
  "command-direction": (e) =>
    `“${e.text}” 값은 방향이 아닙니다. 시계 방향은 1, 반시계 방향은 -1입니다.`,
  "link-damaged": () => linkFaults.damaged,
  "link-newer": () => linkFaults.newer,
  "link-extra": (e) => `링크나 퍼즐 코드 외에 “${e.text}” 부분이 더 있습니다. 하나만 남겨 주세요.`,
  "other-puzzle": (e) => `“${e.text}” 부분은 다른 문제의 입력입니다.`,
};

/** @type {import("./en.js").Words["notes"]} */
const notes = {
  "case-count": (count, line) => `${line}번째 줄을 테스트 케이스 개수(${count}개)로 읽었습니다.`,
  "no-size": (size, line) =>
    `${line}번째 줄의 보드에 크기가 없어서 ${size}×${size} 보드로 읽었습니다.`,
  "no-command-count": (count, line) =>
    `${line}번째 줄의 테스트 케이스에 명령 개수가 없어서 ${count}개로 읽었습니다.`,
  "leading-four": (_, line) =>
    `${line}번째 줄을 톱니바퀴 개수(4개)로 읽었으므로 답은 S극의 개수입니다(BOJ 15662). 1, 2, 4, 8점으로 계산하려면 그 줄을 지워 주세요.`,
  "leading-k": (count, line) =>
    `${line}번째 줄의 수(${count})는 SWEA 형식처럼 명령의 개수로 읽었습니다.`,
  "zeros-are-board": () => "톱니바퀴로도 읽을 수 있지만 빈 보드로 읽었습니다.",
  "one-line": (_, line) => `${line}번째 줄은 한 줄로 적은 테스트 케이스로 읽었습니다.`,
  "table-size": (size, line) =>
    `값이 하나뿐인 ${line}번째 줄을 보드 크기(${size}×${size})로 읽었습니다.`,
  "empty-columns": (size, line) =>
    `${line}번째 줄의 표는 행이 ${size}개여서 오른쪽의 빈 열을 빼고 읽었습니다.`,
  "empty-cells": (_, line) => `${line}번째 줄부터 표에서 비어 있는 칸을 빈칸(0)으로 읽었습니다.`,
  "mixed-forms": (_, line) =>
    `${line}번째 줄의 테스트 케이스는 첫 번째와 형식이 다릅니다. 톱니바퀴 개수가 있으면 답은 S극의 개수이고, 없으면 점수입니다.`,
  "bare-answer": (answer, line) =>
    `${line}번째 줄의 수(${answer})를 바로 위 테스트 케이스의 답으로 읽었습니다.`,
  "unreadable-answer": (answer, line) =>
    `깨진 글자 뒤에 있는 ${line}번째 줄의 수(${answer})를 답으로 읽었습니다. 글자가 깨지지 않게 파일을 UTF-8로 다시 저장해 주세요.`,
  titles: (count, line) =>
    count === 1
      ? `${line}번째 줄은 제목이나 주석으로 보고 건너뛰었습니다.`
      : `${line}번째 줄을 비롯한 ${count}개 줄은 제목이나 주석으로 보고 건너뛰었습니다.`,
  "around-link": (_, line) =>
    `${line}번째 줄의 링크나 퍼즐 코드만 읽고 앞뒤의 글은 건너뛰었습니다.`,
};

/** @type {import("./en.js").Words} */
export const ko = {
  line: (line) => `${line}번째 줄: `,
  errors,
  unreadable: "다른 인코딩으로 저장한 파일이라면 UTF-8로 다시 저장해 주세요.",
  otherPuzzle: {
    tiles: "이 입력은 2048 보드로 읽힙니다.",
    gears: "이 입력은 톱니바퀴 문제로 읽힙니다.",
  },
  notes,
  forms: {
    board: "2048 보드",
    four: "톱니바퀴 4개(BOJ 14891)",
    counted: "톱니바퀴 T개(BOJ 15662)",
    swea: "SWEA 4013",
    code: "퍼즐 코드",
    link: "공유 링크",
  },
  readAs: (form, cases) =>
    `${cases === 1 ? "" : `테스트 케이스 ${cases}개를 `}${form} 형식으로 읽었습니다.`,
  beyondJudge: {
    size: "보드가 원래 문제의 제한(20×20)보다 큽니다.",
    tile: "원래 문제의 제한(1024)보다 큰 블록이 있습니다.",
    empty: "빈 보드입니다. 원래 문제에는 블록이 적어도 하나 있습니다.",
    gears: "톱니바퀴가 원래 문제의 제한(1,000개)보다 많습니다.",
    commands: "명령이 원래 문제의 제한(100개, 톱니바퀴 T개 형식은 1,000개)보다 많습니다.",
  },
  linkFaults,
};
