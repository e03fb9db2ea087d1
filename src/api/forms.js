// A test as the text that a program reads.

/** @import { Call } from "./learn.js" */
/** @import { Puzzle } from "./types.js" */

/** Of gears: BOJ 14891, BOJ 15662 with its leading count, and SWEA 4013. */
export const FORMS = /** @type {const} */ (["four", "count", "swea"]);

/** @typedef {typeof FORMS[number]} Form */

/** @type {(call: Call, codes: string[]) => string} Puzzles of four scored gears, as one input. */
export const sweaInput = (call, codes) =>
  `${codes.length}\n${codes.map((code) => call("gearsDescribe", code).sweaCase).join("")}`;

/**
 * A code says itself whether its gears are counted, so only SWEA has to be asked for.
 * @type {(call: Call, puzzle: Puzzle, code: string, form?: string) => string}
 */
export function programInput(call, puzzle, code, form) {
  if (puzzle === "tiles") return call("tilesDescribe", code).input;
  const { input, sweaCase } = call("gearsDescribe", code);
  return form === "swea" && sweaCase ? sweaInput(call, [code]) : input;
}
