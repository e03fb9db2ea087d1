import { html } from "lit-html";
import { both, number } from "../shared/format.js";

export const TOWARDS = { U: "위로", D: "아래로", L: "왼쪽으로", R: "오른쪽으로" };

/** @type {typeof import("../en/tiles.js").tiles} */
export const tiles = {
  name: "2048",
  title: "새 블록이 생기지 않는 2048",
  statement: {
    rules: [
      "N × N 보드에 블록이 한 칸에 하나씩 놓여 있고, 빈칸도 있을 수 있습니다. 한 번 이동하면 모든 블록이 위, 아래, 왼쪽, 오른쪽 중 한 방향으로 끝까지 밀립니다.",
      "같은 블록 둘이 만나면 값이 두 배인 블록 하나가 됩니다. 셋 이상이 나란히 있으면 미는 쪽 벽에 가까운 둘부터 합쳐집니다.",
      "한 번의 이동에서 이미 합쳐진 블록은 다시 합쳐지지 않습니다.",
      "새 블록은 생기지 않습니다. 최대 5번 이동해서 만들 수 있는 가장 큰 블록은 얼마일까요?",
    ],
    input:
      "첫 줄은 보드의 크기 N입니다. 다음 N개의 줄에 보드가 맨 위 행부터 주어집니다. 각 줄은 공백으로 구분한 수 N개이고, 빈칸은 0입니다.",
    output: "만들 수 있는 가장 큰 블록의 값을 출력합니다.",
    limits: "1 ≤ N ≤ 20. 블록은 하나 이상 있고, 값은 2 이상 1024 이하인 2의 거듭제곱입니다.",
    judges: [
      "백준 12100번이 이 문제입니다.",
      "백준 12094번은 최대 10번 이동합니다. 입력과 제한은 같습니다.",
    ],
  },
  sampleWhy: (route, tile) =>
    `${route.map((each) => TOWARDS[each]).join(", ")} 밀면 ${tile} 블록이 생기고, 5번 안에 더 큰 블록은 만들 수 없습니다.`,

  board: "보드",
  size: "보드 크기",
  zoomIn: "확대",
  zoomOut: "보드 전체 보기",
  cellAt: (row, column) => `${row}행 ${column}열`,
  cellKept: (row, column) => `${row}행 ${column}열은 그대로 두었습니다.`,
  directions: { U: "위", D: "아래", L: "왼쪽", R: "오른쪽" },
  best: "최대",
  tryMove: "직접 밀어 보기",
  tryMoveRemark: "그 방향으로 시작할 때의 답",
  examples: {
    sevenIntoOne: "블록 7개를 하나로",
    greedyLoses: "바로 합치면 손해",
    fourLines: "네 줄에 담긴 네 가지 규칙",
    frozen: "움직일 수 없는 보드",
    crowded: "빽빽한 8 × 8",
    largest: "문제의 최대 크기 20 × 20",
  },

  moveLimit: "최대 이동 횟수",
  moves: (count) => `${count}번`,
  atMost: (limit) => `최대 ${limit}번 이동`,
  largestTile: "가장 큰 블록",
  answerTitle: (limit) => html`최대 ${limit} 이동해 만드는 가장 큰 블록`,
  tally: (reaching, all) =>
    reaching === all
      ? `이동 순서 ${number(all)}가지가 모두 이 값을 만듭니다.`
      : `이동 순서 ${number(all)}가지 중 ${number(reaching)}가지가 이 값을 만듭니다.`,
  proven: "어떤 순서로도 더 큰 블록은 만들 수 없습니다.",
  provenSoFar: (depth) => `이동 ${depth}번까지 확인`,
  notProven: (depth) => `미확정: 이동 ${depth}번까지만 확인했습니다.`,
  seekingWayOn: "이어 갈 최선의 순서를 찾는 중…",
  wayOnStopped: "이어 갈 순서의 탐색이 중단되었습니다.",
  shortestWay: "최단 이동 순서",
  bestFound: "지금까지 찾은 최선의 순서",
  shortestWayRemark: "이동 방향과 이동 후의 보드",
  wayHidden: "직접 밀어 본 뒤 답을 확인하세요.",
  noMoveNeeded: "이동할 필요가 없습니다.",
  byDepth: "이동 횟수별 답",
  searchDetails: "탐색한 보드 수와 시간",
  boardsSearched: "탐색한 보드",
  time: "걸린 시간",
  milliseconds: (ms) => (ms < 1 ? "1 ms 미만" : `${number(Math.round(ms))} ms`),
  searchRemark: "더 큰 블록을 만들 수 없는 것이 확실한 보드는 가지치기로 건너뜁니다.",
  counter: (step, last) => html`이동 <b>${step}</b> / ${last}`,

  captions: {
    both,
    empty: "보드가 비어 있습니다. 칸을 골라 2, 4, 8 같은 수를 입력하세요.",
    searching: "가장 큰 블록을 찾고 있습니다…",
    stopped: "결과가 나오기 전에 탐색이 중단되었습니다.",
    tryIt: (limit) => `${limit}번 안에 얼마나 큰 블록을 만들 수 있을까요?`,
    alreadyThere: (tile) =>
      html`어떻게 밀어도 이미 있는 <em>${tile}</em> 블록보다 커지지 않습니다.`,
    winners: (count, sum, tile) =>
      html`<span class="diamond">◆</span> 표시한 블록 ${count}개가 하나로 합쳐집니다. <span class="unit">${sum} = <em>${tile}</em></span>`,
    unchanged: (direction) => `${TOWARDS[direction]} 밀어도 그대로입니다.`,
    slid: (direction) => `${TOWARDS[direction]} 밀면 자리만 바뀝니다.`,
    merged: (direction, merges) => `${TOWARDS[direction]} 밀면 ${merges}쌍이 합쳐집니다.`,
    largest: (tile, left) => html`가장 큰 블록은 <em>${tile}</em>, 남은 이동은 ${left}번입니다.`,
    reached: (tile) => html`지금 있는 <em>${tile}</em> 블록이 답입니다.`,
    outOfReach: (answer, best) =>
      html`이제 ${answer} 블록은 만들 수 없고, 최대 <em>${best}</em>입니다.`,
    fellShort: (tile, answer) =>
      html`${tile} 블록에서 끝났지만, 다른 순서로는 <em>${answer}</em> 블록을 만들 수 있습니다.`,
  },
};
