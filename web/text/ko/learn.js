import { html } from "lit-html";
import { listed, number } from "../shared/format.js";
import { TOWARDS, tiles } from "./tiles.js";

const WALLS = { U: "위쪽", D: "아래쪽", L: "왼쪽", R: "오른쪽" };

/** @param {import("../../../src/api/types.js").Direction[]} moves */
const pushed = (moves) =>
  moves.map((each, i) => (i < moves.length - 1 ? tiles.directions : TOWARDS)[each]).join(", ");

/** @type {typeof import("../en/learn.js").learn} */
export const learn = {
  present: "발표",
  stopPresenting: "발표 끝내기",
  fullScreen: "전체 화면",
  panel: "함께 볼 화면",
  panels: { work: "과정", map: "지도", code: "코드" },
  topic: "주제",
  edit: "문제 수정",
  limited: (limit) => `단계별 보기는 이동 ${limit}번까지입니다.`,
  language: "프로그래밍 언어",
  listing: "전체 풀이 코드",
  copyCode: "코드 복사",
  codeStops: (limit) => `이동 ${limit}번까지만 푸는 코드입니다.`,
  codeFor: (limit) => `${limit}번 이동 코드`,
  remarks: {
    equals: "Integer를 ==로 비교하면 참조를 비교하므로 128부터 틀립니다.",
    weak: "이 값 이하인 블록은 매번 두 배가 되어도 최댓값을 넘지 못합니다.",
    hash: "보드 대신 64비트 해시만 저장해 메모리를 아낍니다. 충돌은 극히 드뭅니다.",
  },
  skipTo: "건너뛰기",
  end: "끝으로",
  speed: (speed) => `${speed}배속으로 재생`,
  predict: "먼저 예측하기",
  reveal: "답 보기",
  check: "확인",
  right: "맞았습니다.",
  counter: (step, count) => html`단계 <b>${number(step)}</b> / ${number(count)}`,
};

/** @type {typeof import("../en/learn.js").move} */
export const move = {
  name: "한 번의 이동",
  direction: "방향",
  title: (direction) => `${TOWARDS[direction]} 밀기`,
  lineName: (direction, line) => `${line}${"UD".includes(direction) ? "열" : "행"}`,
  stages: {
    lift: ["읽기", "벽 쪽부터"],
    gather: ["모으기", "빈칸은 빼고"],
    merge: ["합치기", "한 번만 훑으며"],
    write: ["다시 쓰기", "남는 칸은 0"],
  },
  locked: "이미 합쳐짐",
  nextLine: "다음 줄로",
  backToCall: (call) => `${number(call)}번째 호출로 돌아가기`,
  guess: (line) => `이동한 뒤의 ${line}`,
  guessRemark: "칸마다 띄어 쓰고, 빈칸은 0으로 적으세요.",
  hints: {
    unreadable: "블록의 숫자만 띄어서 입력하세요. 빈칸은 0으로 적습니다.",
    cellCount: (size) => `이 줄은 ${size}칸입니다. 칸마다 숫자를 하나씩 입력하세요.`,
    wrongWall: (direction) => `다시 생각해 보세요. 블록은 ${WALLS[direction]} 벽으로 모입니다.`,
    wrong: "다시 생각해 보세요. 빈칸을 빼고 벽 쪽부터 짝을 짓습니다.",
  },
  captions: {
    ask: (line, direction) => `${TOWARDS[direction]} 밀면 ${line}은 어떻게 될까요?`,
    lift: (line, direction, values) =>
      html`${line}을 ${WALLS[direction]} 벽부터 읽으면 <em>${listed(values)}</em>입니다.`,
    gather: (gaps, values) => html`빈칸 ${gaps}개를 빼면 <em>${listed(values)}</em>입니다.`,
    noGaps: (values) => html`뺄 빈칸이 없으므로 그대로 <em>${listed(values)}</em>입니다.`,
    nothing: "이 줄에는 블록이 없어 모을 것이 없습니다.",
    pair: (value, made) =>
      html`${value} 블록 두 개가 <em>${made}</em> 블록이 됩니다. 이번 이동에서는 다시 합쳐지지 않습니다.`,
    differ: (value, next) =>
      html`<em>${value}</em> 블록은 바로 뒤의 ${next} 블록과 달라서 그대로 둡니다.`,
    lockedOut: (value) =>
      html`방금 만든 ${value} 블록은 잠겨 있으므로, 이 <em>${value}</em> 블록은 그대로 둡니다.`,
    last: (value) => html`마지막 <em>${value}</em> 블록은 짝이 없어 그대로 둡니다.`,
    write: (line, direction, values) =>
      html`${line}에 ${WALLS[direction]} 벽부터 <em>${listed(values)}</em> 순서로 다시 씁니다.`,
  },
};

/** @type {typeof import("../en/learn.js").search} */
export const search = {
  name: "완전 탐색",
  boardTitles: {
    call: "현재 호출",
    copy: "새 복사본",
    move: "이동한 복사본",
    return: "저장해 둔 보드",
    done: "처음 보드",
  },
  depth: (depth) => `깊이 ${depth}`,
  leafAt: (depth) => `깊이 ${depth}, 리프`,
  saved: "저장해 둔 보드",
  savedRemark: "끝나지 않은 호출마다 하나씩",
  branchNote: "탐색을 마친 가지에는 그 안에서 찾은 가장 큰 블록을 적습니다.",
  skipped: "생략",
  map: "리프 지도",
  leaves: (count) => `전체 리프 ${number(count)}개`,
  visited: (count) => `${number(count)}개 방문`,
  firstMove: (direction) => `${tiles.directions[direction]} 먼저`,
  cuts: "가지치기",
  cutsRemark: "하나만 켰을 때의 호출 수",
  cutNames: {
    unchanged: "변화 없는 이동 생략",
    bound: "가망 없으면 중단",
    seen: "이미 본 보드 생략",
    sum: "합이 모자라면 중단",
  },
  waiting: (calls) => `${calls}개 대기`,
  over: "이 가지가 끝날 때까지",
  out: "이 호출에서 나갈 때까지",
  nextBest: "다음 최댓값 갱신까지",
  insideMove: "이 이동 자세히 보기",
  counter: (call, calls) => html`호출 <b>${number(call)}</b> / ${number(calls)}`,
  movesLeft: (left) => `남은 이동 ${left}번`,
  guessRemark: "가장 큰 블록을 만들면 어떤 순서든 정답입니다",
  sequences: { yours: "내 이동 순서", best: "최선의 이동 순서" },
  makes: (tile) => `가장 큰 블록 ${tile}`,
  unplayed: "먼저 한 번 이상 밀어 보세요.",
  hint: (tile) => `${tile} 블록보다 더 큰 블록을 만들 수 있습니다.`,
  captions: {
    best: (moves, tile) =>
      html`${pushed(moves)} 밀면 <em>${tile}</em> 블록이 됩니다. 이제 탐색 과정을 살펴봅시다.`,
    start: (limit) =>
      html`처음 보드에서 <em>네 방향을 모두</em> 시도하며 최대 ${limit}번 이동합니다.`,
    noMoves: (tile) =>
      html`이동 횟수가 0이라 처음 보드의 가장 큰 블록인 <em>${tile}</em> 블록이 답입니다.`,
    copy: (depth, direction) =>
      html`${TOWARDS[direction]} 밀기 전에 <em>보드를 복사</em>합니다. 깊이 ${depth} 보드는 그대로 남습니다.`,
    move: (direction, depth) =>
      html`복사본을 <em>${TOWARDS[direction]}</em> 밉니다. 저장해 둔 깊이 ${depth} 보드는 바뀌지 않습니다.`,
    idle: (direction, depth) =>
      html`<em>${TOWARDS[direction]}</em> 밀어도 그대로이지만, 깊이 ${depth + 1} 호출로 내려갑니다.`,
    call: (moves, left) =>
      html`${pushed(moves)} 민 보드에서 새 호출이 시작됩니다. 남은 이동은 <em>${left}번</em>입니다.`,
    leaf: (moves, tile, best) =>
      html`${pushed(moves)} 밀면 가장 큰 블록은 <em>${tile}</em>입니다. 최댓값은 그대로 ${best}입니다.`,
    newBest: (moves, tile, before) =>
      html`${pushed(moves)} 밀면 가장 큰 블록은 <em>${tile}</em>입니다. 최댓값을 갱신합니다(${before} → ${tile}).`,
    back: (direction, found, depth) =>
      html`‘${tiles.directions[direction]}’ 가지에서 ${found} 블록을 찾고 돌아왔습니다. <em>저장해 둔 깊이 ${depth} 보드</em>는 그대로입니다.`,
    unchanged: (direction) =>
      html`${TOWARDS[direction]} 밀어도 그대로이므로 이 가지는 <em>건너뜁니다</em>.`,
    seen: (direction) =>
      html`${TOWARDS[direction]} 민 보드는 남은 이동이 같거나 더 많을 때 이미 탐색했으므로 <em>건너뜁니다</em>.`,
    bound: (tile, left, ceiling, best) =>
      html`${tile} 블록은 ${left}번 더 이동해도 최대 ${ceiling}입니다. 최댓값(${best})을 넘지 못해 <em>멈춥니다</em>.`,
    done: (calls, best) =>
      html`호출 ${number(calls)}번 만에 탐색이 끝났습니다. 답은 <em>${best}</em>입니다.`,
  },
};

/** @type {typeof import("../en/learn.js").savings} */
export const savings = {
  name: "가지치기의 효과",
  tab: (limit) => `${limit}번 이동`,
  calls: "호출 수",
  alone: "하나만 켰을 때",
  time: "시간",
  here: "이 기기에서",
  none: "가지치기 없음",
  together: "켜 둔 가지치기 모두",
  measuring: "측정 중…",
  stopped: "끝까지 측정하지 못했습니다.",
  captions: {
    ask: "이 보드에서는 어느 가지치기가 호출을 가장 많이 줄일까요?",
    none: (limit) =>
      html`가지치기가 없으면 모든 가지를 깊이 ${limit}까지 탐색합니다. 이동이 한 번 늘 때마다 <em>네 배</em>가 됩니다.`,
    unchanged: html`<em>변화 없는 이동</em>은 횟수만 낭비하므로 건너뜁니다.`,
    bound: html`가장 큰 블록이 매번 <em>두 배</em>가 되어도 최댓값을 못 넘으면 멈춥니다.`,
    seen: html`같거나 더 얕은 깊이에서 <em>이미 본 보드</em>는 건너뜁니다. 조회에도 시간이 듭니다.`,
    sum: html`아직 쓸모 있는 블록의 <em>합</em>이 최댓값의 두 배보다 작으면 멈춥니다.`,
    all: html`효과는 서로 겹치지만, 어느 것을 켜도 <em>답은 같습니다</em>.`,
    left: (percent) => `남는 호출은 ${percent}%입니다.`,
  },
};
