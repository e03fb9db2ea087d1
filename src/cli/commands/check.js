// tiles-and-gears check: tests a student's program, or a whole class's, and says why it is wrong.

import { setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism, constants } from "node:os";
import { Engine } from "../../api/engine.js";
import { FORMS } from "../../api/forms.js";
import { DEFAULT_VIEW } from "../../api/link.js";
import { compileEngine } from "../built/files.js";
import { baseOption, linkTo } from "../built/links.js";
import { hasFailed, markCommand, markSource } from "../marking/mark.js";
import { findSources, isCommand, isSourceFile } from "../sources/find.js";
import { checkedOption, secondsOption, wholeOption } from "../terminal/options.js";
import { clearStatus, EXIT, say, showStatus, UsageFailure } from "../terminal/output.js";
import { words } from "../words/index.js";

/** @import { Progress } from "../../check/examiner.js" */
/** @import { Mark } from "../marking/mark.js" */
/** @import { Given, Syntax } from "../terminal/options.js" */

/** @type {Map<string, import("../../api/types.js").Puzzle>} */
const PUZZLES = new Map([
  ["2048", "tiles"],
  ["gears", "gears"],
]);
const DEFAULT_SEED = 1;
const HIGHEST_SEED = 999_999_999;
const MOST_JOBS = 256;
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
    jobs: { type: "string" },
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
  const { task, operands, seconds, jobs, base, format } = readOptions(given, engine);
  const sources = given.dashes || isCommand(operands) ? undefined : findSources(operands);
  if (!sources && format === "csv") throw new UsageFailure(words.check.csvForSources);
  const setting = { module, task, seconds, jobs, interruption: listenForInterruption() };
  /** @param {Mark} mark */
  const reportOf = ({ finding, ...mark }) => {
    const link = finding && linkTo(engine, base, finding.code, finding.view);
    return { ...mark, finding, engine, task, seconds, link };
  };

  try {
    if (sources && (sources.isClass || format === "csv")) {
      const { checkClass } = await import("./check-class.js");
      return await checkClass(setting, sources, { format, reportOf });
    }
    // The reports take as long to load as the check takes to start, so both go on at once.
    const [mark, { printReport }] = await Promise.all([
      sources
        ? markSource(setting, sources.files[0], showProgress)
        : markCommand(setting, operands, showProgress),
      import("../reports/print.js"),
    ]);
    if (mark.skipped > 0) say(words.check.skipped(mark.skipped));
    await printReport(reportOf(mark), format);
    return hasFailed(mark) ? EXIT.failed : EXIT.done;
  } catch (error) {
    if (!setting.interruption.aborted) throw error;
    say(words.check.interrupted);
    return EXIT_BY_SIGNAL + setting.interruption.reason;
  } finally {
    clearStatus();
  }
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
  const jobs = wholeOption(given, "jobs", MOST_JOBS, 1) ?? availableParallelism();
  const task = { puzzle, limit: moves ?? DEFAULT_VIEW.limit, seed, form };
  return { task, operands, seconds, jobs, base: baseOption(given), format };
}

/** The program has its own process group, so Ctrl+C reaches only us. The reason is the signal. */
function listenForInterruption() {
  const controller = new AbortController();
  for (const name of SIGNALS) process.on(name, () => controller.abort(constants.signals[name]));
  // Every run and every folder in hand listens for the end, so that it can clear up.
  setMaxListeners(0, controller.signal, process);
  return controller.signal;
}

/** @param {Progress} progress */
function showProgress(progress) {
  if (!("count" in progress)) say(words.check[progress.stage]);
  else if (progress.stage === "running") showStatus(words.check.running(progress.count));
  else say(words.check.stages[progress.stage](progress.count));
}
