// What running a program showed, as the value of a link's field. It holds nothing of the source.

import { ANSWER } from "./link-fields.js";

/**
 * @typedef {object} RunRecord
 * @property {typeof VERDICTS[number]} verdict
 * @property {number} tests How many were run.
 * @property {import("./forms.js").Form | ""} form Of gears.
 * @property {string[]} failed The codes of the cases in the input that it failed.
 * @property {number} expected
 * @property {string} got The outcome, or "" if the judge can read none.
 * @property {number} line Where it crashed, was stopped or did not compile; 0 if that is not known.
 * @property {string} remark The kind of crash, the form that it does read, or the kind of diagnosis.
 * @property {string[]} codes The tests that explain a wrong answer, the counterexample first.
 * @property {string[]} outcomes The number that the program meant for each.
 * @property {string} cause The id of the mistake that was confirmed, or "".
 * @property {number} variant
 * @property {boolean} variantKnown
 * @property {string[]} leads The ids of the clues and possible mistakes that held over all tests.
 * @property {string} seen The token of what its boards or its gears showed, or "".
 * @property {string[]} tallies For each lead that counts tests, its facts over all of them, joined by x.
 */

const VERDICTS = /** @type {const} */ ([
  "passed",
  "compile-error",
  "wrong-answer",
  "other-form",
  "input-unread",
  "no-output",
  "not-a-number",
  "extra-output",
  "crash",
  "hang",
  "endless-output",
  "endless-errors",
]);

/** @type {Readonly<RunRecord>} In the order of a link. Add parts only at the end. */
export const BLANK_RUN = {
  verdict: "passed",
  tests: 0,
  form: "",
  failed: [],
  expected: 0,
  got: "",
  line: 0,
  remark: "",
  codes: [],
  outcomes: [],
  cause: "",
  variant: 0,
  variantKnown: false,
  leads: [],
  seen: "",
  tallies: [],
};

/** @param {unknown} value Codes, ids and outcomes have no capitals, so H, Q and Z are free. */
const writePart = (value) =>
  Array.isArray(value) ? value.join("Z") : typeof value === "string" ? value : Number(value) || "";

/** @type {(text: string, blank: unknown) => unknown} */
function readPart(text, blank) {
  if (Array.isArray(blank)) return text ? text.split("Z") : [];
  if (typeof blank === "string") return text;
  return typeof blank === "number" ? Number(text) : text !== "";
}

/** @param {Partial<RunRecord>} record */
export const writeRun = (record) =>
  /** @type {(keyof RunRecord)[]} */ (Object.keys(BLANK_RUN))
    .map((name) => writePart(record[name] ?? ""))
    .join("Q")
    .replace(/[QZ]+$/, "")
    .replaceAll("-", "H");

/** @type {(token: string) => RunRecord | undefined} Undefined for "", and for what is not understood. */
export function readRun(token) {
  const parts = token.replaceAll("H", "-").split("Q");
  const blanks = Object.entries(BLANK_RUN);
  const run = /** @type {RunRecord} */ (
    Object.fromEntries(blanks.map(([name, blank], i) => [name, readPart(parts[i] ?? "", blank)]))
  );
  const understood =
    parts.length <= blanks.length &&
    VERDICTS.includes(run.verdict) &&
    [run.tests, run.expected, run.line, run.variant].every(Number.isSafeInteger) &&
    Math.min(run.tests, run.line) >= 0 &&
    (run.verdict !== "wrong-answer" || (run.failed.length > 0 && run.got !== "")) &&
    run.codes.length === run.outcomes.length &&
    [run.got || "0", ...run.outcomes].every((outcome) => ANSWER.test(outcome));
  return understood ? run : undefined;
}
