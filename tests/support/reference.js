// Both puzzles, written straight from their rules and sharing nothing with the engine.
// Slow and plain on purpose: tiles creep a cell at a time, and no search is pruned.

export const DIRECTIONS = ["U", "D", "L", "R"];
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** One move on rows of tile values. `to` has the cell that each cell's tile went to, or -1. */
export function slide(start, direction) {
  const size = start.length;
  const [down, right] = STEPS[direction];
  const rows = start.map((row) => [...row]);
  const to = Array(size * size).fill(-1);
  const merged = new Set();
  const fromWall = [...rows.keys()];
  if (down + right > 0) fromWall.reverse();

  for (const startY of fromWall) {
    for (const startX of fromWall) {
      const tile = rows[startY][startX];
      if (tile === 0) continue;
      rows[startY][startX] = 0;
      let [y, x] = [startY, startX];
      while (rows[y + down]?.[x + right] === 0) [y, x] = [y + down, x + right];
      const ahead = (y + down) * size + x + right;
      if (rows[y + down]?.[x + right] === tile && !merged.has(ahead)) {
        [y, x] = [y + down, x + right];
        merged.add(ahead);
      }
      rows[y][x] += tile;
      to[startY * size + startX] = y * size + x;
    }
  }
  return { rows, to, merges: merged.size };
}

export const largest = (rows) => Math.max(...rows.flat());
export const play = (rows, moves) => [...moves].reduce((now, move) => slide(now, move).rows, rows);

/** The board after each of the 4^moves sequences. */
export function endings(rows, moves) {
  if (moves === 0) return [rows];
  return DIRECTIONS.flatMap((direction) => endings(slide(rows, direction).rows, moves - 1));
}

/** The answer for 0, 1, … `limit` moves. */
export function answersByDepth(rows, limit) {
  let boards = [rows];
  const answers = [largest(rows)];
  while (answers.length <= limit) {
    const next = boards.flatMap((board) => endings(board, 1));
    boards = [...new Map(next.map((board) => [String(board), board])).values()];
    answers.push(boards.reduce((best, board) => Math.max(best, largest(board)), answers.at(-1)));
  }
  return answers;
}

export const polesDiffer = (gears, left) => gears[left][2] !== gears[left + 1][6];

/** How a command turns each gear, found by walking outwards. Gears are strings of 8 digits. */
export function turnsOf(gears, [gear, direction]) {
  const turns = gears.map(() => 0);
  turns[gear - 1] = direction;
  for (let i = gear - 1; i > 0 && polesDiffer(gears, i - 1); i--) turns[i - 1] = -turns[i];
  for (let i = gear; i < gears.length && polesDiffer(gears, i - 1); i++) turns[i] = -turns[i - 1];
  return turns;
}

function turn(teeth, direction) {
  if (direction === 1) return teeth[7] + teeth.slice(0, 7);
  return direction === -1 ? teeth.slice(1) + teeth[0] : teeth;
}

export function run(start, commands) {
  return commands.reduce(
    (gears, command) => turnsOf(gears, command).map((direction, i) => turn(gears[i], direction)),
    start,
  );
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const points = (gears, counted) =>
  gears.map((teeth, i) => Number(teeth[0]) * (counted ? 1 : 2 ** i));
export const score = (gears, counted = false) => sum(points(gears, counted));

export function picture(gears) {
  const drawn = gears.map((t) => [
    `  ${t[0]}  `,
    ` ${t[7]} ${t[1]} `,
    `${t[6]}   ${t[2]}`,
    ` ${t[5]} ${t[3]} `,
    `  ${t[4]}  `,
  ]);
  const lines = [0, 1, 2, 3, 4].map((line) => drawn.map((gear) => gear[line]).join(" "));
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

/** The fewest commands to each score of four gears; null where there is no way. */
export function fewestCommands(start) {
  const fewest = Array(16).fill(null);
  const distances = new Map([[start.join(), 0]]);
  // A Map's iterator also visits what is added on the way, which makes it the queue.
  for (const [state, distance] of distances) {
    const gears = state.split(",");
    fewest[score(gears)] ??= distance;
    for (const gear of [1, 2, 3, 4]) {
      for (const direction of [1, -1]) {
        const next = run(gears, [[gear, direction]]).join();
        if (!distances.has(next)) distances.set(next, distance + 1);
      }
    }
  }
  return fewest;
}
