// Reads the cases of a file or of standard input, and says what is worth knowing about them.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { readInput } from "../../api/reading.js";
import { language, words } from "../words/index.js";
import { errorCode, Failure, say } from "./output.js";

/** @import { Engine } from "../../api/engine.js" */
/** @import { BeyondJudge, Puzzle } from "../../api/types.js" */

const STDIN = 0;

// Clean input needs none of these sentences.
const inputWords = () => import("../../api/words/index.js");

/**
 * Repeats a read until it goes through: a pipe may have been handed over non-blocking.
 * @param {() => number} read
 */
function whenReady(read) {
  for (;;) {
    try {
      return read();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/**
 * @param {number} descriptor
 * @param {number} most
 */
function readUpTo(descriptor, most) {
  const bytes = Buffer.allocUnsafe(most);
  let length = 0;
  while (length < most) {
    const count = whenReady(() => readSync(descriptor, bytes, length, most - length, null));
    if (count === 0) break;
    length += count;
  }
  return bytes.subarray(0, length);
}

/**
 * @param {string} file
 * @param {number} most
 */
export async function readBytes(file, most) {
  try {
    if (file === "-") {
      const typed =
        fstatSync(STDIN).isCharacterDevice() && (await import("node:tty")).isatty(STDIN);
      if (typed) say(words.typeInput(process.platform === "win32" ? "Ctrl+Z, Enter" : "Ctrl+D"));
      return readUpTo(STDIN, most);
    }
    const descriptor = openSync(file, "r");
    const bytes = readUpTo(descriptor, most);
    closeSync(descriptor);
    return bytes;
  } catch (error) {
    throw new Failure(words.cannotRead(file, words.reason(errorCode(error))));
  }
}

/**
 * All the cases or a failure, so that bad input prints no answer at all. Only a link has a view.
 * @param {Engine} engine
 * @param {string | undefined} file
 * @param {Puzzle | null} puzzle Null for whichever the text holds.
 */
export async function readCases(engine, file, puzzle) {
  // One byte past the limit is enough for the reader to refuse the text.
  const bytes = await readBytes(file ?? "-", engine.call("limits").textBytes + 1);
  const reading = readInput(engine, bytes, puzzle);
  if (!reading.ok) {
    const { line } = reading.error;
    const problem = (await inputWords()).describeProblem(reading.error, language);
    throw new Failure(words.atLine(Math.max(line, 1), problem));
  }

  let view;
  if (reading.view !== undefined) {
    const { readView } = await import("../../api/link.js");
    const [{ code, line }] = reading.cases;
    const opened = readView(engine, reading.puzzle, code, reading.view);
    if (!opened.ok) {
      const fault = (await inputWords()).describeLinkFault(opened.fault, language);
      throw new Failure(words.atLine(line, fault));
    }
    view = opened.view;
  }
  for (const note of reading.notes) say((await inputWords()).describeNote(note, language));
  return { ...reading, view, bytes };
}

/**
 * @param {number} line
 * @param {BeyondJudge[]} kinds
 */
export async function noteBeyondJudge(line, kinds) {
  for (const kind of kinds) {
    say(words.atLine(line, (await inputWords()).describeBeyondJudge(kind, language)));
  }
}
