// Builds a program in the sandbox, and puts it through the same check as the command does.
import { checkProgram } from "../../src/check/index.js";
import { launchOf, runnerWithFiles } from "../../src/check/sources/files.js";
import { tracing } from "../../src/check/trace.js";

/** @import { Engine } from "../../src/api/engine.js" */
/** @import { Sandbox } from "./sandbox/index.js" */
/** @import { Examination, Order, Status } from "./contract/types.js" */

const LEAST_SECONDS = 5;
const MOST_SECONDS = 30;
const CHARACTERS_A_SECOND = 25;

/**
 * An endless loop nearly always shows on a small test, and nobody should wait long to hear of it.
 * A large test needs more time here than on the judge.
 * @type {(input: string, order: Order) => number}
 */
function secondsFor(input, { task: { puzzle, limit } }) {
  const deepSearch = puzzle === "tiles" && limit > 5 ? LEAST_SECONDS : 0;
  const seconds = LEAST_SECONDS + deepSearch + Math.floor(input.length / CHARACTERS_A_SECOND);
  return Math.min(seconds, MOST_SECONDS);
}

/**
 * @param {Engine} engine
 * @param {Sandbox} sandbox
 * @param {Order} order
 * @param {(status: Status) => void} report
 * @returns {Promise<Examination>}
 */
export async function examine(engine, sandbox, order, report) {
  const { language, source, task } = order;
  const building = () => report({ stage: "building" });
  const built = await sandbox.build({ language, source }, building);
  const { files, warnings, refusal, caveat } = built;
  if (refusal) return { kind: "examined", tests: 0, skipped: 0, warnings, refusal };

  const run = runnerWithFiles(files, sandbox.run, (warning) => warnings.push(warning));
  /** @type {(input: string, watch: unknown) => Promise<unknown>} */
  function trace(input, watch) {
    report({ stage: "tracing" });
    return sandbox.trace({ ...launchOf(files, input, secondsFor(input, order)), watch });
  }
  const result = await checkProgram(engine, task, {
    run: (input) => run(input, secondsFor(input, order)),
    report,
    ...(language === "python" && tracing(trace)),
  });
  const { finding } = result;
  const ofFailure = finding && { caveat, seconds: secondsFor(finding.trial.input, order) };
  return { kind: "examined", ...result, warnings, ...ofFailure };
}
