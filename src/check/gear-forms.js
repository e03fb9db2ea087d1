// What only the gears need: their three forms of input, one of which holds several cases.

import { FORMS, sweaInput } from "../api/forms.js";
import { Examiner } from "./examiner.js";
import { judge } from "./judge.js";
import { subjectOf } from "./subject.js";

/** @import { Engine } from "../api/engine.js" */
/** @import { Form } from "../api/forms.js" */
/** @import { FailedTrial, Trial } from "./examiner.js" */
/** @import { Subject } from "./subject.js" */

const SAMPLES = 6;

/** @param {Subject} subject */
export function samples({ call, anyCode }) {
  return call("debugSmallTests", anyCode, SAMPLES, 0).tests;
}

/**
 * A program that reads nonsense often prints 0, so that answer shows nothing.
 * @param {Trial | undefined} trial
 */
const isPlainlyRight = (trial) => trial?.expected !== 0 && trial?.meant === String(trial?.expected);

/** @param {Examiner} examiner */
async function everRight(examiner) {
  for (const code of samples(examiner.subject)) {
    const trials = [...examiner.trials.values()];
    if (trials.some(isPlainlyRight)) return true;
    if (trials.some(({ run }) => run.stopped)) return false;
    await examiner.ask(code);
  }
  return false;
}

/** @param {Examiner} examiner */
async function takesForm(examiner) {
  for (const code of samples(examiner.subject)) {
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
 * Puts the shortest tests into one input, as SWEA does: first two, and then more. Some come
 * twice, to fill the largest.
 * @template {{ code: string, input: string }} Test
 * @param {Subject} subject
 * @param {Test[]} tests
 */
export function casesTogether({ call }, tests) {
  const sorted = tests.toSorted((a, b) => a.input.length - b.input.length);
  return [2, 3, 10, 50].map((count) => {
    const cases = [...sorted, ...sorted].slice(0, count);
    const codes = cases.map(({ code }) => code);
    return { cases, input: sweaInput(call, codes) };
  });
}

/**
 * Tries together the cases that the program has passed alone. The trial is that of the first case
 * that goes wrong, with the whole input.
 * @param {Examiner} examiner
 * @returns {Promise<FailedTrial | undefined>}
 */
export async function failureAmongCases({ subject, host, trials }) {
  const passed = (host.prepared ?? [...trials.keys()]).flatMap((code) => trials.get(code) ?? []);
  for (const { cases, input } of casesTogether(subject, passed)) {
    const run = await host.run(input);
    if (!run) continue;
    const answers = cases.map(({ expected }) => expected);
    const { fault, outcome, wrongCase = cases.length - 1 } = judge(run, answers, "swea");
    const { code, expected } = cases[wrongCase];
    if (fault) return { code, expected, input, run, fault, outcome };
  }
  return undefined;
}
