// The result of running the source: the verdict, then what explains it.

import { html, nothing } from "lit-html";
import { numberOfOutcome } from "../../src/api/debug.js";
import { FORMS, sweaInput } from "../../src/api/forms.js";
import { jobStatus } from "../controls/answer.js";
import { button } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { failureOf } from "./evidence.js";
import { causeView, cluesView, possibleView } from "./findings.js";
import { alarm } from "./headlines.js";
import {
  faultlessBoardsView,
  resultCaption,
  rightWayView,
  stepView,
  wrongStepOf,
} from "./result.js";
import {
  asides,
  caughtFault,
  likelyLines,
  lineLink,
  printLineOffer,
  puzzleDoubt,
  remains,
} from "./run-notes.js";
import { copyBox, inputOf } from "./runs.js";

/** @import { Form } from "../../src/api/forms.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Phrase } from "../state/screen.js" */
/** @import { Evidence } from "./evidence.js" */
/** @import { Kit } from "./index.js" */
/** @import { Ran } from "./run-evidence.js" */

/** @typedef {((form?: Form) => void) | null} Run Null while there is nothing to run. */

/** @param {Ran} ran The form of input that it seems to be written for. */
const otherFormOf = ({ record }) => FORMS.find((form) => form === record.remark);

/** @param {Ran} ran Where the kind of input is to blame, it matters little how the program failed. */
function shownVerdict(ran) {
  const { verdict, remark } = ran.record;
  if (otherFormOf(ran)) return "other-form";
  return remark === "cases-interfere" ? remark : verdict;
}

/** @type {(scene: Scene, ran: Ran) => string} What to do about the verdict. */
function advice({ t }, ran) {
  const { record, details } = ran;
  const { advice, remarks, crashes, beyondPage } = t.source;
  if (details?.refusal?.beyondPage) return beyondPage[details.refusal.beyondPage];
  const known = Object.entries({ ...remarks, ...crashes }).find(([id]) => id === record.remark);
  return known?.[1] ?? advice[shownVerdict(ran)];
}

/** @type {(scene: Scene, kit: Kit, code: string, got: string, expected: string | number) => unknown} */
const wrongNumber = ({ t }, kit, code, got, expected) =>
  alarm(kit.wrongOn(code), t.debug.prints(numberOfOutcome(got), expected));

/** @type {(scene: Scene, kit: Kit, ran: Ran) => unknown} */
function headline(scene, kit, ran) {
  const { t } = scene;
  const { tests, failed, got, expected, line } = ran.record;
  const verdict = shownVerdict(ran);
  if (verdict === "passed") {
    return html`<p><em>${icon("check")}${t.source.noWrongAnswer}</em></p>
      <h2>${t.debug.passed(tests)}</h2><p class="muted">${t.debug.notProof}</p>`;
  }
  const count = html`<p class="muted">${t.source.found(tests)}</p>`;
  if (verdict === "wrong-answer")
    return html`${wrongNumber(scene, kit, failed[0], got, expected)}${count}`;
  const [kind, sentence] = t.source.verdicts[verdict];
  const { seconds } = ran.details ?? {};
  const hasAnswer = failed.length === 1 && verdict !== "other-form";
  return html`<p class="danger">${icon("close")}<b>${kind}</b> ${lineLink(scene, ran, line)}</p>
    <h2>${sentence}</h2>
    <p class="muted">${verdict === "hang" && seconds ? t.source.stoppedAfter(seconds) : nothing}
      ${hasAnswer ? t.source.answerIs(expected) : nothing}</p>`;
}

/** @type {(scene: Scene, kit: Kit, ran: Ran) => unknown} */
function verdictView(scene, kit, ran) {
  const { t, ask } = scene;
  const { verdict, failed } = ran.record;
  const input =
    failed.length > 1 ? sweaInput(ask, failed) : failed[0] && inputOf(scene, kit, failed[0]);
  const toDo = advice(scene, ran);
  return html`<div class="outcome" data-testid=${ran.edited ? nothing : "verdict"} data-verdict=${verdict}>
    <div>${headline(scene, kit, ran)}${toDo ? html`<p class="advice">${toDo}</p>` : nothing}</div>
    ${input && !otherFormOf(ran) ? copyBox(scene, "counterexample", t.comparison.counterexample, input) : nothing}
  </div>`;
}

/** @type {(scene: Scene, kit: Kit, form: Form, run: Run) => unknown} */
function formOffer({ t }, { chooseForm }, form, run) {
  function runOnForm() {
    chooseForm?.(form);
    run?.(form);
  }
  const options = { kind: "pill accent", testid: "switch-form" };
  return html`<p>${button(t.source.switchForm(t.debug.forms[form]), run && runOnForm, options)}</p>`;
}

/** @type {(scene: Scene, kit: Kit, ran: Ran, evidence: Evidence) => unknown} Under other output. */
function lastLineView(scene, kit, { record }, evidence) {
  const failure = failureOf(evidence);
  const isShown = failure?.code === record.failed[0];
  if (!failure || (isShown && record.verdict === "wrong-answer")) return nothing;
  const { code, outcome, expected } = failure;
  const { lastLineWrong } = scene.t.source;
  return html`<div class="outcome">
    <div><b>${lastLineWrong(numberOfOutcome(outcome), expected)}</b></div>
    ${isShown ? nothing : copyBox(scene, "last-line-input", scene.t.shell.input, inputOf(scene, kit, code))}
  </div>`;
}

/** @type {(scene: Scene, kit: Kit, ran: Ran, evidence: Evidence) => unknown} */
function explanation(scene, kit, ran, evidence) {
  const { seen } = evidence;
  const { trace, hasPrintLine } = ran.details ?? {};
  const step = wrongStepOf(kit, evidence);
  return html`${lastLineView(scene, kit, ran, evidence)}
    ${step ? stepView(scene, kit, evidence, step) : nothing}
    ${likelyLines(scene, ran)}
    ${causeView(scene, evidence)}
    ${printLineOffer(scene, ran)}
    ${cluesView(scene, kit, evidence)}
    ${step ? nothing : rightWayView(scene, kit, ran.record.codes[0])}
    ${seen && !seen.faulty && (trace || hasPrintLine) ? faultlessBoardsView(scene, seen) : nothing}
    ${possibleView(scene, evidence)}`;
}

/** @type {(scene: Scene, kit: Kit, ran: Ran, run: Run) => unknown} */
export function runResult(scene, kit, ran, run) {
  const { t } = scene;
  const { evidence, pending, edited, attempt } = ran;
  if (pending?.status === "running") return html`<p>${jobStatus(scene, pending, "")}</p>`;
  const form = otherFormOf(ran);
  const origin = edited ? t.source.edited : attempt ? "" : t.source.fromLink;
  return html`${origin ? html`<p class="origin">${origin}</p>` : nothing}
    ${verdictView(scene, kit, ran)}
    ${form ? formOffer(scene, kit, form, run) : [remains(scene, ran), puzzleDoubt(scene, ran)]}
    ${caughtFault(scene, ran)}
    ${pending ? html`<p>${jobStatus(scene, pending, "")}</p>` : nothing}
    ${evidence ? explanation(scene, kit, ran, evidence) : nothing}
    ${asides(scene, ran)}`;
}

/** @type {(scene: Scene, kit: Kit, ran: Ran) => Phrase} */
export function runCaption(scene, kit, ran) {
  const { t } = scene;
  const { record, details, evidence, pending, edited } = ran;
  const verdict = shownVerdict(ran);
  if (edited) return t.source.captions.edited;
  if (pending?.status === "running") return t.shell.working;
  const explained = evidence && verdict === "wrong-answer";
  const plain = verdict === "passed" ? t.debug.captions.passed : t.source.verdicts[verdict][1];
  const sentence = explained ? resultCaption(scene, kit, evidence) : plain;
  const marked = record.line || details?.aside?.line;
  // The caption is all that is announced, so it reads out the verdict too.
  const numbers = record.got && t.debug.prints(numberOfOutcome(record.got), record.expected);
  return html`<span class="unseen">${explained ? numbers : nothing} </span>${sentence} <span class="unit">${marked ? t.source.captions.lookAt(marked) : nothing}</span>`;
}
