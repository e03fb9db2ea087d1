// tiles-and-gears check: tests a student's program, or a whole class's, and says why it is wrong.

import { existsSync } from "node:fs";
import { constants } from "node:os";
import { Engine } from "../../api/engine.js";
import { FORMS } from "../../api/forms.js";
import { DEFAULT_VIEW } from "../../api/link.js";
import { compileEngine } from "../built/files.js";
import { baseOption, linkTo } from "../built/links.js";
import { markClass } from "../marking/class.js";
import { hasFailed, markCommand, markSource } from "../marking/mark.js";
import { csvHeader, reportAsCsv, rowWriter, tallyAsLines } from "../reports/class.js";
import { reportAsLines } from "../reports/lines.js";
import { reportAsObject } from "../reports/object.js";
import { findSources, isCommand, isSourceFile } from "../sources/find.js";
import { checkedOption, secondsOption, wholeOption } from "../terminal/options.js";
import {
  clearStatus,
  EXIT,
  print,
  printable,
  say,
  showStatus,
  UsageFailure,
} from "../terminal/output.js";
import { words } from "../words/index.js";

/** @import { Progress } from "../../check/examiner.js" */
/** @import { Setting } from "../marking/examine.js" */
/** @import { Mark } from "../marking/mark.js" */
/** @import { Report } from "../reports/report.js" */
/** @import { Given, Syntax } from "../terminal/options.js" */

/** @typedef {{ format?: string, reportOf: (mark: Mark) => Report }} Writing */

/** @type {Map<string, import("../../api/types.js").Puzzle>} */
const PUZZLES = new Map([
  ["2048", "tiles"],
  ["gears", "gears"],
]);
const DEFAULT_SEED = 1;
const HIGHEST_SEED = 999_999_999;
// Node's timers overflow after 24 days.
const LONGEST_SECONDS = 86_400;
const SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]);
const EXIT_BY_SIGNAL = 128;

/** @type {Syntax} */
export const syntax = {
  options: {
    moves: { type: "string" },
    form: { type: "string" },
    seed: { type: "string" },
    "time-limit": { type: "string" },
    base: { type: "string" },
    json: { type: "boolean" },
    csv: { type: "boolean" },
  },
  operands: Number.POSITIVE_INFINITY,
  isFile: (arg) => isSourceFile(arg) && existsSync(arg),
};

/** @param {Given} given */
export async function run(given) {
  const module = compileEngine();
  const engine = new Engine(module);
  const { task, operands, seconds, base, format } = readOptions(given, engine);
  const sources = given.dashes || isCommand(operands) ? undefined : findSources(operands);
  if (!sources && format === "csv") throw new UsageFailure(words.check.csvForSources);
  const setting = { module, task, seconds, interruption: listenForInterruption() };
  /** @param {Mark} mark */
  const reportOf = ({ finding, ...mark }) => {
    const link = finding && linkTo(engine, base, finding.code, finding.view);
    return { ...mark, finding, engine, task, seconds, link };
  };

  try {
    if (sources && (sources.isClass || format === "csv")) {
      return await checkClass(setting, sources, { format, reportOf });
    }
    const mark = await (sources
      ? markSource(setting, sources.files[0], showProgress)
      : markCommand(setting, operands, showProgress));
    if (mark.skipped > 0) say(words.check.skipped(mark.skipped));
    const report = reportOf(mark);
    await printLines(format ? [JSON.stringify(reportAsObject(report))] : reportAsLines(report));
    return hasFailed(mark) ? EXIT.failed : EXIT.done;
  } catch (error) {
    if (!setting.interruption.aborted) throw error;
    say(words.check.interrupted);
    return EXIT_BY_SIGNAL + setting.interruption.reason;
  } finally {
    clearStatus();
  }
}

/** @type {(setting: Setting, sources: ReturnType<typeof findSources>, writing: Writing) => Promise<number>} */
async function checkClass(setting, { files, others }, { format, reportOf }) {
  for (const path of others) say(words.sources.passedOver(path));
  say(words.class.permissions(files.length));
  let status = words.class.progress(0, files.length);
  showStatus(status);
  /** @param {number} done */
  const progress = (done) => {
    status = words.class.progress(done, files.length);
    (process.stderr.isTTY ? showStatus : say)(status);
  };

  const rowOf = rowWriter(files);
  const reports = [];
  if (format === "csv") await print(csvHeader());
  for await (const mark of markClass(setting, files, progress)) {
    const report = reportOf(mark);
    reports.push(report);
    if (format === "csv") await print(reportAsCsv(report));
    else await printLines(format ? [JSON.stringify(reportAsObject(report))] : rowOf(report));
    showStatus(status);
  }
  if (format) for (const line of tallyAsLines(reports)) say(line);
  else await printLines(["", ...tallyAsLines(reports)]);
  if (reports.some(hasFailed)) return EXIT.failed;
  return reports.some(({ trouble }) => trouble) ? EXIT.refused : EXIT.done;
}

/**
 * @param {Given} given
 * @param {Engine} engine
 */
function readOptions(given, engine) {
  const [name, ...operands] = given.operands;
  const puzzle = PUZZLES.get(name);
  if (!puzzle) throw new UsageFailure(words.check.needsPuzzle);
  if (!operands[0]) throw new UsageFailure(words.check.needsProgram(name));
  const moves = wholeOption(given, "moves", engine.call("limits").moves);
  if (puzzle === "gears" && moves !== undefined) throw new UsageFailure(words.check.movesFor2048);
  const formOf = (/** @type {string | undefined} */ text) => FORMS.find((form) => form === text);
  const form = formOf(checkedOption(given, "form", words.check.forms, (text) => !!formOf(text)));
  if (puzzle === "tiles" && form) throw new UsageFailure(words.check.formForGears);
  const [format, second] = ["json", "csv"].filter((flag) => given.flags.has(flag));
  if (second) throw new UsageFailure(words.check.oneFormat);
  const seconds = Math.min(secondsOption(given), LONGEST_SECONDS);
  const seed = wholeOption(given, "seed", HIGHEST_SEED) ?? DEFAULT_SEED;
  const task = { puzzle, limit: moves ?? DEFAULT_VIEW.limit, seed, form };
  return { task, operands, seconds, base: baseOption(given), format };
}

/** The program has its own process group, so Ctrl+C reaches only us. The reason is the signal. */
function listenForInterruption() {
  const controller = new AbortController();
  for (const name of SIGNALS) process.on(name, () => controller.abort(constants.signals[name]));
  return controller.signal;
}

/** @param {Progress} progress */
function showProgress(progress) {
  if (!("count" in progress)) say(words.check[progress.stage]);
  else if (progress.stage === "running") showStatus(words.check.running(progress.count));
  else if (progress.stage !== "skipped") say(words.check.stages[progress.stage](progress.count));
}

/** @param {string[]} lines */
const printLines = (lines) => print(lines.map(printable).join("\n"));
