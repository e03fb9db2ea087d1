// The inquiry chooses each test by the answers before it, but a file must hold them all at once. So
// it is first held with imagined programs, and the file gets the tests that they were asked.
import { observed } from "../../../src/api/debug.js";

/** @import { Observation } from "../../../src/api/debug.js" */
/** @import { Subject } from "../../../src/check/subject.js" */

/** @typedef {(code: string) => number | undefined} Says An imagined program. */

const MOST_ROUNDS = 12;
const MIRRORED_BOARDS = 20;
const MOST_IMAGINED_MOVES = 12;

/**
 * @param {Subject} subject
 * @param {"debugCause" | "debugClues"} question
 * @param {Says} says
 * @param {string[]} tests The first.
 */
export function rehearse({ call, anyCode, limit }, question, says, tests) {
  /** @type {Observation[]} */
  const observations = [];
  for (let round = 0; round < MOST_ROUNDS && (round === 0 || tests.length > 0); round++) {
    for (const code of tests) observations.push({ code, ask: "x", outcome: `${says(code) ?? 0}` });
    tests = call(question, anyCode, limit, observed(observations), false)?.tests ?? [];
  }
  return observations.map(({ code }) => code);
}

/**
 * Programs that fail one board, which brings its mirror images, and ones that make another number
 * of moves, which brings the boards that measure depth.
 * @type {(subject: Subject, pack: string[]) => [Says, string[]][]}
 */
function imaginedTiles({ call, limit }, pack) {
  /** @type {(moves: number, failing?: string) => [Says, string[]]} */
  const program = (moves, failing = pack[0]) => [
    (code) =>
      call("tilesSolve", code, moves).answer * (code !== failing ? 1 : moves > limit ? 2 : 0.5),
    [failing],
  ];
  const counts = Array.from({ length: Math.min(limit + 2, MOST_IMAGINED_MOVES) }, (_, i) => i + 1);
  return [
    ...pack.slice(0, MIRRORED_BOARDS).map((code) => program(limit, code)),
    ...counts.map((moves) => program(moves)),
  ];
}

/**
 * Each known mistake, from its smallest counterexample.
 * @type {(subject: Subject) => [Says, string[]][]}
 */
const imaginedGears = ({ call, anyCode, limit }) =>
  call("debugMistakes", anyCode).mistakes.flatMap(({ id, names }) =>
    names.map((_, variant) => [
      (code) => call("gearsCompare", code, id, variant).steps.at(-1)?.faulty.answer,
      [call("debugCounterexample", anyCode, limit, id, variant)?.code ?? anyCode],
    ]),
  );

/** @type {(subject: Subject, pack: string[]) => string[]} The tests that clues rest on. */
export const clueTests = (subject, pack) =>
  (subject.puzzle === "tiles" ? imaginedTiles : imaginedGears)(subject, pack).flatMap((program) =>
    rehearse(subject, "debugClues", ...program),
  );
