// Traces a 2048 program: chooses where to watch it, and looks there for the first wrong step.

import { recordsOf, traceOf } from "./trace-records.js";

/** @import { Seen } from "../api/printed.js" */
/** @import { JudgedMoves, Trace } from "../api/traced.js" */
/** @import { Examiner, Trial } from "./examiner.js" */
/** @import { Record } from "./trace-records.js" */

/** @typedef {Record & JudgedMoves} Judged */

// The first is enough for a whole search of five moves, which alone shows what it leaves out.
const [WHOLE_LOOKS, PROBE_LOOKS] = [12_000, 1500];
// Below this, half a move may be legal as often as a whole one is.
const TELLING_PERCENT = 50;
// Callers show more than steps do, so they win when the two are close.
const CALLS_BONUS = 1.25;

/** @type {(examiner: Examiner, code: string, looks: number, watched?: Record) => Promise<Judged[]>} */
async function judgedOn(examiner, code, looks, watched) {
  const { call } = examiner.subject;
  const { cells } = call("tilesDescribe", code);
  const watch = { board: cells, looks, checkpoint: watched?.checkpoint };
  const records = await recordsOf(examiner, code, watch);
  return records.map((record) => ({ ...record, ...call("tilesTraced", code, record.text) }));
}

/** @type {(records: Judged[]) => Judged | undefined} */
function bestOf(records) {
  const merit = (/** @type {Judged} */ { merit, calls }) => merit * (calls ? CALLS_BONUS : 1);
  return records.toSorted((a, b) => merit(b) - merit(a))[0];
}

/**
 * Where few steps are legal anywhere, only the shape can tell: the outermost record comes first.
 * @param {Judged[]} records
 */
function choose(records) {
  const best = bestOf(records.filter(({ legalPercent }) => legalPercent >= TELLING_PERCENT));
  const [outermost] = records;
  return best ?? (outermost?.sure || records.length === 1 ? outermost : undefined);
}

/**
 * @param {Examiner} examiner
 * @param {Trial} counterexample
 * @returns {Promise<{ seen: Seen, trace: Trace } | undefined>}
 */
export async function traceBoards(examiner, { code: failing, meant = "" }) {
  const { call, limit } = examiner.subject;
  const [large, small] = call("tilesPrinted", failing, limit, "", "").probes;
  /** @type {(code: string, record: Record) => Seen | undefined} */
  function seenIn(code, { text, whole }) {
    const answer = code === failing ? meant : "";
    // An answer below the boards says that the search has ended. In words, it is no 1×1 board.
    const { seen } = call("tilesPrinted", code, limit, `${text}answer ${answer}`, answer);
    return seen?.faulty && (whole || !seen.missed) ? seen : undefined;
  }

  let records = await judgedOn(examiner, small, PROBE_LOOKS);
  // A program may crash on the probe, or know only one size.
  if (records.length === 0) records = await judgedOn(examiner, failing, PROBE_LOOKS);
  const watched = choose(records);
  if (!watched) return undefined;

  const runs = [];
  const findings = [];
  for (const code of [failing, small, large]) {
    const looks = code === failing ? WHOLE_LOOKS : PROBE_LOOKS;
    const [run] = await judgedOn(examiner, code, looks, watched);
    if (!run) continue;
    runs.push(run);
    findings.push(seenIn(code, run));
  }
  const wrong =
    findings.find((seen) => seen?.step) ?? findings.find((seen) => seen?.before && seen.got);
  if (wrong) return { seen: wrong, trace: traceOf(watched, wrong.started ? [] : runs) };

  // Every move is right, but one may start from the wrong board.
  const callers = watched.calls ? undefined : bestOf(records.filter(({ calls }) => calls));
  if (callers && callers.legalPercent < 100) {
    const [run] = await judgedOn(examiner, failing, PROBE_LOOKS, callers);
    const seen = [run && seenIn(failing, run), seenIn(small, callers)].find(
      (each) => each?.started,
    );
    if (seen) return { seen, trace: traceOf(callers, []) };
  }
  const seen = findings.find(Boolean);
  return seen && { seen, trace: traceOf(watched, []) };
}
