// Examines a student's program. It knows neither Node nor the page: it is handed a way to run the
// program, and returns codes and numbers, not sentences.

import { diagnose } from "./diagnose.js";
import { Examiner, failed, miscounted } from "./examiner.js";
import { failureAmongCases, otherForm } from "./gear-forms.js";
import { answersFirst, firstFailure } from "./hunt.js";
import { shrink } from "./shrink.js";
import { subjectOf } from "./subject.js";

/** @import { Engine } from "../api/engine.js" */
/** @import { Form } from "../api/forms.js" */
/** @import { View } from "../api/link.js" */
/** @import { Fitted } from "./diagnose.js" */
/** @import { FailedTrial, Fails, Host } from "./examiner.js" */
/** @import { Task } from "./subject.js" */

/**
 * @typedef {Fitted | { kind: "last-line-right", unanswered?: string } | { kind: "cases-interfere" }
 *   } Diagnosis The second is for a program whose debug prints hide right answers, and the third for
 *   one that passes SWEA cases alone but not in one input.
 */

/**
 * @typedef {object} Finding
 * @property {FailedTrial} trial The smallest failing test that was found.
 * @property {Diagnosis} [diagnosis]
 * @property {Form} [otherForm] The form of input that the program seems to be written for.
 * @property {boolean} [noneRight] Whether it meant the right number for no test at all.
 * @property {string} code With the view, it shows the finding in the page.
 * @property {Partial<View>} view
 */

/** @typedef {ReturnType<Examiner["caught"]>} Aside */

/**
 * @param {Engine} engine
 * @param {Task} task
 * @param {Host} host
 * @returns {Promise<{ tests: number, skipped: number, finding?: Finding, aside?: Aside }>}
 */
export async function checkProgram(engine, task, host) {
  const examiner = new Examiner(subjectOf(engine, task), host);
  const finding = await examine(engine, examiner);
  const trials = [...examiner.trials.values()];
  if (finding) finding.noneRight = trials.every(({ meant, expected }) => meant !== `${expected}`);
  // A program cannot be blamed for what it does with an input that it was not written for.
  const aside = finding?.otherForm ? undefined : examiner.caught();
  return { tests: trials.length, skipped: examiner.skipped.size, finding, ...(aside && { aside }) };
}

/** @type {(examiner: Examiner, trial: FailedTrial) => Finding} */
const plainFinding = ({ subject: { limit } }, trial) => ({
  trial,
  code: trial.code,
  view: { mode: "solve", limit },
});

/** @type {(examiner: Examiner, failure: FailedTrial) => Promise<FailedTrial>} */
const shrinkAlike = (examiner, failure) =>
  shrink(examiner, failure, /** @type {Fails} */ ((trial) => trial?.fault === failure.fault));

/** @type {(engine: Engine, examiner: Examiner) => Promise<Finding | undefined>} */
async function examine(engine, examiner) {
  const failure = await firstFailure(examiner, failed);
  if (!failure) {
    const trial = examiner.subject.form === "swea" ? await failureAmongCases(examiner) : undefined;
    return trial && { ...plainFinding(examiner, trial), diagnosis: { kind: "cases-interfere" } };
  }

  const form = await otherForm(engine, examiner);
  if (form) {
    const fault = failure.fault === "wrong-answer" ? "other-form" : failure.fault;
    return { ...plainFinding(examiner, { ...failure, fault }), otherForm: form };
  }
  const endsInNoise = failure.fault === "extra-output" && (await answersFirst(examiner));
  if (!failure.meant || endsInNoise)
    return plainFinding(examiner, await shrinkAlike(examiner, failure));

  // A program with debug prints has failed already, but its last lines may show more.
  const wrong = await firstFailure(examiner, miscounted);
  if (wrong) return explain(examiner, failure, wrong);
  return {
    ...plainFinding(examiner, await shrinkAlike(examiner, failure)),
    diagnosis: { kind: "last-line-right", unanswered: examiner.unanswered() },
  };
}

/**
 * @param {Examiner} examiner
 * @param {FailedTrial} failure The first that the judge would see.
 * @param {FailedTrial} first The first test for which the program meant a wrong number.
 * @returns {Promise<Finding>}
 */
async function explain(examiner, failure, first) {
  // Shrinking is left to the inquiry, unless it takes more runs to tell whether the input is read.
  const wrong = examiner.ignoresInput() ? await shrink(examiner, first, miscounted) : first;
  if (examiner.ignoresInput()) {
    return plainFinding(examiner, wrong.outcome ? { ...wrong, fault: "input-unread" } : wrong);
  }
  const { limit, form } = examiner.subject;
  const { trial, diagnosis, evidence } = await diagnose(examiner, wrong);
  const failsAlike = trial.fault === failure.fault;
  return {
    trial: failsAlike ? trial : failure,
    diagnosis,
    code: trial.code,
    view: {
      mode: "debug",
      limit,
      printed: trial.meant,
      tests: evidence,
      seen: (diagnosis.seen ?? diagnosis.tracedCommand)?.token ?? "",
      ...(form === "swea" && { form }),
    },
  };
}
