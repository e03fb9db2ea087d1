// Chooses the tests before any answer is known. The same task always gives the same tests.
import { FORMS } from "../../../src/api/forms.js";
import { casesTogether, samples } from "../../../src/check/gear-forms.js";
import { hardTests } from "../../../src/check/hunt.js";
import { subjectOf } from "../../../src/check/subject.js";
import { clueTests, rehearse } from "./rehearse.js";

/** @import { Engine } from "../../../src/api/engine.js" */
/** @import { Task } from "../../../src/check/subject.js" */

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
const CHECKSUM_DIGITS = 7;
const SMALL_TESTS = { tiles: { drawn: 210, kept: 150 }, gears: { drawn: 60, kept: 60 } };

/** @type {(code: string) => number} A code grows with its puzzle, and writes a blank as 0. */
const bulk = (code) =>
  code.length * 1000 + code.slice(0, -CHECKSUM_DIGITS).replaceAll("0", "").length;

/** @type {(codes: string[]) => string[]} */
const bySize = (codes) => [...new Set(codes)].sort((a, b) => bulk(a) - bulk(b));

/** @type {(engine: Engine, task: Task) => Series[]} The first is the main one. */
export function planTests(engine, task) {
  const subject = subjectOf(engine, task);
  const { call, anyCode, limit, input, puzzle, form = "four" } = subject;
  const pack = rehearse(subject, "debugCause", subject.answer, []);
  const needed = [...pack, ...hardTests(subject).flatMap(([, tests]) => tests)];
  const { drawn, kept } = SMALL_TESTS[puzzle];
  const small = bySize(call("debugSmallTests", anyCode, drawn, 0).tests).slice(0, kept);
  const further = [...small, ...clueTests(subject, pack)];
  const probes = puzzle === "tiles" ? call("tilesPrinted", anyCode, limit, "", "").probes : [];

  const main = bySize([...needed, ...further, ...probes]).map((code) => {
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
    {
      seconds: SECONDS,
      spareSeconds: SPARE_SECONDS,
      tests: [...main, ...aside(together.map(({ input }) => input)).tests],
    },
    ...otherForms,
    aside([main[0].input], "-"),
  ];
}
