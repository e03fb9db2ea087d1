// The reader's door, and the JSON that it returns. docs/input.md describes what is read.

/** @import { Engine } from "./engine.js" */
/** @import { Puzzle } from "./types.js" */

/** @typedef {string} ErrorCode A name from READ_ERRORS in engine/read/messages.h. */

/**
 * @typedef {object} ReadError
 * @property {ErrorCode} code
 * @property {number} line Counted from 1; 0 if the error has no line.
 * @property {string} text The offending text: short, and free of control characters.
 * @property {number} expected The count that was due, or the limit; else 0.
 * @property {number} found The count that was there; else 0.
 * @property {Puzzle} [otherPuzzle] Set when the text reads as the puzzle that was not asked for.
 */

/** @typedef {string} NoteCode A name from READ_NOTES there. */

/**
 * @typedef {object} ReadNote A reading that was chosen by rule, at the first line where it was.
 * @property {NoteCode} code
 * @property {number} line
 * @property {number} number The count or size that the rule gave.
 */

/**
 * @typedef {object} ReadCase
 * @property {string} code Its puzzle code.
 * @property {number} line Where it starts.
 * @property {number} [stated] The answer that the text gives for it.
 */

/** @typedef {"utf-8" | "utf-16le" | "utf-16be" | "euc-kr"} Encoding A label for TextDecoder. */

/** @typedef {"board" | "four" | "counted" | "swea" | "code" | "link"} Form */

/**
 * @typedef {object} GoodReading
 * @property {true} ok
 * @property {Encoding} encoding
 * @property {Puzzle} puzzle
 * @property {Form} form
 * @property {ReadCase[]} cases At least one.
 * @property {ReadNote[]} notes
 * @property {string} [view] A link's fields, for `readView` in link.js.
 */

/** @typedef {GoodReading | { ok: false, encoding: Encoding, error: ReadError }} Reading */

const PUZZLE_NUMBERS = { tiles: 1, gears: 2 };

/**
 * @param {Engine} engine
 * @param {string | Uint8Array} input
 * @param {Puzzle | null} puzzle Null for whichever the text holds.
 * @returns {Reading}
 */
export function readInput(engine, input, puzzle) {
  // One unit past the limit is enough for the engine to refuse the text.
  const enough = engine.call("limits").textBytes + 1;
  const bytes =
    typeof input === "string" ? new TextEncoder().encode(input.slice(0, enough)) : input;
  return engine.call("read", bytes.subarray(0, enough), puzzle ? PUZZLE_NUMBERS[puzzle] : 0);
}
