// Challenges by the reference's rules. Moves are numbered as docs/links.md says.
import assert from "node:assert/strict";
import { engine } from "./engine.js";
import { DIRECTIONS, largest, run, score, slide } from "./reference.js";

/** The fewest moves of each level, by the specification. */
const FEWEST = {
  tiles: [[2, 3], [4], [5]],
  gears: [[2], [3, 4], [5]],
};

export const boardGame = (start) => ({
  start,
  moves: [0, 1, 2, 3],
  after: (rows, move) => slide(rows, DIRECTIONS[move]).rows,
  value: largest,
});

export const gearsGame = (start, counted = false) => ({
  start,
  moves: [...Array(2 * start.length).keys()],
  after: (gears, move) => run(gears, [[(move >> 1) + 1, move % 2 ? -1 : 1]]),
  value: (gears) => score(gears, counted),
});

/** From the judge's format of a board, or of four gears. */
export function gameOfInput(input) {
  const lines = input.trim().split("\n");
  if (lines[0].length === 8) return gearsGame(lines.slice(0, 4));
  return boardGame(lines.slice(1).map((line) => line.split(" ").map(Number)));
}

export const gameOfCode = (code) =>
  gameOfInput(engine.call(code[0] === "t" ? "tilesDescribe" : "gearsDescribe", code).input);

export const positionAfter = (game, moves) => moves.reduce(game.after, game.start);

/** The fewest moves to the goal, and how many sequences of that length reach it; or null. */
export function shortestWins(game, goal, limit, start = game.start) {
  let reached = [{ position: start, sequences: 1 }];
  for (let fewest = 0; ; fewest++) {
    const won = reached.filter(({ position }) => game.value(position) === goal);
    if (won[0]) return { fewest, sequences: won.reduce((sum, each) => sum + each.sequences, 0) };
    if (fewest === limit) return null;
    const next = new Map();
    for (const { position: from, sequences } of reached) {
      for (const position of game.moves.map((move) => game.after(from, move))) {
        const key = String(position);
        next.set(key, { position, sequences: sequences + (next.get(key)?.sequences ?? 0) });
      }
    }
    reached = [...next.values()];
  }
}

export function assertProven(puzzle, level, { code, goal, limit, solution, winning }) {
  const game = gameOfCode(code);
  assert.ok(FEWEST[puzzle][level].includes(limit), `${code} has the limit ${limit}`);
  assert.deepEqual(shortestWins(game, goal, limit), { fewest: limit, sequences: winning }, code);
  assert.deepEqual([solution.length, game.value(positionAfter(game, solution))], [limit, goal]);
}

export const newChallenge = (puzzle, level, seed) =>
  engine.call("challengeNew", puzzle === "gears", level, seed, 1).challenges[0];
