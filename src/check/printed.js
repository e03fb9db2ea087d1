// Looks for the first wrong step in the boards that a 2048 program prints.

import { judge } from "./judge.js";

/** @import { Seen } from "../api/printed.js" */
/** @import { Examiner, Trial } from "./examiner.js" */

/** @type {(seen?: Seen) => unknown} */
export const isIllegal = (seen) => seen?.before && seen.got;

/** @type {(examiner: Examiner, code: string) => Promise<Seen | undefined>} */
async function seenOn({ subject, host }, code) {
  const run = await host.run(subject.input(code));
  if (!run) return undefined;
  const outcome = judge(run, [0]).meant ?? "";
  const [errors, output] = [run.stderrStart ?? "", run.stdout].map((text) =>
    subject.call("tilesPrinted", code, subject.limit, text, outcome),
  );
  return (errors.boards >= output.boards ? errors : output).seen;
}

/**
 * A counterexample is often too small to show the step, so boards that show any fault follow it.
 * @param {Examiner} examiner
 * @param {Trial} counterexample
 */
export async function lookAtBoards(examiner, counterexample) {
  const { call, limit } = examiner.subject;
  const trials = [...examiner.trials.values()];
  if (trials.every(({ run, outcome }) => outcome && run.stderr === "")) return undefined;
  const { probes } = call("tilesPrinted", counterexample.code, limit, "", "");
  /** @type {Seen[]} */
  const findings = [];
  for (const code of [counterexample.code, ...probes]) {
    const seen = await seenOn(examiner, code);
    if (seen?.step) return seen;
    if (seen) findings.push(seen);
  }
  // An illegal board comes first: on a small board, it can pass for a move that is left out.
  return findings.find(isIllegal) ?? findings.find(({ faulty }) => faulty) ?? findings[0];
}
