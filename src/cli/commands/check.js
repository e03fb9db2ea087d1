// tiles-and-gears check: tests the student's own program, and says why it is wrong.

import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";
import { DEFAULT_VIEW } from "../../api/link.js";
import { checkProgram } from "../../check/index.js";
import { loadEngine } from "../built/files.js";
import { baseOption, linkTo } from "../built/links.js";
import { runProgram } from "../processes/run.js";
import { findingAsLines, findingAsObject } from "../terminal/check-report.js";
import { secondsOption, wholeOption } from "../terminal/options.js";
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

/** @import { Engine } from "../../api/engine.js" */
/** @import { Progress } from "../../check/examiner.js" */
/** @import { Given, Syntax } from "../terminal/options.js" */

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
    seed: { type: "string" },
    "time-limit": { type: "string" },
    base: { type: "string" },
    json: { type: "boolean" },
  },
  operands: Number.POSITIVE_INFINITY,
};

/** @param {Given} given */
export async function run(given) {
  const engine = loadEngine();
  const { task, command, seconds, base } = readOptions(given, engine);
  const interruption = listenForInterruption();
  let result;
  try {
    result = await checkProgram(engine, task, {
      run: (input) => runProgram({ command, seconds, interruption }, input),
      report: (progress) => report(progress, interruption),
    });
  } catch (error) {
    if (!interruption.aborted) throw error;
    say(words.check.interrupted);
    return EXIT_BY_SIGNAL + interruption.reason;
  } finally {
    clearStatus();
  }

  const { tests, skipped, finding: found } = result;
  const finding = found && {
    ...found,
    link: linkTo(engine, base, found.trial.code, found.view),
    seconds,
  };
  if (skipped > 0) say(words.check.skipped(skipped));
  const summary = { ok: !finding, tests, skipped, seed: task.seed };
  const lines = given.flags.has("json")
    ? [JSON.stringify({ ...summary, ...(finding && findingAsObject(finding)) })]
    : finding
      ? findingAsLines(finding)
      : [words.check.passed(tests)];
  await print(lines.map(printable).join("\n"));
  return finding ? EXIT.failed : EXIT.done;
}

/**
 * @param {Given} given
 * @param {Engine} engine
 */
function readOptions(given, engine) {
  const [name, ...command] = given.operands;
  const puzzle = PUZZLES.get(name);
  if (!puzzle) throw new UsageFailure(words.check.needsPuzzle);
  if (!command[0]) throw new UsageFailure(words.check.needsProgram(name));
  const moves = wholeOption(given, "moves", engine.call("limits").moves);
  if (puzzle === "gears" && moves !== undefined) throw new UsageFailure(words.check.movesFor2048);
  const seconds = Math.min(secondsOption(given), LONGEST_SECONDS);
  const seed = wholeOption(given, "seed", HIGHEST_SEED) ?? DEFAULT_SEED;
  const task = { puzzle, limit: moves ?? DEFAULT_VIEW.limit, seed };
  return { task, command, seconds, base: baseOption(given) };
}

/** The program has its own process group, so Ctrl+C reaches only us. The reason is the signal. */
function listenForInterruption() {
  const controller = new AbortController();
  for (const name of SIGNALS) process.on(name, () => controller.abort(constants.signals[name]));
  return controller.signal;
}

/**
 * @param {Progress} progress
 * @param {AbortSignal} interruption
 */
async function report(progress, interruption) {
  if (!("count" in progress)) say(words.check[progress.stage]);
  else if (progress.stage === "running") showStatus(words.check.running(progress.count));
  // No program runs for a skipped test, so this is the only chance to hear a Ctrl+C.
  else if (progress.stage === "skipped") await setImmediate(undefined, { signal: interruption });
  else say(words.check.stages[progress.stage](progress.count));
}
