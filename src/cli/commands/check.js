// tiles-and-gears check: tests the student's own program, and says why it is wrong.

import { constants } from "node:os";
import { DEFAULT_VIEW } from "../../api/link.js";
import { diagnose } from "../../check/diagnose.js";
import { Examiner } from "../../check/examiner.js";
import { chooseTests, firstFailure, shrink } from "../../check/hunt.js";
import { SUBJECTS } from "../../check/subject.js";
import { loadEngine } from "../built/files.js";
import { baseOption, linkTo } from "../built/links.js";
import { findingAsLines, findingAsObject } from "../terminal/check-report.js";
import { secondsOption, wholeOption } from "../terminal/options.js";
import { clearStatus, EXIT, print, printable, say, UsageFailure } from "../terminal/output.js";
import { words } from "../words/index.js";

/** @import { Engine } from "../../api/engine.js" */
/** @import { View } from "../../api/link.js" */
/** @import { Finding } from "../terminal/check-report.js" */
/** @import { Given, Syntax } from "../terminal/options.js" */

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
  const { subject, command, seconds, seed, base } = readOptions(given, loadEngine());
  const interruption = listenForInterruption();
  const examiner = new Examiner(subject, { command, seconds, interruption });
  let finding;
  try {
    finding = await examine(examiner, seed, base);
  } catch (error) {
    if (!interruption.aborted) throw error;
    say(words.check.interrupted);
    return EXIT_BY_SIGNAL + interruption.reason;
  } finally {
    clearStatus();
  }

  const [tests, skipped] = [examiner.trials.size, examiner.skipped.size];
  if (skipped > 0) say(words.check.skipped(skipped));
  const summary = { ok: !finding, tests, skipped, seed };
  const lines = given.flags.has("json")
    ? [JSON.stringify({ ...summary, ...(finding && findingAsObject(finding)) })]
    : finding
      ? findingAsLines(finding)
      : [words.check.passed(tests)];
  print(lines.map(printable).join("\n"));
  return finding ? EXIT.failed : EXIT.done;
}

/**
 * @param {Given} given
 * @param {Engine} engine
 */
function readOptions(given, engine) {
  const [puzzle, ...command] = given.operands;
  const subjectOf = SUBJECTS.get(puzzle);
  if (!subjectOf) throw new UsageFailure(words.check.needsPuzzle);
  if (!command[0]) throw new UsageFailure(words.check.needsProgram(puzzle));
  const moves = wholeOption(given, "moves", engine.call("limits").moves);
  if (puzzle === "gears" && moves !== undefined) throw new UsageFailure(words.check.movesFor2048);
  return {
    subject: subjectOf(engine, moves ?? DEFAULT_VIEW.limit),
    command,
    seconds: Math.min(secondsOption(given), LONGEST_SECONDS),
    seed: wholeOption(given, "seed", HIGHEST_SEED) ?? DEFAULT_SEED,
    base: baseOption(given),
  };
}

/** The program has its own process group, so Ctrl+C reaches only us. The reason is the signal. */
function listenForInterruption() {
  const controller = new AbortController();
  for (const name of SIGNALS) process.on(name, () => controller.abort(constants.signals[name]));
  return controller.signal;
}

/**
 * @param {Examiner} examiner
 * @param {number} seed
 * @param {string | URL} base
 * @returns {Promise<Finding | undefined>}
 */
async function examine(examiner, seed, base) {
  const { subject, program } = examiner;
  const tests = chooseTests(subject, seed);
  const failure = await firstFailure(examiner, tests);
  if (!failure) return undefined;

  let trial = await shrink(examiner, failure);
  if (trial.outcome && examiner.ignoresInput()) trial = { ...trial, fault: "input-unread" };
  const diagnosis =
    trial.fault === "wrong-answer" ? await diagnose(examiner, trial, tests, seed) : undefined;
  /** @type {Partial<View>} */
  const view =
    diagnosis?.kind === "fitted"
      ? { mode: "debug", printed: trial.outcome, tests: diagnosis.evidence }
      : { mode: "solve" };
  const link = linkTo(subject.engine, base, trial.code, { ...view, limit: subject.limit });
  return { trial, diagnosis, link, seconds: program.seconds };
}
