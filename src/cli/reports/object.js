// A check's result for scripts.

import { diagnosisAsObject } from "./diagnosis.js";
import { head, tail } from "./layout.js";
import { answerOf, describeWarning, failureOf, firstCompileError, warningsOf } from "./report.js";

/** @import { Report } from "./report.js" */

const COMPILER_LINES = 20;

/** @param {Report} report */
function failureAsObject(report) {
  const { trouble, compileErrors, finding, link, site, obstacle } = report;
  if (trouble !== undefined) return { error: trouble };
  if (compileErrors !== undefined) {
    const stderr = head(compileErrors, COMPILER_LINES).join("\n");
    return { line: firstCompileError(report)?.line, mistakes: [], diagnosed: false, stderr };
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
