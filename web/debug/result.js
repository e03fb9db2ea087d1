// The result: the verdict, the first wrong step, the cause and the clues. It shows only its evidence.

import { html, nothing } from "lit-html";
import { NO_ANSWER, numberOfOutcome } from "../../src/api/debug.js";
import { describeClue } from "../../src/api/words/clues.js";
import { describeSeen } from "../../src/api/words/printed.js";
import { button, heading } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { updateUi } from "../state/store.js";
import { failureOf, runOf } from "./evidence.js";
import { causeView, cluesView, folded, possibleView } from "./findings.js";
import { alarm, lead } from "./headlines.js";
import { copyBox, inputOf, runCards } from "./runs.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Evidence, Run } from "./evidence.js" */
/** @import { Kit, WrongStep } from "./index.js" */

/** @type {(kit: Kit, evidence: Evidence) => WrongStep | null} What was seen comes before any rule. */
export function wrongStepOf(kit, evidence) {
  const [{ cause }, failure] = [evidence.inquiry, failureOf(evidence)];
  return kit.seenStep(evidence) ?? (cause && failure ? kit.ruleStep(failure.code, cause) : null);
}

/** @param {Evidence} evidence */
const wrongCount = ({ observations, inquiry }) =>
  observations.filter(({ outcome }, i) => outcome !== inquiry.expected[i]).length;

/** @type {(scene: Scene, kit: Kit, evidence: Evidence, failure: Run, testid: unknown) => unknown} */
function failedView(scene, kit, evidence, { code, outcome, expected }, testid) {
  const { t } = scene;
  const got = outcome === NO_ANSWER ? null : numberOfOutcome(outcome);
  return html`<div class="outcome" data-testid=${testid} data-verdict=${got === null ? "not-a-number" : "wrong-answer"}>
    <div>
      ${alarm(kit.wrongOn(code), t.debug.prints(got, expected || (kit.solve(code)?.answer ?? "…")))}
      <p class="muted">${t.debug.failedCount(wrongCount(evidence), evidence.observations.length)}</p>
    </div>
    ${copyBox(scene, "counterexample", t.comparison.counterexample, inputOf(scene, kit, code))}
  </div>`;
}

/** @type {(scene: Scene, kit: Kit, evidence: Evidence, testid: unknown) => unknown} */
function passedView({ t }, kit, { observations }, testid) {
  return html`<div class="outcome" data-testid=${testid} data-verdict="passed"><div>
      <p><em>${icon("check")}${t.debug.noWrongAnswer}</em></p>
      <h2>${t.debug.passed(observations.filter(({ ask }) => ask === "x").length)}</h2>
      <p class="muted">${t.debug.notProof}</p>
    </div></div>
    <section>${heading(t.debug.stillRejected)}<p>${t.debug.passedAdvice}</p>
      <pre>tiles-and-gears check ${kit.checkArguments} main.py</pre></section>`;
}

/** @type {(scene: Scene, evidence: Evidence) => unknown} Its answers show no fault, but its boards do. */
const faultyBoardsView = ({ t }, { observations }) =>
  html`<div class="outcome"><div>
    ${alarm(t.debug.seenInBoards, t.debug.searchGoesWrong)}
    <p class="muted">${observations.length > 0 ? t.debug.answersRight : t.debug.noAnswerYet}</p>
  </div></div>`;

/** @type {(scene: Scene, seen: import("../../src/api/printed.js").Seen) => unknown} */
export function faultlessBoardsView({ language }, seen) {
  const { title, detail } = describeSeen(seen, language);
  return html`<section data-testid="seen">${heading(title)}<p>${detail}</p></section>`;
}

/** @type {(scene: Scene, kit: Kit, evidence: Evidence, step: WrongStep) => unknown} */
export function stepView(scene, kit, evidence, { source, where, detail, code, picture }) {
  const { t } = scene;
  const index = evidence.observations.findIndex((each) => each.code === code);
  const otherRun = index >= 0 && code !== failureOf(evidence)?.code;
  return html`<section class="wrong-step" data-testid="wrong-step" data-source=${source}>
    ${heading(t.debug.stepTitles[source], where)}${picture}${detail ? html`<p>${detail}</p>` : nothing}
    ${otherRun ? folded(t.debug.onOtherTest, runCards(scene, kit, "step-input", [runOf(evidence, index)]), "step-run") : nothing}
  </section>`;
}

/** @type {(scene: Scene, kit: Kit, code: string) => unknown} */
export function rightWayView(scene, kit, code) {
  const { t } = scene;
  const { picture, text } = kit.rightWay(code);
  return html`<section class="right-way">
    ${heading(t.debug.rightWayTitle, t.debug.rightWayRemark)}${picture}
    ${folded(t.debug.asText, copyBox(scene, "right-way-text", t.debug.rightWayTitle, text))}
  </section>`;
}

/** @type {(scene: Scene, kit: Kit, evidence: Evidence) => unknown} */
function boardsRemark(scene, kit, { seen, inquiry }) {
  const { state, t, store } = scene;
  if (seen) return seen.faulty ? nothing : faultlessBoardsView(scene, seen);
  const useful = inquiry.failing !== undefined && !inquiry.cause;
  if (!kit.printedBoards || !useful || state.ui.way === "printed-boards") return nothing;
  const open = () => {
    updateUi(store, { way: "printed-boards" });
    scrollTo(0, 0);
  };
  return html`<p class="tools">${t.debug.seeInside} ${button(t.debug.ways["printed-boards"], open, { kind: "link" })}</p>`;
}

/**
 * @param {Scene} scene
 * @param {Kit} kit
 * @param {Evidence} evidence
 * @param {boolean} outdated Whether more has been observed since. It is then no verdict.
 */
export function resultView(scene, kit, evidence, outdated) {
  const { observations, seen } = evidence;
  const [failure, step] = [failureOf(evidence), wrongStepOf(kit, evidence)];
  const miscounts = evidence.inquiry.failing !== undefined;
  const testid = outdated ? nothing : "verdict";
  function verdict() {
    if (failure) return failedView(scene, kit, evidence, failure, testid);
    if (seen?.faulty) return faultyBoardsView(scene, evidence);
    if (observations.length > 0) return passedView(scene, kit, evidence, testid);
    const { noFaultSeen, notProof } = scene.t.debug;
    return lead(noFaultSeen, notProof);
  }
  return html`<section class="result scrolls" tabindex="0" aria-label=${scene.t.debug.result} aria-busy=${outdated}>
    ${verdict()}
    ${step ? stepView(scene, kit, evidence, step) : nothing}
    ${causeView(scene, evidence)}
    ${cluesView(scene, kit, evidence)}
    ${miscounts && failure && !step ? rightWayView(scene, kit, failure.code) : nothing}
    ${failure && !miscounts ? html`<p>${scene.t.debug.noNumberAdvice}</p>` : nothing}
    ${boardsRemark(scene, kit, evidence)}
    ${miscounts ? possibleView(scene, evidence) : nothing}
  </section>`;
}

/** @type {(scene: Scene, kit: Kit, evidence: Evidence) => import("../state/screen.js").Phrase} */
export function resultCaption({ t, language }, kit, evidence) {
  const { inquiry, seen } = evidence;
  const step = wrongStepOf(kit, evidence);
  if (step) return step.sentence;
  if (inquiry.clues.length > 0) return describeClue(inquiry.clues[0], language).seen;
  if (inquiry.failing !== undefined) return t.debug.captions.unexplained;
  if (failureOf(evidence)) return t.debug.captions.noNumber;
  if (seen) return `${describeSeen(seen, language).title}.`;
  return t.debug.captions.passed;
}
