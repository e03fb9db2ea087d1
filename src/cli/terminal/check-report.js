// Writes up a failed check, for people and for scripts.

import { numberOfOutcome } from "../../api/debug.js";
import { describeMistake } from "../../api/words/mistakes.js";
import { language, words } from "../words/index.js";

/** @import { Diagnosis } from "../../check/diagnose.js" */
/** @import { Finding } from "../../check/index.js" */

/** @typedef {Finding & { link: string, seconds: number }} Report With the time that a run had. */

const SHOWN_LINES = 10;
const SHOWN_COLUMNS = 200;

/** @param {string} text */
const linesOf = (text) => (text.trim() === "" ? [] : text.trimEnd().split(/\r?\n/));

/** @param {string} line */
const clipped = (line) => (line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}…` : line);

/** @param {string} text */
const head = (text) => linesOf(text).slice(0, SHOWN_LINES).map(clipped);

/** @param {string} text */
const tail = (text) => linesOf(text).slice(-SHOWN_LINES).map(clipped);

/** @type {(title: string, lines: string[]) => string[]} */
const quoted = (title, lines) =>
  lines.length === 0 ? [] : ["", title, ...lines.map((line) => `  ${line.replace(/\t/g, "  ")}`)];

/** @param {Report} report */
export function findingAsObject({ trial, diagnosis, link }) {
  const { fault, input, expected, outcome, run } = trial;
  return {
    failure: fault,
    input,
    expected,
    got: outcome ? Number(numberOfOutcome(outcome)) : null,
    mistakes: diagnosis?.kind === "fitted" ? diagnosis.mistakes : [],
    diagnosed: diagnosis?.kind === "fitted",
    link,
    stdout: head(run.stdout).join("\n"),
    stderr: tail(run.stderr).join("\n"),
  };
}

/** @param {Report} report */
export function findingAsLines({ trial, diagnosis, link, seconds }) {
  const { fault, input, expected, outcome, run } = trial;
  const { check } = words;
  const printed = outcome
    ? [check.got(numberOfOutcome(outcome))]
    : [...quoted(check.stdout, head(run.stdout)), ...quoted(check.stderr, tail(run.stderr))];
  return [
    check.faults[fault]({ seconds, status: run.status, signal: run.signal }),
    "",
    check.input,
    // Not indented, so that it can be copied as it is.
    ...linesOf(input),
    "",
    check.expected(expected),
    ...printed,
    ...(diagnosis ? ["", ...explained(diagnosis)] : []),
    "",
    diagnosis?.kind === "fitted" ? check.openDebug : check.openSolve,
    link,
  ];
}

/** @param {Diagnosis} diagnosis */
function explained(diagnosis) {
  const { check } = words;
  if (diagnosis.kind === "too-deep") return [check.tooDeep(diagnosis.mostMoves)];
  if (diagnosis.kind === "unanswered") return [check.unanswered, ...linesOf(diagnosis.input)];
  if (diagnosis.mistakes.length === 0) return [check.nothingFits];
  return [
    check.consistentWith,
    ...diagnosis.mistakes.flatMap((id) => {
      const { name, rule, fix } = describeMistake(id, language);
      return [`  ${name} (${id})`, `    ${rule}`, `    ${check.fix(fix)}`];
    }),
  ];
}
