// What every kind of report is written from.

import { numberOfOutcome } from "../../api/debug.js";
import { describeWarning as describeWarningIn } from "../../api/words/warnings.js";
import { language, words } from "../words/index.js";
import { clipped } from "./layout.js";

/** @import { Engine } from "../../api/engine.js" */
/** @import { Task } from "../../check/subject.js" */
/** @import { Mark } from "../marking/mark.js" */
/** @import { Warning } from "../../check/sources/syntax.js" */

/**
 * A mark, with what the check was asked to do and the link to its finding.
 * @typedef {Mark & { engine: Engine, task: Task, seconds: number, link?: string }} Report
 */

/** @param {Report} report Undefined if the program passed. */
export function failureOf({ trouble, compileErrors, finding }) {
  if (trouble !== undefined) return "not-checked";
  return compileErrors !== undefined ? "compile-error" : finding?.trial.fault;
}

/** @param {Report} report A program given the wrong form may crash or hang, which is beside the point. */
export const verdictOf = (report) =>
  report.finding?.otherForm ? "other-form" : (failureOf(report) ?? "passed");

/** @param {Report} report Undefined unless the program's answers were looked into. */
export const fittedOf = ({ finding }) =>
  finding?.diagnosis?.kind === "fitted" ? finding.diagnosis : undefined;

/** @param {Report} report The number that the program printed, as text, if it did. */
export const answerOf = ({ finding }) =>
  finding?.trial.outcome === undefined ? undefined : numberOfOutcome(finding.trial.outcome);

/** @param {Report} report In the order of their lines. */
export const warningsOf = ({ warnings }) =>
  warnings.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));

/** @param {Warning} warning */
export const describeWarning = (warning) => describeWarningIn(warning, language);

/** @param {string} message A sanitizer may give only a term, which a student has never met. */
export function describeCrash(message) {
  const { crashes } = words.sources;
  const term = /** @type {(keyof typeof crashes)[]} */ (Object.keys(crashes)).find((key) =>
    message.endsWith(key),
  );
  return term ? `${crashes[term]} (${message})` : clipped(message);
}

/** @param {Report} report The compiler's first error that names a line of the source. */
export function firstCompileError({ compileErrors = "" }) {
  const found =
    /:(\d+):(?:\d+:)? (?:fatal )?error: (.*)/.exec(compileErrors) ??
    /(?:, line |\.js:)(\d+)[\s\S]*?^(\w+Error: .*)/m.exec(compileErrors);
  if (found) return { line: Number(found[1]), message: found[2] };
  // Python words an error of indentation in its own way.
  const indentation = /(\w+Error: .*) \(.*, line (\d+)\)/.exec(compileErrors);
  return indentation ? { line: Number(indentation[2]), message: indentation[1] } : undefined;
}
