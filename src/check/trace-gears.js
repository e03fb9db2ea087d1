// Traces a gears program: finds its row of gears, and the first command that leaves it wrong.

import { commandToken, tracedCommand } from "../api/traced.js";
import { recordsOf, traceOf } from "./trace-records.js";

/** @import { Trace, TracedCommand } from "../api/traced.js" */
/** @import { Examiner, Trial } from "./examiner.js" */
/** @import { Record } from "./trace-records.js" */

// No other loop of a program has this many rounds.
const PROBE_COMMANDS = 97;
const PROBES = 3;
const MOST_GEARS = 12;

/** @type {(examiner: Examiner, code: string, watched?: Record) => Promise<(Record & { code: string, verdicts: string })[]>} */
async function judgedOn(examiner, code, watched) {
  const { call } = examiner.subject;
  const { gears, commands } = call("gearsDescribe", code);
  const watch = { gears, commands: commands.length, checkpoint: watched?.checkpoint };
  const records = await recordsOf(examiner, code, watch);
  return records.map((record) => ({
    ...record,
    code,
    ...call("gearsTraced", code, 0, record.text),
  }));
}

/**
 * @param {Examiner} examiner
 * @param {Trial} counterexample
 * @returns {Promise<{ tracedCommand?: TracedCommand, trace: Trace } | undefined>}
 */
export async function traceGears(examiner, { code: failing }) {
  const { call } = examiner.subject;
  const { counted, gears, commands } = call("gearsDescribe", failing);
  const count = Math.min(gears.length, MOST_GEARS);
  const probes = [];
  // A gear is known by its teeth, so they must all differ.
  for (let seed = 1; probes.length < PROBES; seed++) {
    const probe = call("gearsRandom", counted, count, PROBE_COMMANDS, seed);
    if (new Set(probe.gears).size === count) probes.push(probe.code);
  }
  const rightCount = (/** @type {{ verdicts: string }} */ { verdicts }) =>
    verdicts.split("y").length;
  const surveyed = await judgedOn(examiner, probes[0]);
  const [watched] = surveyed.sort((a, b) => rightCount(b) - rightCount(a));
  if (!watched) return undefined;

  const runs = [];
  // A counterexample is mostly blank gears, which would hide their turns.
  const marked = call("gearsMarked", failing).code;
  for (const code of new Set(count === gears.length ? [marked, failing, ...probes] : probes)) {
    runs.push(...(await judgedOn(examiner, code, watched)));
  }
  const trace = traceOf(watched, runs);
  const [own] = runs.filter(({ code }) => code === failing);
  // Where the teeth are right to the end of the counterexample, its score is what is wrong.
  if (own?.whole && !own.verdicts.includes("n")) {
    const token = commandToken(failing, commands.length);
    return { tracedCommand: tracedCommand(call, token), trace: traceOf(watched, []) };
  }
  const wrong = runs.find(({ verdicts }) => verdicts.includes("n"));
  if (!wrong) return undefined;
  const done = wrong.verdicts.indexOf("n");
  const token = commandToken(wrong.code, done, wrong.text.split(",")[done]);
  return { tracedCommand: tracedCommand(call, token), trace };
}
