import { moveCount, some, way } from "./grammar-en.js";

export const picture = {
  /** @param {number} size */
  board: (size) => `A ${size} × ${size} board`,
  /** @type {(limit: number, tile: number | string) => string} */
  largest: (limit, tile) => `The largest tile in at most ${moveCount(limit)}: ${tile}`,
  start: "Start",
  directions: { U: "Up", D: "Down", L: "Left", R: "Right" },
  /** @param {number} tile */
  winners: (tile) => `The tiles that stand out end up as one ${tile}.`,
  noMove: "No move is needed.",
  /** @param {number} depth */
  unproven: (depth) => `Not proven: checked up to ${moveCount(depth)}.`,

  /** @param {number} count */
  gears: (count) => some(count, "gear"),
  poles: "0: N pole, 1: S pole",
  /** @type {(index: number, gear: number, turn: number) => string} */
  command: (index, gear, turn) => `${index}) Gear ${gear} ${way(turn)}`,
  contacts: { passes: "passes the turn", unreached: "not reached", stops: "stops it" },
  end: "Result",
  /** @type {(sum: string, score: number) => string} */
  score: (sum, score) => `The score: ${sum} = ${score}`,
  /** @param {number} count */
  count: (count) => `Gears with S on top: ${count}`,
  /** @type {(shown: number, all: number) => string} */
  firstGears: (shown, all) => `Only the first ${shown} of ${all} gears are drawn.`,
  /** @type {(shown: number, all: number) => string} */
  nearGears: (shown, all) => `Each step shows only ${shown} of ${all} gears.`,
  /** @type {(first: number, last: number) => string} */
  commandsLeftOut: (first, last) =>
    first < last ? `Commands ${first} to ${last} are not drawn.` : `Command ${last} is not drawn.`,
  /** @type {(shown: number, all: number) => string} */
  firstCases: (shown, all) => `Only the first ${shown} of ${all} cases are drawn.`,
  /** @param {number} count */
  cases: (count) => `${count} cases`,
};
