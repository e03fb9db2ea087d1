// What a program's answers show so far, and what to ask it next. The command and the page's
// dialogue both follow this, so they obey the same rules.

import { observed } from "../api/debug.js";

/** @import { Clue, WrongCommand } from "../api/clues.js" */
/** @import { Causes, Observation } from "../api/debug.js" */
/** @import { Calls } from "../api/types.js" */

/**
 * Makes an engine call. It gives null while the result is not there yet.
 * @typedef {<Name extends "debugCause" | "debugClues">(name: Name, ...args: Parameters<Calls[Name]>)
 *   => ReturnType<Calls[Name]> | null} Consult
 */

/**
 * @typedef {object} Setting
 * @property {string} anyCode A puzzle of the kind that the program solves.
 * @property {number} limit The move limit, which gears ignore.
 * @property {boolean} byHand Whether a person carries each test to the program.
 */

/**
 * @typedef {Omit<Causes, "purpose"> & {
 *   clues: Clue[], wrongCommand?: WrongCommand, purpose?: Causes["purpose"] | "clue" }} Inquiry
 */

/**
 * @param {Consult} consult
 * @param {Setting} setting
 * @param {Observation[]} observations In the order asked, with the user's own input first.
 * @returns {Inquiry | null}
 */
export function inquire(consult, { anyCode, limit, byHand }, observations) {
  const said = observed(observations);
  const causes = consult("debugCause", anyCode, limit, said, byHand);
  if (!causes) return null;
  if (causes.failing === undefined) return { ...causes, clues: [] };
  const found = consult("debugClues", anyCode, limit, said, byHand);
  if (!found) return null;
  const { tests, ...shown } = found;
  // A person who has a cause has run enough tests.
  const seeksClues = causes.tests.length === 0 && tests.length > 0 && !(byHand && causes.cause);
  return { ...causes, ...shown, ...(seeksClues && { tests, purpose: "clue" }) };
}
