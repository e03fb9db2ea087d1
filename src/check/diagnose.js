// Names the known mistakes that fit every answer that the program gives.

import { observed } from "../api/debug.js";

/** @import { Observation, Suspect } from "../api/debug.js" */
/** @import { Examiner, Trial } from "./examiner.js" */
/** @import { Tests } from "./hunt.js" */
/** @import { Subject } from "./subject.js" */

/**
 * @typedef {{ kind: "fitted", mistakes: string[], evidence: Observation[] }
 *   | { kind: "unanswered", input: string }
 *   | { kind: "too-deep", mostMoves: number }} Diagnosis
 */

const VARIED_TESTS = 12;
const SMALL_INPUT_LINES = 13;
const MOST_QUESTIONS = 8;

/** @type {(trials: Trial[]) => Observation[]} */
const answersOf = (trials) =>
  trials.flatMap(({ code, outcome }) => (outcome ? [{ code, ask: "x", outcome }] : []));

/** @type {(subject: Subject, answers: Observation[]) => Suspect[]} */
const fitting = ({ engine, anyCode, limit }, answers) =>
  engine.call("debugFit", anyCode, limit, observed(answers))?.mistakes ?? [];

/**
 * @param {Examiner} examiner
 * @param {Trial} counterexample
 * @param {Tests} tests
 * @returns {Promise<Diagnosis>}
 */
export async function diagnose(examiner, counterexample, tests) {
  const { subject } = examiner;
  const mostMoves = subject.engine.call("limits").lessonMoves;
  if (subject.limit > mostMoves) return { kind: "too-deep", mostMoves };

  await examiner.host.report({ stage: "narrowing" });
  const others = () => [...examiner.trials.values()].filter((trial) => trial !== counterexample);
  // The counterexample goes first, since it clears most rules at the least cost.
  const answers = () => answersOf([counterexample, ...others()]);
  let suspects = fitting(subject, answers());
  for (const round of rounds(subject, tests, answers, () => suspects)) {
    if (suspects.length === 0) break;
    for (const code of round) {
      const trial = await examiner.ask(code);
      if (trial && !trial.outcome) return { kind: "unanswered", input: trial.input };
    }
    suspects = fitting(subject, answers());
  }

  // The pack separates best; after it, short codes make a short link.
  /** @param {Trial} trial */
  const rank = ({ code }) => (tests.pack.includes(code) ? 0 : code.length);
  const candidates = answersOf(others().sort((a, b) => rank(a) - rank(b)));
  return {
    kind: "fitted",
    mistakes: suspects.map(({ id }) => id),
    evidence: fewestNeeded(subject, answersOf([counterexample]), candidates, suspects),
  };
}

/**
 * The further tests. Most are there to refute a mistake that an unknown bug only resembles.
 * @param {Subject} subject
 * @param {Tests} tests
 * @param {() => Observation[]} answers
 * @param {() => Suspect[]} suspects
 */
function* rounds(subject, tests, answers, suspects) {
  const { engine, anyCode, limit } = subject;
  yield tests.pack;
  yield tests.small;
  yield tests.random
    .filter((code) => subject.input(code).trimEnd().split("\n").length <= SMALL_INPUT_LINES)
    .slice(0, VARIED_TESTS);
  for (let asked = 0; asked < MOST_QUESTIONS && suspects().length > 1; asked++) {
    const test = engine.call("debugNextTest", anyCode, limit, observed(answers()))?.test;
    // A finished program can be asked for its answer and nothing else.
    if (test?.ask !== "x") break;
    yield [test.code];
  }
  yield suspects().flatMap(
    ({ id, variant }) =>
      engine.call("debugCounterexample", anyCode, limit, id, variant)?.code ?? [],
  );
}

/**
 * A few of the candidates that, with the known answers, leave the same suspects as all of them.
 * @param {Subject} subject
 * @param {Observation[]} known
 * @param {Observation[]} candidates
 * @param {Suspect[]} suspects
 */
function fewestNeeded(subject, known, candidates, suspects) {
  /** @param {Observation[]} some */
  const suffice = (some) =>
    JSON.stringify(fitting(subject, [...known, ...some])) === JSON.stringify(suspects);
  /** @type {Observation[]} */
  const needed = [];
  // The last of the shortest run of candidates that suffices is one that cannot be spared.
  for (let end = candidates.length; end > 0 && !suffice(needed); end--) {
    let tooFew = 0;
    while (end - tooFew > 1) {
      const middle = (tooFew + end) >> 1;
      if (suffice([...needed, ...candidates.slice(0, middle)])) end = middle;
      else tooFew = middle;
    }
    needed.unshift(candidates[end - 1]);
  }
  return needed;
}
