/** @type {Record<string, string>} */
const WAYS = { U: "위쪽", D: "아래쪽", L: "왼쪽", R: "오른쪽" };

/** @type {(seen: import("../printed.js").Seen) => string} */
const winning = ({ moves = "", tile, answer }) =>
  `${[...moves].map((move) => WAYS[move]).join(", ")} 순서로 밀면 ${tile} 블록이 나오는데, 프로그램의 답은 ${answer}입니다.`;

/** @type {import("./printed.js").SeenWords} */
export const printedKo = {
  "wrong-move": ({ depth, step }) => [
    `${WAYS[step?.direction ?? ""]}으로 민 결과가 틀립니다`,
    `${depth}번째 이동에서 이 방향으로는 나올 수 없는 보드가 출력되었습니다. 이 보드만 한 번 밀어 보고, 결과가 다른 줄을 살펴보세요.`,
  ],
  "wrong-board": ({ depth }) => [
    "어느 방향으로 밀어도 나올 수 없는 보드입니다",
    `${depth}번째 이동에서 직전 보드로는 만들 수 없는 보드가 출력되었습니다. 어느 방향인지는 출력만으로 알 수 없으니, 이 보드를 네 방향으로 각각 밀어 보세요.`,
  ],
  "not-restored": ({ depth }) => [
    "다음 가지로 넘어갈 때 보드가 복구되지 않습니다",
    `${depth}번째 이동이 앞 가지가 남긴 보드에서 시작했습니다. 방향마다 보드를 각 행까지 따로 복사하세요.`,
  ],
  "too-deep": ({ depth, limit, tile }) => [
    "탐색이 너무 깊이 들어갑니다",
    `답으로 낸 ${tile} 블록은 ${depth}번 이동한 뒤에야 나오는데, 이동은 최대 ${limit}번입니다. 깊이의 시작값과 종료 조건을 확인하세요.`,
  ],
  "too-shallow": (seen) => [
    "탐색이 너무 일찍 끝납니다",
    `${winning(seen)} ${seen.depth}번째 이동의 보드는 하나도 출력되지 않았습니다. 깊이의 시작값과 종료 조건을 확인하세요.`,
  ],
  "best-not-recorded": ({ tile, answer }) => [
    "가장 큰 블록이 답에 반영되지 않습니다",
    `${tile} 블록이 있는 보드를 출력했는데, 프로그램의 답은 ${answer}입니다. 최댓값을 어디에서 갱신하는지, 덮어쓰는 곳은 없는지 확인하세요.`,
  ],
  "lost-sequence": (seen) => [
    "정답으로 가는 이동을 건너뜁니다",
    `${winning(seen)} ${seen.depth}번째 이동(${WAYS[seen.missed?.direction ?? ""]})의 결과가 출력되지 않았습니다. 방향을 도는 반복문과 가지치기 조건을 확인하세요.`,
  ],
  legal: ({ depth, limit }) => [
    "출력된 보드는 모두 규칙에 맞습니다",
    depth > limit
      ? `${depth}번 이동한 보드까지 출력되었는데, 이동은 최대 ${limit}번입니다. 더 깊은 보드가 답에 반영되지 않는지 확인하세요.`
      : "이 보드들에서는 잘못된 곳이 보이지 않습니다. 다른 입력이나 여기에 없는 탐색 부분에서는 드러날 수 있습니다.",
  ],
  unclear: () => [
    "이 출력만으로는 알 수 없습니다",
    "어느 보드에서 어느 보드가 나왔는지 분명하지 않습니다. 탐색 함수 맨 위에서 호출마다 한 번씩 깊이와 보드를 출력하고, 그 출력을 처음부터 넣어 주세요.",
  ],
};
