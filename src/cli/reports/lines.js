// One program's result for a person: the verdict, then what explains it, then the link.

import { words } from "../words/index.js";
import { diagnosisAsParts } from "./diagnosis.js";
import {
  COMPILER_LINES,
  clipped,
  head,
  linesOf,
  paragraph,
  quoted,
  spaced,
  tail,
} from "./layout.js";
import { answerOf, describeCrash, describeWarning, warningsOf } from "./report.js";

/** @import { Finding } from "../../check/index.js" */
/** @import { Report } from "./report.js" */

const DEBUG_PRINT_LINES = 4;

/** @param {Report} report */
function objections(report) {
  const lines = warningsOf(report).flatMap((warning) => {
    const sentence = describeWarning(warning);
    return paragraph(
      warning.line ? words.sources.atLine(warning.line, sentence) : sentence,
      "  - ",
    );
  });
  return lines.length === 0 ? [] : [...paragraph(words.sources.judgeObjects), ...lines];
}

/** @type {(report: Report, crashed: boolean) => string[]} */
function siteLines({ site }, crashed) {
  if (!site) return [];
  const { file, line, text, message, sanitizer } = site;
  const { crashedAt, sanitizerAt, perhapsHarmless } = words.sources;
  const isAside = sanitizer && !crashed;
  return [
    ...paragraph((isAside ? sanitizerAt : crashedAt)(file, line)),
    ...(text ? [`  ${line} | ${clipped(text).replaceAll("\t", " ")}`] : []),
    ...paragraph(describeCrash(message), "  "),
    ...(isAside ? paragraph(perhapsHarmless, "  ") : []),
  ];
}

/** @type {(report: Report, finding: Finding) => string[][]} */
function verdictParts(report, { trial, otherForm, diagnosis }) {
  const { fault, input, expected, run } = trial;
  const { seconds, site, obstacle } = report;
  const { check } = words;
  const answer = answerOf(report);
  const isAnswered = answer !== undefined;
  const output = head(run.stdout, diagnosis ? DEBUG_PRINT_LINES : undefined);
  if (linesOf(run.stdout).length > output.length) output.push("…");
  return [
    paragraph(check.faults[otherForm ? "other-form" : fault]({ ...run, seconds })),
    otherForm ? paragraph(words.report.otherForm(otherForm)) : [],
    diagnosis?.kind === "cases-interfere" ? paragraph(words.report.casesInterfere) : [],
    obstacle ? paragraph(words.sources.obstacles[obstacle.id](obstacle.name)) : [],
    // Not indented, so that it can be copied as it is.
    [check.input, ...linesOf(input)],
    [check.expected(expected), ...(isAnswered ? [check.got(answer)] : [])],
    isAnswered ? [] : quoted(check.stdout, output),
    // Once the source's own line is shown, the stack trace adds nothing.
    isAnswered || site?.text ? [] : quoted(check.stderr, tail(run.stderr)),
    siteLines(report, fault === "crash"),
  ];
}

/** @param {Report} report */
export function reportAsLines(report) {
  const { compileErrors, finding, link = "", tests } = report;
  const { check, sources } = words;
  if (compileErrors !== undefined) {
    const errors = quoted(sources.compileError, head(compileErrors, COMPILER_LINES));
    return spaced([errors, objections(report)]);
  }
  if (!finding) return spaced([paragraph(check.passed(tests)), objections(report)]);
  return spaced([
    ...verdictParts(report, finding),
    ...diagnosisAsParts(report),
    objections(report),
    [finding.view.mode === "debug" ? check.openDebug : check.openSolve, link],
  ]);
}
