// Finds a test that the program fails.

import { observed } from "../api/debug.js";
import { observationsOf } from "./diagnose.js";

/** @import { Examiner, FailedTrial, Fails, Stage } from "./examiner.js" */
/** @import { Subject } from "./subject.js" */

const SAMPLES = 12;
const JUDGE_MOVES = 5;

/**
 * The most tests in the pack, and the number of random ones. A test that gets no answer rules
 * nothing out, so the pack could go on for ever.
 * @param {Subject} subject
 */
function amountsFor({ puzzle, limit, form }) {
  // The boards are tuned for this limit, and a score shows a fault far more often than a count does.
  if (puzzle === "tiles" && limit === JUDGE_MOVES) return { pack: 19, random: 14 };
  if (puzzle === "gears" && form !== "count") return { pack: 12, random: 16 };
  return { pack: 36, random: 60 };
}

/**
 * The stages after the pack. Large tests come last, since they are slow to run and to shrink.
 * @param {Subject} subject
 * @returns {[Stage, string[]][]}
 */
export function hardTests(subject) {
  const { call, anyCode, seed } = subject;
  const reply = call("debugHardTests", anyCode, amountsFor(subject).random, seed);
  const { edgeCount, largeCount, tests } = reply;
  return [
    ["edges", tests.slice(0, edgeCount - largeCount)],
    ["random", tests.slice(edgeCount)],
    ["large", tests.slice(edgeCount - largeCount, edgeCount)],
  ];
}

/**
 * Each stage is chosen once the one before it has been passed.
 * @param {Examiner} examiner
 * @returns {Generator<[Stage, string[]]>}
 */
function* stages(examiner) {
  const { call, anyCode, limit } = examiner.subject;
  const pack = () =>
    call("debugCause", anyCode, limit, observed(observationsOf(examiner)), false)?.tests ?? [];
  for (let room = amountsFor(examiner.subject).pack; room > 0; ) {
    const tests = pack().slice(0, room);
    if (tests.length === 0) break;
    room -= tests.length;
    yield ["pack", tests];
  }
  yield* hardTests(examiner.subject);
  yield ["random", examiner.host.prepared ?? []];
}

/** @type {(examiner: Examiner, fails: Fails) => Promise<FailedTrial | undefined>} */
export async function firstFailure(examiner, fails) {
  const known = [...examiner.trials.values()].find(fails);
  if (known) return known;
  let reported = "";
  for (const [stage, tests] of stages(examiner)) {
    if (tests.length === 0) continue;
    if (stage !== reported) await examiner.host.report({ stage, count: tests.length });
    reported = stage;
    const trial = await examiner.askUntil(tests, fails);
    if (fails(trial)) return trial;
  }
  return undefined;
}

/**
 * Whether a program that prints more than its answer prints the answer first, as above a timing.
 * @param {Examiner} examiner
 */
export async function answersFirst(examiner) {
  const { call, anyCode, seed } = examiner.subject;
  let lead = 0;
  for (const code of call("debugSmallTests", anyCode, SAMPLES, seed).tests) {
    const trial = await examiner.ask(code);
    if (!trial || trial.run.stopped) break;
    const right = String(trial.expected);
    lead += Number(trial.first === right) - Number(trial.meant === right);
  }
  return lead > 0;
}
