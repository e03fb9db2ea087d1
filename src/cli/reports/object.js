// A check's result for scripts.

import { COMPILER_LINES, head, tail } from "./layout.js";
import {
  answerOf,
  describeWarning,
  failureOf,
  firstCompileError,
  fittedOf,
  warningsOf,
} from "./report.js";

/** @import { Cause } from "../../api/debug.js" */
/** @import { Report } from "./report.js" */

/** @param {Report} report */
function diagnosisAsObject(report) {
  const fitted = fittedOf(report);
  const { cause, possible = [], clues = [], seen, wrongCommand } = fitted ?? {};
  const { before, command, expected, got } = wrongCommand ?? {};
  return {
    mistakes: cause ? [cause.id] : [],
    variant: cause?.variantKnown ? variantName(report, cause) : undefined,
    possible: possible.map(({ id }) => id),
    diagnosed: fitted !== undefined,
    lastLine: fitted?.fromLastLine ? fitted.counterexample : undefined,
    clues: clues.map(({ id, runs }) => ({ id, witnesses: runs })),
    wrongStep: wrongCommand ? { before, command, expected, got } : seen?.step,
    printedBoards: seen?.kind,
    diagnosis: report.finding?.diagnosis?.kind,
    otherForm: report.finding?.otherForm,
  };
}

/** @type {(report: Report, cause: Cause) => string | undefined} */
function variantName({ engine, finding }, { id, variant }) {
  const { mistakes } = engine.call("debugMistakes", finding?.code ?? "");
  return mistakes.find((mistake) => mistake.id === id)?.names[variant];
}

/** @param {Report} report */
function failureAsObject(report) {
  const { trouble, compileErrors, finding, link, site, obstacle } = report;
  if (trouble !== undefined) return { error: trouble };
  if (compileErrors !== undefined) {
    const stderr = head(compileErrors, COMPILER_LINES).join("\n");
    const { line, message } = firstCompileError(report) ?? {};
    return { ...diagnosisAsObject(report), line, error: message, stderr };
  }
  if (!finding) return {};
  const { input, expected, run } = finding.trial;
  const answer = answerOf(report);
  return {
    input,
    expected,
    got: answer === undefined ? null : Number(answer),
    ...diagnosisAsObject(report),
    line: site?.line,
    error: site?.message,
    obstacle: obstacle?.id,
    link,
    stdout: head(run.stdout).join("\n"),
    stderr: tail(run.stderr).join("\n"),
  };
}

/** @param {Report} report */
export function reportAsObject(report) {
  const { file, tests, skipped, task } = report;
  const failure = failureOf(report);
  const warnings = warningsOf(report).map((warning) => ({
    id: warning.id,
    line: warning.line,
    message: describeWarning(warning),
  }));
  return {
    file,
    ok: failure === undefined,
    tests,
    skipped,
    seed: task.seed,
    ...(file !== undefined && { warnings }),
    failure,
    ...failureAsObject(report),
  };
}
