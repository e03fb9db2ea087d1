// Judges one run as the judge would, and reads what a program with debug prints meant to say.

import { outcomeOfNumber } from "../api/debug.js";

/** @import { Form } from "../api/forms.js" */

/**
 * @typedef {object} Run
 * @property {string} stdout
 * @property {string} stderr Its end only.
 * @property {string} [stderrStart] Its beginning, where printed boards are looked for.
 * @property {number | null} status
 * @property {string | null} signal
 * @property {"hang" | "endless-output" | "endless-errors"} [stopped] Why it had to be ended.
 * @property {boolean} readInput
 * @property {Site} [caught] A fault that a check of the host saw, and that the program went on from.
 * @property {boolean} [spent] Whether it killed its runtime, which takes seconds to start again.
 * @property {Site} [site] Where it crashed or was stopped, if the host could see that.
 */

/**
 * @typedef {object} Site
 * @property {number} [line] Of the student's source.
 * @property {string} [message] In the words of the language, such as an exception's.
 * @property {typeof SITE_KINDS[number]} [kind]
 */

export const SITE_KINDS = /** @type {const} */ ([
  "index", // outside an array or a container
  "empty", // an element of an empty container
  "null",
  "address", // any other that is not the program's own
  "divide",
  "no-return",
  "recursion",
  "memory",
  "abort",
  "module", // an import that is not there
]);

/**
 * @typedef {NonNullable<Run["stopped"]> | "crash" | "no-output" | "not-a-number" | "extra-output"
 *   | "wrong-answer" | "input-unread" | "other-form"} Fault
 */

/**
 * @typedef {object} Verdict
 * @property {string} [outcome] The program's answer, if the judge can read one.
 * @property {string} [meant] The same, or else the one number on the last line of its output.
 * @property {string} [first] The number before its extra output.
 * @property {Fault} [fault]
 * @property {number} [wrongCase] The first case with a wrong answer, from 0.
 */

/** @param {string} stdout */
function lastLineNumber(stdout) {
  const output = stdout.trimEnd();
  const line = output.slice(output.lastIndexOf("\n") + 1).replace(/#1\b/, "");
  const numbers = line.match(/-?\d+/g);
  return (numbers?.length === 1 && outcomeOfNumber(numbers[0])) || undefined;
}

/**
 * @param {Run} run
 * @param {number[]} answers One for each case of the input.
 * @param {Form} [form]
 * @returns {Verdict} With several cases, of the first that goes wrong.
 */
export function judge({ stopped, status, stdout }, answers, form) {
  if (stopped) return { fault: stopped };
  if (status !== 0) return { fault: "crash" };
  const wanted = answers.flatMap((answer, i) =>
    form === "swea" ? [`#${i + 1}`, String(answer)] : [String(answer)],
  );
  const words = stdout.trim().split(/\s+/, wanted.length + 1);
  if (words[0] === "") return { fault: "no-output" };
  // A judge compares text, so 08, +8 and 8.0 are not 8.
  /** @type {(word: string, i: number) => boolean} */
  const isInPlace = (word, i) =>
    word.startsWith("#") ? words[i] === word : /^(0|-?[1-9]\d{0,19})$/.test(words[i] ?? "");
  if (!wanted.every(isInPlace)) return { fault: "not-a-number", meant: lastLineNumber(stdout) };
  if (words.length > wanted.length) {
    const first = words[wanted.length - 1];
    return { fault: "extra-output", first, meant: lastLineNumber(stdout) };
  }
  const wrong = wanted.findIndex((word, i) => word !== words[i]);
  const outcome = outcomeOfNumber(words.at(wrong) ?? "") ?? undefined;
  if (wrong < 0) return { outcome, meant: outcome };
  const wrongCase = Math.floor((wrong * answers.length) / wanted.length);
  return { outcome, meant: outcome, fault: "wrong-answer", wrongCase };
}
