// Splits an examination into what a link can carry, and what only the source's own tab keeps.
import { writeRun } from "../../src/api/link-run.js";
import { readInput } from "../../src/api/reading.js";

/** @import { Engine } from "../../src/api/engine.js" */
/** @import { RunRecord } from "../../src/api/link-run.js" */
/** @import { Finding } from "../../src/check/index.js" */
/** @import { Examination } from "../runners/contract/types.js" */

/** @typedef {ReturnType<typeof detailsOf>} Details */

const KEPT_LINES = 12;
const KEPT_CHARACTERS = 4000;
// These clues count tests, so the few in a link would give them other numbers.
const COUNTING = ["same-answer", "too-high", "too-low", "many-commands"];

/** @type {(finding: Finding) => Partial<RunRecord>} */
function diagnosed({ diagnosis, code, view: { printed = "", tests = [], seen } }) {
  if (diagnosis?.kind !== "fitted") return {};
  const { cause, clues, possible } = diagnosis;
  return {
    codes: [code, ...tests.map((test) => test.code)],
    outcomes: [printed, ...tests.map((test) => test.outcome)],
    cause: cause?.id,
    variant: cause?.variant,
    variantKnown: cause?.variantKnown,
    leads: [...clues, ...possible].map(({ id }) => id),
    seen,
    tallies: clues.map(({ id, facts }) => (COUNTING.includes(id) ? facts.join("x") : "")),
  };
}

/** @type {(engine: Engine, finding: Finding) => Partial<RunRecord>} */
function found(engine, finding) {
  const { trial, otherForm, diagnosis } = finding;
  const together =
    diagnosis?.kind === "cases-interfere" ? readInput(engine, trial.input, "gears") : undefined;
  return {
    verdict: trial.fault,
    failed: together?.ok ? together.cases.map(({ code }) => code) : [trial.code],
    expected: trial.expected,
    got: trial.outcome,
    line: otherForm ? 0 : trial.run.site?.line,
    remark:
      otherForm ?? (diagnosis?.kind === "fitted" ? "" : diagnosis?.kind) ?? trial.run.site?.kind,
    ...diagnosed(finding),
  };
}

/** @type {(engine: Engine, examination: Examination, form?: RunRecord["form"]) => string} */
export const tokenOf = (engine, { tests, refusal, finding }, form) =>
  writeRun({
    verdict: refusal ? "compile-error" : "passed",
    tests,
    form,
    line: refusal?.errors[0]?.line,
    ...(finding && found(engine, finding)),
  });

/** @param {Examination} examination */
export function detailsOf({ finding, refusal, ...rest }) {
  const { stdout = "", stderr = "", site } = finding?.trial.run ?? {};
  const { diagnosis } = finding ?? {};
  const output = stdout.slice(0, KEPT_CHARACTERS).trimEnd().split("\n");
  const unanswered = diagnosis?.kind === "cases-interfere" ? undefined : diagnosis?.unanswered;
  return {
    ...rest,
    refusal: refusal && { ...refusal, text: refusal.text.slice(0, KEPT_CHARACTERS) },
    message: site?.message?.slice(0, KEPT_CHARACTERS),
    output: [...output.slice(0, KEPT_LINES), ...(output.length > KEPT_LINES ? "…" : "")].join("\n"),
    errors: stderr.slice(-KEPT_CHARACTERS).trimEnd().split("\n").slice(-KEPT_LINES).join("\n"),
    noneRight: finding?.noneRight,
    hasPrintLine: /^depth \d/m.test(stderr),
    unanswered: unanswered === finding?.trial.input ? undefined : unanswered,
    trace: diagnosis?.kind === "fitted" ? diagnosis.trace : undefined,
  };
}
