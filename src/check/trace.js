// Looks inside a wrong program: by a trace where the host can make one, or else at what it prints.

import { lookAtBoards } from "./printed.js";
import { traceBoards } from "./trace-boards.js";
import { traceGears } from "./trace-gears.js";

/** @import { Seen } from "../api/printed.js" */
/** @import { Trace, TracedCommand } from "../api/traced.js" */
/** @import { Examiner, Trial } from "./examiner.js" */

/**
 * @param {Examiner} examiner
 * @param {Trial} counterexample
 * @returns {Promise<{ seen?: Seen, tracedCommand?: TracedCommand, trace?: Trace } | undefined>}
 */
export async function lookInside(examiner, counterexample) {
  const { host, subject } = examiner;
  if (subject.puzzle === "gears") return host.trace && traceGears(examiner, counterexample);
  const traced = host.trace && (await traceBoards(examiner, counterexample));
  return traced ?? { seen: await lookAtBoards(examiner, counterexample) };
}
