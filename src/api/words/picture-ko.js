/** @type {typeof import("./picture-en.js").picture} */
export const picture = {
  board: (size) => `${size} × ${size} 보드`,
  largest: (limit, tile) => `최대 ${limit}번 이동해 만드는 가장 큰 블록: ${tile}`,
  start: "처음",
  directions: { U: "위", D: "아래", L: "왼쪽", R: "오른쪽" },
  winners: (tile) => `강조한 블록들이 ${tile} 블록 하나로 합쳐집니다.`,
  noMove: "이동할 필요가 없습니다.",
  unproven: (depth) => `미확정: 이동 ${depth}번까지만 확인했습니다.`,

  gears: (count) => `톱니바퀴 ${count}개`,
  poles: "0: N극, 1: S극",
  command: (index, gear, turn) => `${index}) ${gear}번 ${turn > 0 ? "" : "반"}시계 방향`,
  contacts: { passes: "회전 전달", unreached: "도달 안 함", stops: "멈춤" },
  end: "결과",
  score: (sum, score) => `점수의 합: ${sum} = ${score}`,
  count: (count) => `12시 방향 S극 개수: ${count}`,
  firstGears: (shown, all) => `톱니바퀴 ${all}개 중 처음 ${shown}개만 그렸습니다.`,
  nearGears: (shown, all) => `단계마다 톱니바퀴 ${all}개 중 ${shown}개만 그렸습니다.`,
  commandsLeftOut: (first, last) =>
    `${first < last ? `${first}~` : ""}${last}번째 명령은 그리지 않았습니다.`,
  cases: (count) => `케이스 ${count}개`,
  firstCases: (shown, all) => `케이스 ${all}개 중 처음 ${shown}개만 그렸습니다.`,
};
