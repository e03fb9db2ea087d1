// Finds a test that the program fails, and makes it as small as it can.

import { timeLimit } from "../api/engine.js";
import { say } from "../cli/terminal/output.js";
import { words } from "../cli/words/index.js";
import { failed } from "./examiner.js";

/** @import { Examiner, FailedTrial } from "./examiner.js" */
/** @import { Subject } from "./subject.js" */

/** @typedef {{ pack: string[], edges: string[], random: string[] }} Tests */

const RANDOM_TESTS = 60;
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
  };
}

/** @type {(examiner: Examiner, tests: Tests) => Promise<FailedTrial | undefined>} */
export async function firstFailure(examiner, tests) {
  for (const stage of /** @type {const} */ (["pack", "edges", "random"])) {
    say(words.check.stages[stage](tests[stage].length));
    for (const code of tests[stage]) {
      const trial = await examiner.ask(code);
      if (failed(trial)) return trial;
    }
  }
  return undefined;
}

/**
 * Takes every simpler test that fails in the same way, until none does or the budget is spent.
 * @param {Examiner} examiner
 * @param {FailedTrial} failure
 */
export async function shrink(examiner, failure) {
  // Every step would take the whole time limit.
  if (failure.run.stopped) return failure;
  say(words.check.shrinking);
  const lastRun = examiner.trials.size + MOST_SHRINKING_RUNS;
  const timeIsUp = timeLimit(SHRINKING_MS);
  let smallest = failure;
  let way = 0;
  let improved = false;
  while (examiner.trials.size < lastRun && !timeIsUp()) {
    const simpler = examiner.subject.engine.call("debugSimpler", smallest.code, way);
    if (simpler.code === undefined) {
      if (!improved) break;
      [way, improved] = [0, false];
      continue;
    }
    const trial = await examiner.ask(simpler.code);
    if (failed(trial) && trial.fault === failure.fault) {
      // After a cut the bold ways are worth another try; after a small change they can wait.
      way = trial.code.length < smallest.code.length ? 0 : simpler.way;
      [smallest, improved] = [trial, true];
    } else {
      way = simpler.way + 1;
    }
  }
  return smallest;
}
