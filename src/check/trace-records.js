// What both puzzles need of a trace: its records, and the lines that go with wrong steps.

/** @import { Trace } from "../api/traced.js" */
/** @import { Examiner } from "./examiner.js" */

/**
 * What to look for. Without a checkpoint it is a survey: every place and variable is tried.
 * @typedef {({ board: number[], looks: number } | { gears: string[], commands: number })
 *   & { checkpoint?: unknown }} Watch `looks` is how often variables are read before the run is cut.
 */

/**
 * What one checkpoint saw in one run.
 * @typedef {object} Record
 * @property {unknown} checkpoint Only the tracer reads it.
 * @property {string} variable
 * @property {string} function
 * @property {number} line
 * @property {string} text For `tilesTraced` or `gearsTraced`.
 * @property {string[]} origins For `tilesUnrestored`: one for each variable that a move may start from.
 * @property {(number[] | null)[]} lines Those that ran in each step; null for a repeated step.
 * @property {boolean} whole Whether it has every step of a run that came to its end.
 * @property {boolean} [calls] 2048: whether parents are callers, and not the boards moved from.
 * @property {boolean} [sure] 2048: whether its shape is that of a search, legal moves or not.
 */

const MOST_RECORDS = 12;
const LONGEST_REPLY = 2 ** 22;
const MOST_LINES = 10_000;
const MOST_LIKELY = 5;
// More lines than this that are as likely as each other say nothing.
const MOST_TIED = 12;

/** @type {(line: unknown) => boolean} */
const isLine = (line) => Number.isInteger(line) && Number(line) > 0 && Number(line) < MOST_LINES;
/** @type {(name: unknown) => boolean} */
const isName = (name) => typeof name === "string" && name.length < 200;
/** @type {(text: unknown) => boolean} */
const isText = (text) => typeof text === "string" && /^[\w ,\n-]*$/.test(text);

/** @type {(record: any) => boolean} */
const isRecord = (record) =>
  isName(record.variable) &&
  isName(record.function) &&
  isLine(record.line) &&
  isText(record.text) &&
  record.origins.every(isText) &&
  record.origins.length <= MOST_RECORDS &&
  record.lines.every((/** @type {any} */ lines) => lines === null || lines.every(isLine));

/**
 * The student's program can forge the reply, so anything amiss counts as no record.
 * @type {(examiner: Examiner, code: string, watch: Watch) => Promise<Record[]>}
 */
export async function recordsOf({ host, subject }, code, watch) {
  const reply = Object(await host.trace?.(subject.input(code), watch)).records;
  if (typeof reply !== "string" || reply.length > LONGEST_REPLY) return [];
  try {
    const records = JSON.parse(reply).slice(0, MOST_RECORDS);
    return records.every(isRecord) ? records : [];
  } catch {
    return [];
  }
}

/**
 * Ranks lines by Ochiai's measure: a likely line runs in many wrong steps and in few right ones.
 * @param {Record} watched
 * @param {{ lines: Record["lines"], verdicts: string }[]} runs
 * @returns {Trace}
 */
export function traceOf(watched, runs) {
  /** @type {Map<number, { wrong: number, all: number }>} */
  const counts = new Map();
  for (const { lines, verdicts } of runs) {
    for (const [step, verdict] of [...verdicts].entries()) {
      for (const line of (verdict !== "-" && lines[step]) || []) {
        const { wrong = 0, all = 0 } = counts.get(line) ?? {};
        counts.set(line, { wrong: wrong + Number(verdict === "n"), all: all + 1 });
      }
    }
  }
  // The measure also divides by the root of all wrong steps, which changes no rank.
  const ranked = [...counts]
    .map(([line, { wrong, all }]) => ({ line, score: wrong / Math.sqrt(all) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || b.line - a.line);
  const tied = ranked.filter(({ score }) => score === ranked[0].score).length;
  return {
    variable: watched.variable,
    function: watched.function,
    line: watched.line,
    likely: tied > MOST_TIED ? [] : ranked.slice(0, MOST_LIKELY).map(({ line }) => line),
  };
}
