// The dialogue: the tests that have been answered, and the next one to run.
import { html, nothing } from "lit-html";
import { numberOfOutcome, outcomeOfNumber } from "../../src/api/debug.js";
import { jobStatus } from "../controls/answer.js";
import { button, iconButton } from "../controls/buttons.js";
import { copyStatus, copyText } from "../controls/dialog.js";
import { icon } from "../controls/icons.js";
import { describe } from "../state/state.js";
import { updateUi, updateView } from "../state/store.js";
import { answerField } from "./answer-field.js";

/** @import { NextTest } from "../../src/api/debug.js" */
/** @import { Dialogue, Kit } from "./index.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Words } from "../text/index.js" */

/** The outcome of a closer look that matches no known rule. */
const SOMETHING_ELSE = "none";

/** @param {Store} store */
const panelElement = (store) =>
  /** @type {HTMLElement | null} */ (store.root.querySelector(".tests"));

/** @param {Store} store */
export function passFocusToField(store) {
  if (document.activeElement === panelElement(store))
    panelElement(store)?.querySelector("input")?.focus();
}

/**
 * @param {Scene} scene
 * @param {Dialogue} dialogue
 */
export function testActions({ state, store }, { tests, test }) {
  /** @param {string} outcome */
  function record(outcome) {
    if (!test) return;
    // The field goes away while the next test is chosen, so the panel holds the focus for it.
    if (document.activeElement?.closest(".tests"))
      panelElement(store)?.focus({ preventScroll: true });
    updateView(store, { tests: [...tests, { code: test.code, ask: test.ask, outcome }] });
  }
  const typed = test?.ask === "x" ? outcomeOfNumber(state.ui.guess) : null;
  return {
    record,
    send: typed === null ? null : () => record(typed),
    takeBack: tests.length > 0 ? () => updateView(store, { tests: tests.slice(0, -1) }) : null,
    startAgain: tests.length > 0 ? () => updateView(store, { tests: [] }) : null,
  };
}

/**
 * A puzzle as a picture and as text to feed to a program.
 * @param {Scene} scene
 * @param {Kit} kit
 * @param {string} code
 */
function testInput({ state, t, ask, store }, kit, code) {
  const { input } = describe(ask, state.puzzle, code);
  return html`<div class="test-input ${state.puzzle}">
    <div class="test-picture">${kit.picture(code)}</div>
    <div class="test-text"><pre id="test-text" data-testid="test-text">${input}</pre>
      ${iconButton("copy", t.debug.copyTest, () => copyText(store, "test-text", input))}</div>
  </div>`;
}

/**
 * @param {Scene} scene
 * @param {Kit} kit
 * @param {Dialogue} dialogue
 * @param {NextTest} test
 */
function question(scene, kit, dialogue, { ask, outcomes }) {
  const { state, t, store } = scene;
  const { record, send } = testActions(scene, dialogue);
  if (ask === "x") {
    return answerField(t, {
      id: "test-answer",
      label: t.debug.testAnswer,
      text: state.ui.guess,
      onText: (guess) => updateUi(store, { guess }),
      onEnter: send,
      beside: button(t.debug.send, send, { kind: "pill accent", testid: "send" }),
    });
  }
  return html`<p><b>${ask === "T" ? t.debug.whichTeeth : t.debug.whichBoard(ask)}</b></p>
    <div class="outcomes">${[...new Set(outcomes)].map(
      (outcome) =>
        html`<button class="chip" data-testid="outcome" @click=${() => record(outcome)}>${kit.closerLook(outcome)}</button>`,
    )}${button(t.debug.somethingElse, () => record(SOMETHING_ELSE), { kind: "chip quiet" })}</div>`;
}

/** @param {Scene} scene */
function otherQuestion({ state, t, store }) {
  const { lookingCloser } = state.ui;
  const label = lookingCloser ? t.debug.askAnswer : t.debug.askCloser[state.puzzle];
  return button(label, () => updateUi(store, { lookingCloser: !lookingCloser }), {
    kind: "link",
    testid: "closer",
  });
}

/**
 * @param {Words} t
 * @param {Dialogue} dialogue
 */
const history = (t, { tests, fit }) =>
  html`<ol class="asked" data-testid="asked">${tests.map(({ ask, outcome }, i) => {
    const expected = fit?.expected[i] ?? outcome;
    const right = expected === outcome;
    const said =
      ask === "x"
        ? t.debug.said(numberOfOutcome(outcome), right ? "" : expected)
        : t.debug.lookedCloser;
    return html`<li class=${right ? "" : "danger"}>${icon(right ? "check" : "close")}
      ${t.debug.test(i + 1)}: ${said}</li>`;
  })}</ol>`;

/**
 * @param {Scene} scene
 * @param {Kit} kit
 * @param {Dialogue} dialogue
 */
function outcomeView({ state, t }, kit, { fit, firstWrong }) {
  if (!firstWrong)
    return html`<h2>${t.debug.passedTitle}</h2><p>${t.debug.passedAdvice}</p>
    <pre>tiles-and-gears check ${state.puzzle === "tiles" ? "2048" : "gears"} -- ./a.out</pre>`;
  const explained = Boolean(fit?.mistakes.length);
  return html`<h2>${explained ? t.debug.rightWayTitle : t.debug.noneFitsTitle}</h2>
    <p class="muted">${t.debug.rightWayRemark}</p>${kit.rightWay(firstWrong.code)}`;
}

/**
 * @param {Scene} scene
 * @param {Kit} kit
 * @param {Dialogue} dialogue
 */
export function testPanel(scene, kit, dialogue) {
  const { t } = scene;
  const { tests, test, pending, firstWrong, observations } = dialogue;
  const title =
    observations.length === 0
      ? t.debug.packTitle
      : firstWrong
        ? t.debug.narrowTitle
        : t.debug.nextTitle;
  return html`<section class="debug-card tests scrolls" tabindex="0" aria-label=${t.debug.tests}>
    ${
      pending
        ? html`<p class="placeholder">${jobStatus(scene, pending, "")}</p>`
        : test
          ? html`<h2>${title}</h2>
            <div class="row"><p class="muted">${t.debug.runThis(tests.length + 1)}</p>${copyStatus(scene, "test-text")}</div>
            ${testInput(scene, kit, test.code)}${question(scene, kit, dialogue, test)}
            ${dialogue.hasChoice ? otherQuestion(scene) : nothing}`
          : outcomeView(scene, kit, dialogue)
    }
    ${tests.length > 0 ? history(t, dialogue) : nothing}
  </section>`;
}
