// Java's round trip: first a file for the student to run, and then the examination of its output.
import { checkProgram } from "../../../src/check/index.js";
import { runnerWithFiles } from "../../../src/check/sources/files.js";
import { writeFile } from "./file.js";
import { readReport } from "./report.js";
import { planTests, SECONDS } from "./tests.js";

/** @import { Engine } from "../../../src/api/engine.js" */
/** @import { Launch, Launched } from "../../../src/check/sources/files.js" */
/** @import { Order, Reply, Status } from "../types.js" */

/**
 * @param {Engine} engine
 * @param {Order} order
 * @param {(status: Status) => void} report
 * @param {string} harness
 * @returns {Promise<Reply>}
 */
export async function javaReply(engine, order, report, harness = JAVA_HARNESS) {
  report({ stage: "building" });
  const plan = planTests(engine, order.task);
  const written = writeFile(order, plan, harness);
  if (!written) return { kind: "trouble", id: "java-no-main" };
  const { id, files, file } = written;
  if (order.output === undefined) return { kind: "java-file", ...file };

  const records = await readReport(order.output, id);
  if (typeof records === "string") return { kind: "trouble", id: records };
  const [bare, ...tests] = plan.flatMap((series) => series.tests);
  const runs = new Map(tests.map(({ input }, index) => [input, records[index + 1]]));

  const { warnings } = file;
  /** @type {(launch: Launch) => Promise<Launched>} */
  const recall = async ({ input, inFile }) =>
    /** @type {Launched} */ (
      !inFile && files.some(({ use }) => use === "input") ? records[0] : runs.get(input)
    );
  const run = runnerWithFiles(files, recall, (warning) => warnings.push(warning));
  await run(bare.input, SECONDS);
  const prepared = tests.flatMap(({ code, input }) => (code && runs.get(input) ? [code] : []));
  const { tests: count, finding } = await checkProgram(engine, order.task, {
    run: async (input) => runs.get(input) && run(input, SECONDS),
    prepared,
    report,
  });
  // A test that was never in the file has not been skipped.
  const rest = finding ? { finding, seconds: SECONDS } : { skipped: prepared.length - count };
  return { kind: "examined", tests: count, skipped: 0, warnings, ...rest };
}
