// Chooses the tests before any answer is known. The same task always gives the same tests.
import { FORMS } from "../../../src/api/forms.js";
import { casesTogether, samples } from "../../../src/check/gear-forms.js";
import { inquire } from "../../../src/check/inquiry.js";
import { subjectOf } from "../../../src/check/subject.js";

/** @import { Engine } from "../../../src/api/engine.js" */
/** @import { Subject, Task } from "../../../src/check/subject.js" */

/**
 * @typedef {object} Test
 * @property {"!" | "+" | "*" | "-"} role It is always run; it is left out if the program is slow;
 *   its printed boards are wanted; or it is run without the input file.
 * @property {string} input
 * @property {string} [code]
 */

/**
 * @typedef {object} Series
 * @property {number} seconds The time for one run.
 * @property {number} spareSeconds What runs that end badly may take, before the rest are left out.
 * @property {Test[]} tests
 */

export const SECONDS = 10;
const ASIDE_SECONDS = 2;
const SPARE_SECONDS = 3;
const RANDOM_TESTS = 60;
const SMALL_TESTS = 200;
const MOST_ROUNDS = 12;

/**
 * The tests that the inquiry puts to an imagined program.
 * @param {Subject} subject
 * @param {string[]} first
 * @param {(code: string, right: number) => number} says
 */
function rehearse({ call, anyCode, limit, answer }, first, says) {
  /** @type {import("../../../src/api/debug.js").Observation[]} */
  const observations = [];
  for (let round = 0, tests = first; round < MOST_ROUNDS; round++) {
    for (const code of tests) {
      observations.push({ code, ask: "x", outcome: `${says(code, answer(code) ?? 0)}` });
    }
    tests = inquire(call, { anyCode, limit, byHand: false }, observations)?.tests ?? [];
    if (tests.length === 0) break;
  }
  return observations.map(({ code }) => code);
}

/** @type {(engine: Engine, task: Task) => Series[]} The second is the main one. */
export function planTests(engine, task) {
  const subject = subjectOf(engine, task);
  const { call, anyCode, limit, seed, input, puzzle, form = "four" } = subject;
  const pack = rehearse(subject, [], (_, right) => right);
  const needed = [...pack, ...call("debugHardTests", anyCode, RANDOM_TESTS, seed).tests];
  const further = call("debugSmallTests", anyCode, SMALL_TESTS, 0).tests;
  const probes = puzzle === "tiles" ? call("tilesPrinted", anyCode, limit, "", "").probes : [];

  /** @type {(code: string) => number} */
  const bulk = (code) => code.length * 1000 + code.slice(0, -6).replaceAll("0", "").length;
  const main = [...new Set([...needed, ...further, ...probes])]
    .sort((a, b) => bulk(a) - bulk(b))
    .map((code) => {
      const role = probes.includes(code) ? "*" : needed.includes(code) ? "!" : "+";
      return /** @type {Required<Test>} */ ({ role, input: input(code), code });
    });

  /** @type {(inputs: string[], role?: Test["role"]) => Series} */
  const aside = (inputs, role = "!") => ({
    seconds: ASIDE_SECONDS,
    spareSeconds: 0,
    tests: inputs.map((input) => ({ role, input })),
  });
  const together = form === "swea" ? casesTogether(subject, main) : [];
  const otherForms = FORMS.filter((each) => puzzle === "gears" && each !== form).map((form) => {
    const other = subjectOf(engine, { ...task, form });
    return aside(samples(other).map(other.input));
  });
  return [
    aside([main[0].input], "-"),
    {
      seconds: SECONDS,
      spareSeconds: SPARE_SECONDS,
      tests: [...main, ...aside(together.map(({ input }) => input)).tests],
    },
    ...otherForms,
  ];
}
