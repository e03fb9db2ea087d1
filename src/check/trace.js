// The part of a host that traces. Only such a host imports it, so the page itself does not carry it.

import { traceBoards } from "./trace-boards.js";
import { traceGears } from "./trace-gears.js";

/** @import { Host } from "./examiner.js" */

/** @type {(trace: Host["trace"]) => Pick<Host, "trace" | "followTrace">} */
export const tracing = (trace) => ({
  trace,
  followTrace: (examiner, trial) =>
    (examiner.subject.puzzle === "gears" ? traceGears : traceBoards)(examiner, trial),
});
