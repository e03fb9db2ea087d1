// The reader's door, and the JSON that it returns. docs/input.md describes what is read.

import { getBOMEncoding } from "./decoding.js";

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
 * @property {number} [caseNumber] The case that it spoils, from 1. Absent between cases.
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
 * @property {number} [printed] What the text says that the writer's program printed.
 * @property {number} [number] In a partial reading: its place among the good and the bad, from 1.
 */

/** @typedef {"utf-8" | "utf-16le" | "utf-16be"} Encoding How the bytes were decoded. */

/** @typedef {"board" | "four" | "counted" | "swea" | "code" | "link"} Form */

/**
 * @typedef {object} Found
 * @property {Puzzle} puzzle
 * @property {Form} form
 * @property {ReadCase[]} cases At least one.
 * @property {ReadNote[]} notes
 * @property {[first: number, last: number][]} passed The first 1,000 runs of lines passed over.
 * @property {string} [view] A link's fields, for `readView` in link.js.
 * @property {ReadError[]} [errors] In a partial reading: the first 1,000.
 */

/** @typedef {Found & { ok: true, encoding: Encoding }} GoodReading */

/**
 * @typedef {object} BadReading
 * @property {false} ok
 * @property {Encoding} encoding
 * @property {ReadError} error The first.
 * @property {Found} [partial] The good cases, if there are any.
 */

/** @typedef {GoodReading | BadReading} Reading */

/** @typedef {[start: number, end: number]} Place Where a value stands in a string. */

/**
 * @typedef {object} Places The values of one case. A link has none.
 * @property {Place[]} lead The size or the gear count, if it is written.
 * @property {Place[]} body The cells or the teeth, in the puzzle's order.
 * @property {Place[]} k The command count, if it is written.
 * @property {Place[]} commands Two for each.
 */

const PUZZLE_NUMBERS = { tiles: 1, gears: 2 };

/**
 * The mark is there for decoding to remove, so that the text keeps one of its own.
 * @param {string} text
 */
const bytesOf = (text) => new TextEncoder().encode(`\ufeff${text}`);

/**
 * @param {Engine} engine
 * @param {string | Uint8Array} input
 * @param {Puzzle | null} puzzle Null for whichever the text holds.
 * @returns {Reading}
 */
export function readInput(engine, input, puzzle) {
  const { textBytes } = engine.call("limits");
  // Any text one byte past the limit gets the same refusal, so a huge one is never copied.
  const taken = input.length > textBytes ? " ".repeat(textBytes + 1) : input;
  const bytes = typeof taken === "string" ? bytesOf(taken) : taken;
  const reading = engine.call("read", bytes, puzzle ? PUZZLE_NUMBERS[puzzle] : 0);
  return { ...reading, encoding: getBOMEncoding(bytes) ?? reading.encoding };
}

/**
 * @param {Engine} engine
 * @param {string} text
 * @param {Puzzle} puzzle
 * @param {number} caseNumber From 1, counting bad cases too.
 */
export const readPlaces = (engine, text, puzzle, caseNumber) =>
  engine.call("readPlaces", bytesOf(text), PUZZLE_NUMBERS[puzzle], caseNumber);
