// What explains a failure, for a person: the first wrong step, the cause, then the clues.

import { LANGUAGE_NAMES, PRINT_LINES } from "../../api/print-lines.js";
import { describeClue, describeWrongCommand } from "../../api/words/clues.js";
import { describeCause, describeMistake } from "../../api/words/mistakes.js";
import { describeSeen } from "../../api/words/printed.js";
import { language, words } from "../words/index.js";
import { linesOf, oneLine, paragraph } from "./layout.js";
import { fittedOf } from "./report.js";
import { seenAsLines, wrongCommandAsLines } from "./step.js";

/** @import { Fitted, Witness } from "../../check/diagnose.js" */
/** @import { Report } from "./report.js" */

const SHOWN_WITNESSES = 3;
const LONGEST_WITNESS = 140;
const NO_BREAK = "\u00a0";
const ADDED_LINE = /^depth \d/m;

/** @type {(fitted: Fitted, report: Report) => string[]} */
function causeLines({ cause, possible }, { task, engine }) {
  const { report } = words;
  if (cause) {
    const { title, rule, fix } = describeCause(cause, language);
    const proof = report.predicted(cause.predicted.length);
    const texts = [
      rule,
      report.fix(fix),
      proof,
      ...(cause.exceptSingleCell ? [report.except] : []),
    ];
    return [
      ...paragraph(report.cause(title, cause.id)),
      ...texts.flatMap((text) => paragraph(text, "  ")),
    ];
  }
  if (possible.length > 0) {
    const items = possible.map(({ id }) => describeMistake(id, language));
    return [
      ...paragraph(report.onlyPossible),
      ...items.flatMap(({ name, rule }) => paragraph(`${name}: ${rule}`, "  - ")),
    ];
  }
  const mostMoves = Math.max(...engine.call("limits").judgeMoves);
  return paragraph(task.limit > mostMoves ? report.tooDeep(mostMoves) : report.nothingFits);
}

/** @type {(witness: Witness, counterexample: Witness) => string[]} */
function witnessLines({ input, expected, got }, counterexample) {
  const { report } = words;
  // A terminal may break the line between rows, but not within one.
  const text = oneLine(input.replaceAll(" ", NO_BREAK));
  const short = text.length > LONGEST_WITNESS ? report.longInput(linesOf(input).length) : text;
  const shown = input === counterexample.input ? report.sameInput : short;
  return paragraph(report.witness(shown, expected, got), "      ").map((line) =>
    line.replaceAll(NO_BREAK, " "),
  );
}

/** @param {Fitted} fitted */
function clueLines({ clues, counterexample }) {
  const lines = clues.flatMap((clue) => {
    const { seen, look } = describeClue(clue, language);
    return [
      ...paragraph(`${seen} ${look}`, "  - "),
      ...clue.runs.slice(0, SHOWN_WITNESSES).flatMap((run) => witnessLines(run, counterexample)),
    ];
  });
  return lines.length === 0 ? [] : [...paragraph(words.report.clues), ...lines];
}

/**
 * The lines are never wrapped, so that they can be copied.
 * @param {Report} report
 */
function printLineLines({ language: id }) {
  const lines = id
    ? [PRINT_LINES[id]]
    : Object.entries(LANGUAGE_NAMES).flatMap(([key, name]) => [
        `${name}:`,
        `  ${PRINT_LINES[/** @type {keyof typeof PRINT_LINES} */ (key)]}`,
      ]);
  return [...paragraph(words.report.addPrintLine), ...lines.map((line) => `  ${line}`)];
}

/** @type {(fitted: Fitted, report: Report) => string[][]} */
function fittedParts(fitted, report) {
  const { counterexample, fromLastLine, seen, wrongCommand } = fitted;
  const { input, expected, got } = counterexample;
  const isShown = input === report.finding?.trial.input;
  const { check } = words;
  // A program's own prints may show too little for "every board is legal" to mean much.
  const hasLine = ADDED_LINE.test(report.finding?.trial.run.stderr ?? "") && seen !== undefined;
  const lacksBoards = report.task.puzzle === "tiles" && !seen?.faulty && !hasLine;
  return [
    fromLastLine && isShown ? paragraph(words.report.lastLineWrong(got, expected)) : [],
    isShown ? [] : [...paragraph(words.report.alsoWrong), ...linesOf(input)],
    isShown ? [] : [check.expected(expected), check.got(String(got))],
    seen?.faulty ? seenAsLines(seen) : [],
    wrongCommand ? wrongCommandAsLines(wrongCommand, report.engine) : [],
    causeLines(fitted, report),
    clueLines(fitted),
    hasLine && !seen.faulty ? seenAsLines(seen) : [],
    lacksBoards ? printLineLines(report) : [],
  ];
}

/** @param {Report} report */
export function diagnosisAsParts(report) {
  const diagnosis = report.finding?.diagnosis;
  if (!diagnosis || diagnosis.kind === "cases-interfere") return [];
  const { unanswered } = diagnosis;
  const isNews = unanswered !== undefined && unanswered !== report.finding?.trial.input;
  return [
    ...(diagnosis.kind === "fitted"
      ? fittedParts(diagnosis, report)
      : [paragraph(words.report.lastLineRight)]),
    isNews ? [...paragraph(words.report.unanswered), ...linesOf(unanswered)] : [],
  ];
}

/**
 * For a row of a class: the cause and the mistake that it is a variant of, or else the best lead.
 * @type {(report: Report) => { cause?: string, mistake?: string, note?: string }}
 */
export function diagnosisInBrief(report) {
  const { diagnosis, otherForm } = report.finding ?? {};
  if (otherForm) return { note: words.class.otherForm(otherForm) };
  if (diagnosis && diagnosis.kind !== "fitted") return { note: words.class.notes[diagnosis.kind] };
  const { cause, seen, wrongCommand, clues: [clue] = [] } = fittedOf(report) ?? {};
  const note =
    (seen?.faulty && describeSeen(seen, language).title) ||
    (wrongCommand && describeWrongCommand(wrongCommand, language)) ||
    (clue && describeClue(clue, language).seen);
  if (!cause) return { note };
  const mistake = describeMistake(cause.id, language).name;
  return { cause: describeCause(cause, language).title, mistake, note };
}
