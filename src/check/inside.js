// Looks inside a wrong program: by a trace where the host can make one, or else at what it prints.

import { lookAtBoards } from "./printed.js";

/** @import { Seen } from "../api/printed.js" */
/** @import { Trace, TracedCommand } from "../api/traced.js" */
/** @import { Examiner, Trial } from "./examiner.js" */

/** @typedef {{ seen?: Seen, tracedCommand?: TracedCommand, trace?: Trace }} Inside */

/**
 * @param {Examiner} examiner
 * @param {Trial} counterexample
 * @returns {Promise<Inside | undefined>}
 */
export async function lookInside(examiner, counterexample) {
  const traced = await examiner.host.followTrace?.(examiner, counterexample);
  if (traced || examiner.subject.puzzle === "gears") return traced;
  return { seen: await lookAtBoards(examiner, counterexample) };
}
