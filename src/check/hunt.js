// Finds a test that the program fails, and makes it as small as it can.

import { timeLimit } from "../api/engine.js";
import { failed } from "./examiner.js";

/** @import { Examiner, FailedTrial } from "./examiner.js" */
/** @import { Subject } from "./subject.js" */

/** @typedef {{ pack: string[], edges: string[], random: string[], small: string[] }} Tests */

const RANDOM_TESTS = 60;
const SMALL_TESTS = 24;
const MOST_SHRINKING_RUNS = 400;
const SHRINKING_MS = 30_000;

/** @type {(subject: Subject, seed: number) => Tests} */
export function chooseTests({ engine, anyCode, limit }, seed) {
  const modelled = Math.min(limit, engine.call("limits").lessonMoves);
  const { edgeCount, tests } = engine.call("debugHardTests", anyCode, RANDOM_TESTS, seed);
  return {
    pack: engine.call("debugPack", anyCode, modelled)?.tests ?? [],
    edges: tests.slice(0, edgeCount),
    random: tests.slice(edgeCount),
    small: engine.call("debugSmallTests", anyCode, SMALL_TESTS, seed).tests,
  };
}

/** @type {(examiner: Examiner, tests: Tests) => Promise<FailedTrial | undefined>} */
export async function firstFailure(examiner, tests) {
  for (const stage of /** @type {const} */ (["pack", "edges", "random"])) {
    await examiner.host.report({ stage, count: tests[stage].length });
    for (const code of tests[stage]) {
      const trial = await examiner.ask(code);
      if (failed(trial)) return trial;
    }
  }
  return undefined;
}

/**
 * Runs the simpler tests that the engine proposes, until it has none left or the budget is spent.
 * @param {Examiner} examiner
 * @param {FailedTrial} failure
 */
export async function shrink(examiner, failure) {
  // Every step would take the whole time limit.
  if (failure.run.stopped) return failure;
  await examiner.host.report({ stage: "shrinking" });
  const lastRun = examiner.trials.size + MOST_SHRINKING_RUNS;
  const timeIsUp = timeLimit(SHRINKING_MS);
  let smallest = failure;
  let verdicts = "";
  while (examiner.trials.size < lastRun && !timeIsUp()) {
    const { code } = examiner.subject.engine.call("debugShrink", failure.code, verdicts);
    if (!code) break;
    const trial = await examiner.ask(code);
    const failsAlike = failed(trial) && trial.fault === failure.fault;
    if (failsAlike) smallest = trial;
    verdicts += failsAlike ? "y" : "n";
  }
  return smallest;
}
