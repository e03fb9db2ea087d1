// Java's round trip: first a file for the student to run, and then the examination of its output.
import { runnerWithFiles } from "../../../src/check/sources/files.js";
import { writeFile } from "./file.js";
import { replay } from "./replay.js";
import { readReport } from "./report.js";
import { planTests, SECONDS } from "./tests.js";

/** @import { Engine } from "../../../src/api/engine.js" */
/** @import { Launch, Launched } from "../../../src/check/sources/files.js" */
/** @import { Order, Reply, Status } from "../contract/types.js" */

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
  const { id, files, readsFile, file } = written;
  if (order.output === undefined) return { kind: "java-file", ...file };

  const records = await readReport(order.output, id);
  if (typeof records === "string") return { kind: "trouble", id: records };
  const tests = plan.flatMap((series) => series.tests);
  const { warnings } = file;
  // The last run repeats the first without the input file, to show whether the program needs it.
  const recall = async (/** @type {Launch} */ { inFile }) =>
    /** @type {Launched} */ (records.at(readsFile && !inFile ? -1 : 0));
  await runnerWithFiles(files, recall, (warning) => warnings.push(warning))("", SECONDS);

  const made = tests.slice(0, -1).map((test, index) => {
    const run = records[index];
    return { ...test, run: run && { ...run, readInput: run.readInput || readsFile } };
  });
  const result = await replay(engine, order.task, made, report);
  return { kind: "examined", ...result, warnings, ...(result.finding && { seconds: SECONDS }) };
}
