// Traces a 2048 program: chooses where to watch it, and looks there for the first wrong step.

import { isIllegal } from "./printed.js";
import { recordsOf, traceOf } from "./trace-records.js";

/** @import { Seen } from "../api/printed.js" */
/** @import { JudgedMoves, Trace } from "../api/traced.js" */
/** @import { Examiner, Trial } from "./examiner.js" */
/** @import { Record } from "./trace-records.js" */

/** @typedef {Record & JudgedMoves} Judged */
/** @typedef {{ seen: Seen, trace: Trace }} Shown */

// The first is enough for a whole search of five moves, which alone shows what it leaves out.
const [WHOLE_LOOKS, SURVEY_LOOKS, PROBE_LOOKS] = [12_000, 1500, 700];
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
  return best ?? records.find(({ sure }) => sure);
}

/** @type {(examiner: Examiner, code: string, records: Record[]) => Shown | undefined} */
function unrestored({ subject: { call, limit } }, code, records) {
  for (const record of records) {
    for (const origins of record.origins) {
      const { token } = call("tilesUnrestored", code, limit, record.text, origins);
      if (token) return { seen: call("tilesSeen", token), trace: traceOf(record, []) };
    }
  }
  return undefined;
}

/**
 * @param {Examiner} examiner
 * @param {Trial} counterexample
 * @returns {Promise<Shown | undefined>}
 */
export async function traceBoards(examiner, { code: failing, meant = "" }) {
  const { call, limit } = examiner.subject;
  const [large, small] = call("tilesPrinted", failing, limit, "", "").probes;
  /** @type {(code: string, record?: Record) => Seen | undefined} */
  function seenIn(code, record) {
    if (!record) return undefined;
    const { text, whole } = record;
    const answer = code === failing ? meant : "";
    // An answer below the boards says that the search has ended. In words, it is no 1×1 board.
    const { seen } = call("tilesPrinted", code, limit, `${text}answer ${answer}`, answer);
    // Where a move started is not guessed from the boards, since `unrestored` has seen it.
    return seen?.faulty && !seen.started && (whole || !seen.missed) ? seen : undefined;
  }

  const survey = (/** @type {string} */ code) => judgedOn(examiner, code, SURVEY_LOOKS);
  let records = await survey(small);
  // A board that is not restored would pass for a wrong move, so that is ruled out first.
  const onProbe = unrestored(examiner, small, records);
  if (onProbe) return unrestored(examiner, failing, await survey(failing)) ?? onProbe;
  // A program may crash on the probe, or know only one size.
  const surveyed = records.length > 0 ? small : failing;
  if (surveyed === failing) records = await survey(failing);
  const watched = choose(records);
  if (!watched) return undefined;

  const [own] = await judgedOn(examiner, failing, WHOLE_LOOKS, watched);
  const findings = [seenIn(failing, own), seenIn(surveyed, watched)];
  // On a small board a wrong move can pass for one that is left out, so the survey must agree.
  const seen = findings.find(isIllegal) ? undefined : findings[0];
  if (seen) return { seen, trace: traceOf(watched, []) };

  // Lines and directions are told apart by right moves, which a sparse or tiny board has more of.
  const sparse = call("tilesRandom", 3, 45, 4, 1).code;
  const tiny = call("tilesRandom", 2, 100, 2, 0).code;
  const runs = own ? [own] : [];
  for (const code of [small, sparse, tiny, large]) {
    const [run] = await judgedOn(examiner, code, PROBE_LOOKS, watched);
    if (run) runs.push(run);
    findings.push(seenIn(code, run));
    if (code !== small && findings.some((each) => each?.step)) break;
  }
  const wrong = findings.find((each) => each?.step) ?? findings.find(isIllegal);
  return wrong && { seen: wrong, trace: traceOf(watched, runs) };
}
