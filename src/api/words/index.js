// Turns the engine's codes into sentences, for the page and the command.

import { en } from "./en.js";
import { ko } from "./ko.js";

/** @import { Form, ReadError, ReadNote } from "../reading.js" */
/** @import { BeyondJudge, LinkFault } from "../types.js" */

/** @typedef {"en" | "ko"} Language */

const WORDS = { en, ko };

/** @type {(line: number, sentence: string, language: Language) => string} */
export const atLine = (line, sentence, language) =>
  line > 0 ? WORDS[language].line(line) + sentence : sentence;

/**
 * What is wrong, without saying where.
 * @param {ReadError} error
 * @param {Language} language
 */
export function describeProblem(error, language) {
  const words = WORDS[language];
  const advice = error.text.includes("\ufffd") ? ` ${words.unreadable}` : "";
  const problem = words.errors[error.code](error) + advice;
  return error.otherPuzzle ? `${problem} ${words.otherPuzzle[error.otherPuzzle]}` : problem;
}

/** @type {(error: ReadError, language: Language) => string} */
export const describeError = (error, language) =>
  atLine(error.line, describeProblem(error, language), language);

/** @type {(note: ReadNote, language: Language) => string} */
export const describeNote = (note, language) =>
  WORDS[language].notes[note.code](note.number, note.line);

/** @type {(reading: { form: Form, cases: unknown[] }, language: Language) => string} */
export const describeForm = ({ form, cases }, language) =>
  WORDS[language].readAs(WORDS[language].forms[form], cases.length);

/** @type {(kind: BeyondJudge, language: Language) => string} */
export const describeBeyondJudge = (kind, language) => WORDS[language].beyondJudge[kind];

/** @type {(fault: LinkFault, language: Language) => string} */
export const describeLinkFault = (fault, language) => WORDS[language].linkFaults[fault];
