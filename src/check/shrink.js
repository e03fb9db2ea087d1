// Makes a failing test as small as it can.

import { timeLimit } from "../api/engine.js";

/** @import { Examiner, FailedTrial, Fails } from "./examiner.js" */

const MOST_SHRINKING_RUNS = 400;
const SHRINKING_MS = 30_000;

/**
 * Runs the simpler tests that the engine proposes, until it has none left or the budget is spent.
 * @param {Examiner} examiner
 * @param {FailedTrial} failure
 * @param {Fails} failsAlike
 * @param {number} [patience] How many simpler tests may pass in a row, before it gives up.
 */
export async function shrink(examiner, failure, failsAlike, patience = Infinity) {
  const { prepared } = examiner.host;
  if (prepared) {
    for (const code of prepared) await examiner.ask(code);
    return prepared.map((code) => examiner.trials.get(code)).find(failsAlike) ?? failure;
  }
  // Every step would take the whole time limit, or a new runtime.
  if (failure.run.stopped || failure.run.spent) return failure;
  await examiner.host.report({ stage: "shrinking" });
  const lastRun = examiner.trials.size + MOST_SHRINKING_RUNS;
  const timeIsUp = timeLimit(SHRINKING_MS);
  let smallest = failure;
  let verdicts = "";
  const passedInARow = () => verdicts.length - 1 - verdicts.lastIndexOf("y");
  while (examiner.trials.size < lastRun && passedInARow() < patience && !timeIsUp()) {
    const { code } = examiner.subject.call("debugShrink", failure.code, verdicts);
    if (!code) break;
    const trial = await examiner.ask(code);
    if (failsAlike(trial)) smallest = trial;
    verdicts += smallest === trial ? "y" : "n";
  }
  return smallest;
}
