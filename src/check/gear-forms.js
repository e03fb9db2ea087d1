// What only the gears need: their three forms of input, one of which holds several cases.

import { FORMS, sweaInput } from "../api/forms.js";
import { Examiner } from "./examiner.js";
import { judge } from "./judge.js";
import { subjectOf } from "./subject.js";

/** @import { Engine } from "../api/engine.js" */
/** @import { Form } from "../api/forms.js" */
/** @import { FailedTrial, Trial } from "./examiner.js" */

const SAMPLES = 6;

/** @param {Examiner} examiner */
function samples({ subject: { call, anyCode } }) {
  return call("debugSmallTests", anyCode, SAMPLES, 0).tests;
}

/**
 * A program that reads nonsense often prints 0, so that answer shows nothing.
 * @param {Trial | undefined} trial
 */
const isPlainlyRight = (trial) => trial?.expected !== 0 && trial?.meant === String(trial?.expected);

/** @param {Examiner} examiner */
async function everRight(examiner) {
  for (const code of samples(examiner)) {
    const trials = [...examiner.trials.values()];
    if (trials.some(isPlainlyRight)) return true;
    if (trials.some(({ run }) => run.stopped)) return false;
    await examiner.ask(code);
  }
  return false;
}

/** @param {Examiner} examiner */
async function takesForm(examiner) {
  for (const code of samples(examiner)) {
    const trial = await examiner.ask(code);
    // No other form numbers its answers.
    if (examiner.subject.form === "swea" && trial?.outcome) return true;
    if (!trial || trial.meant !== String(trial.expected)) return false;
  }
  return true;
}

/**
 * The form that a program turns out to be written for, if it is never right in the one asked for.
 * @param {Engine} engine
 * @param {Examiner} examiner
 * @returns {Promise<Form | undefined>}
 */
export async function otherForm(engine, examiner) {
  const { subject, host } = examiner;
  if (subject.puzzle !== "gears" || (await everRight(examiner))) return undefined;
  for (const form of FORMS.filter((each) => each !== (subject.form ?? "four"))) {
    if (await takesForm(new Examiner(subjectOf(engine, { ...subject, form }), host))) return form;
  }
  return undefined;
}

/**
 * Puts cases that the program has passed alone into one input, as SWEA does: first two, and then
 * more. The trial is that of the first case that goes wrong, with the whole input.
 * @param {Examiner} examiner
 * @returns {Promise<FailedTrial | undefined>}
 */
export async function failureAmongCases({ subject, host, trials }) {
  const passed = [...trials.values()].sort((a, b) => a.input.length - b.input.length);
  for (const count of [2, 3, 10, 50]) {
    const cases = passed.slice(0, count);
    const input = sweaInput(
      subject.call,
      cases.map(({ code }) => code),
    );
    const run = await host.run(input);
    const answers = cases.map(({ expected }) => expected);
    const { fault, outcome, wrongCase = count - 1 } = judge(run, answers, "swea");
    const { code, expected } = cases[wrongCase];
    if (fault) return { code, expected, input, run, fault, outcome };
  }
  return undefined;
}
