// The JSON of the calls that set a mistake beside the right rule, and their move limit.

/**
 * @typedef {object} Track
 * @property {number} answer
 * @property {number} limit The most moves that the program makes.
 * @property {string} moves
 * @property {string} order The order in which the program tries the directions.
 * @property {number[][]} boards The starting board, and the one after each move.
 */

/**
 * What a picture should point at. src/engine/tiles/mistakes/difference.h explains the kinds.
 * @typedef {object} BoardDifference
 * @property {"none" | "line" | "shared" | "backup" | "early" | "far" | "untried" | "repeat" | "quiet"
 *   | "choice" | "merges" | "leaves" | "overwritten"} kind
 * @property {number} step The step that shows it.
 * @property {number} line The first row or column that moves wrongly, from 0.
 * @property {string} faultyIn The directions in which lines move by a faulty rule.
 * @property {string} followed The directions that the faulty program goes on with at that step.
 * @property {Record<import("./types.js").Direction, number>} merges How many each would make.
 * @property {{ moves: string, board: number[], cell: number }} [aside] Where a best is read off the
 *   track. The cell is -1 if no move made that tile.
 */

/**
 * @typedef {object} BoardComparison
 * @property {Track} right
 * @property {Track} faulty
 * @property {number} parting The first step at which their moves or boards differ, or 0.
 * @property {BoardDifference} difference
 * @property {number[][]} [shared] A board that branches share, as each move finds it.
 * @property {boolean} copiesOnce Whether each call makes one copy, for all four of its branches.
 * @property {boolean} orderMatters Whether the faulty answer depends on the order of directions.
 */

/**
 * What a picture should point at. src/engine/gears/mistakes/difference.h explains the kinds.
 * Gears, contacts and teeth are counted from 0.
 * @typedef {object} GearDifference
 * @property {"none" | "teeth" | "turned" | "inverted" | "ignored" | "passed" | "stale" | "way"
 *   | "unturned" | "copied" | "points"} kind
 * @property {number} step The step that shows it.
 * @property {number} gear The gear that goes wrong.
 * @property {number} contact The contact that is misjudged or passed, or -1.
 * @property {number[]} compared The teeth that the faulty program compares there, left gear first.
 * @property {number} copied The old tooth that ends up in several places, or -1.
 * @property {number[]} copies Those places.
 */

/** @typedef {{ gears: string[], points: number[], answer: number, turns: number[] }} GearSide */

/**
 * @typedef {object} GearComparison
 * @property {{ right: GearSide, faulty: GearSide }[]} steps
 * @property {number} parting The first step at which the teeth differ, or 0.
 * @property {GearDifference} difference
 */

/** @type {(call: import("./learn.js").Call, view: { limit: number, capped?: boolean }) => number} */
export const comparedLimit = (call, view) =>
  Math.min(view.limit, call("limits")[view.capped ? "lessonMoves" : "debugMoves"]);

/** @type {(code: string, view: { mode: string, example: string }) => string} A mistake is shown on its counterexample. */
export const shownCode = (code, { mode, example }) => (mode === "debug" && example) || code;
