// Puts the runs that the Java file made through the same check as any program's. Whatever else the
// check asks for is declined, so it may ask in any order, and never hears of a run that was not made.
import { checkProgram } from "../../../src/check/index.js";

/** @import { Engine } from "../../../src/api/engine.js" */
/** @import { Run } from "../../../src/check/judge.js" */
/** @import { Task } from "../../../src/check/subject.js" */
/** @import { Status } from "../contract/types.js" */
/** @import { Test } from "./tests.js" */

/**
 * @param {Engine} engine
 * @param {Task} task
 * @param {(Test & { run?: Run })[]} tests
 * @param {(status: Status) => void} report
 */
export async function replay(engine, task, tests, report) {
  const runs = new Map(tests.map(({ input, run }) => [input, run]));
  const prepared = tests.flatMap(({ code, run }) => (code && run ? [code] : []));
  const run = async (/** @type {string} */ input) => runs.get(input);
  const { tests: count, finding } = await checkProgram(engine, task, { run, prepared, report });
  // Only the first boards came back. They can show a wrong one, but not that any is missing.
  if (finding?.diagnosis?.kind === "fitted" && !finding.diagnosis.seen?.got) {
    finding.diagnosis.seen = undefined;
    finding.view.seen = "";
  }
  // A test that was never in the file has not been skipped.
  return { tests: count, skipped: finding ? 0 : prepared.length - count, finding };
}
