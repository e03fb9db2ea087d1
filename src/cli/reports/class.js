// A class's results: a row for each file, in a terminal or a spreadsheet, and a tally.

import { stringify } from "csv-stringify/sync";
import { printable } from "../terminal/output.js";
import { words } from "../words/index.js";
import { diagnosisInBrief } from "./diagnosis.js";
import { oneLine, padded, paragraph, terminalWidth, widthOf } from "./layout.js";
import {
  answerOf,
  describeCrash,
  failureOf,
  firstCompileError,
  verdictOf,
  warningsOf,
} from "./report.js";

/** @import { Report } from "./report.js" */

// In a terminal, a name that takes more of the width has a line to itself.
const NAME_SHARE = 0.35;
// In some countries Excel splits a line at semicolons, even inside these quotes.
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+@-])/g;

/** macOS keeps a Korean name as separate letters, which Windows does not join again. */
const shownName = (/** @type {string} */ file) => printable(file.normalize("NFC"));

/** @param {Report} report */
function summaryOf(report) {
  const { trouble, obstacle } = report;
  const { cause, note } = diagnosisInBrief(report);
  const place = report.site ?? firstCompileError(report);
  const where = place && words.sources.atLine(place.line, describeCrash(place.message));
  const why = obstacle && words.sources.obstacles[obstacle.id](obstacle.name);
  const objections = warningsOf(report).map(({ id }) => words.sources.warnings[id]);
  return {
    result: words.class.results[verdictOf(report)],
    cause,
    note: trouble ?? note ?? where ?? why,
    objections: [...new Set(objections)].join(", "),
  };
}

/**
 * Lines up the rows of these files, before any result is known.
 * @param {string[]} files
 * @returns {(report: Report) => string[]}
 */
export function rowWriter(files) {
  const names = files.map(shownName);
  const [folder] = /^(?:.*[\\/])?/.exec(names.reduce(commonStart)) ?? [""];
  const most = (terminalWidth() ?? Number.POSITIVE_INFINITY) * NAME_SHARE;
  const widths = names.map((name) => widthOf([name.slice(folder.length)]));
  const width = Math.max(0, ...widths.filter((each) => each <= most));
  return (report) => {
    const { result, cause, note, objections } = summaryOf(report);
    const name = shownName(report.file ?? "").slice(folder.length);
    const detail = cause ?? note;
    const text = [
      detail ? `${result}: ${detail}` : result,
      ...(objections ? [words.class.objections(objections)] : []),
    ].join(" ");
    const sign = failureOf(report) === undefined ? "✓" : report.trouble === undefined ? "✗" : "?";
    if (widthOf([name]) <= width) return paragraph(text, `${sign} ${padded(name, width)}  `);
    return [`${sign} ${name}`, ...paragraph(text, " ".repeat(width + 4))];
  };
}

/** @type {(a: string, b: string) => string} */
function commonStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

/** @param {Report[]} reports */
export function tallyAsLines(reports) {
  const failed = reports.filter(failureOf);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const report of failed) {
    const verdict = verdictOf(report);
    const unnamed = verdict === "wrong-answer" ? words.class.noCause : words.class.results[verdict];
    const label = diagnosisInBrief(report).mistake ?? unnamed;
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  const digits = String(failed.length).length;
  const objected = reports.filter((report) => !failureOf(report) && report.warnings.length > 0);
  return [
    ...paragraph(words.class.passed(reports.length - failed.length, reports.length)),
    ...(objected.length > 0 ? paragraph(words.class.objected(objected.length)) : []),
    ...(failed.length > 0 ? ["", words.class.tally] : []),
    ...[...counts]
      .sort(([, a], [, b]) => b - a)
      .flatMap(([label, count]) => paragraph(label, `  ${String(count).padStart(digits)}  `)),
    ...(failed.length > 0 ? ["", ...paragraph(words.class.seeOne)] : []),
  ];
}

/**
 * One line of a file for Excel, less the line feed. Every text is quoted, and none starts a formula.
 * @param {(string | number | undefined)[]} cells
 * @param {boolean} bom Without it, Excel takes Korean for another encoding.
 */
const csvLine = (cells, bom) =>
  `${stringify([cells], { bom, eof: false, escape_formulas: true, quoted_string: true })}\r`;

export const csvHeader = () => csvLine(words.class.columns, true);

/** @param {Report} report */
export function reportAsCsv(report) {
  const { file = "", finding, link } = report;
  const { result, cause, note, objections } = summaryOf(report);
  const answer = answerOf(report);
  const input = finding && oneLine(finding.trial.input);
  const texts = [shownName(file), result, cause, note, objections, input].map((text) =>
    printable(text ?? "")
      .trim()
      .replace(FORMULA_AFTER_SEMICOLON, ";'"),
  );
  const got = answer === undefined ? undefined : Number(answer);
  return csvLine([...texts, finding?.trial.expected, got, link], false);
}
