// The student's own input, and what their program prints for it.
import { html, nothing } from "lit-html";
import { NO_ANSWER, numberOfOutcome } from "../../src/api/debug.js";
import { chips } from "../controls/chips.js";
import { icon } from "../controls/icons.js";
import { chooseCase } from "../state/edits.js";
import { isTyped } from "../state/state.js";
import { currentSheet, updateUi, updateView } from "../state/store.js";
import { answerField, outcomeOfTyped } from "./answer-field.js";

/** @import { Observation } from "../../src/api/debug.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Kit } from "./index.js" */

/**
 * The answer to the case that is left joins the tests, so that every answered case is judged.
 * @type {(store: import("../state/store.js").Store, index: number) => void}
 */
function judgeCase(store, index) {
  const { code, view, error } = currentSheet(store);
  /** @type {Observation[]} */
  const left = view.printed && !error ? [{ code, ask: "x", outcome: view.printed }] : [];
  const answers = [...left, ...view.tests];
  chooseCase(store, index);
  const chosen = currentSheet(store);
  const known = answers.find((each) => each.code === chosen.code && each.ask === "x");
  updateView(store, {
    printed: known?.outcome ?? chosen.view.printed,
    tests: answers.filter((each) => each !== known),
    form: view.form,
  });
}

/** @param {Scene} scene */
function caseChoice({ sheet: { reading, caseIndex }, t, store }) {
  const count = reading?.cases.length ?? 0;
  if (count < 2) return nothing;
  return html`<div class="cases" data-testid="cases"><p data-testid="judged">${t.debug.judged(caseIndex + 1, count)}</p>
    ${chips(t, {
      label: t.shell.cases(count),
      kind: "case-list",
      count,
      current: caseIndex,
      face: (index) => `#${index + 1}`,
      choose: (index) => judgeCase(store, index),
    })}</div>`;
}

/** @type {(scene: Scene, kit: Kit) => unknown} */
export function ownInput(scene, kit) {
  const { state, sheet, t, store } = scene;
  const { code, view, error } = sheet;
  const readable = kit.reads(code);
  // An example that the program was not run on has no place beside a result about other inputs.
  const aboutOthers = view.tests.length > 0 || view.seen !== "" || !readable;
  const blank = aboutOthers && !isTyped(sheet) && view.printed === "";
  const answer = view.hidden || error || blank ? undefined : kit.solve(code)?.answer;
  /** @param {string} text */
  const onText = (text) => {
    const { guess } = state.ui;
    const printed = outcomeOfTyped(text) ?? "";
    updateView(store, { printed, hidden: view.hidden && printed === "" });
    updateUi(store, { typedAnswer: text, guess });
  };
  const noNumber = view.printed === NO_ANSWER;
  const rightAnswer = html`<p class="right-answer"><span>${t.debug.rightAnswer}</span>
    <b data-testid=${answer === undefined ? nothing : "answer"}>${answer ?? "?"}</b>${view.printed === String(answer) ? icon("check") : nothing}</p>`;
  return html`<section class="own-input ${blank ? "blank" : ""}">
    <h2 class="heading"><b>${t.debug.ownTitle}</b> <span>${t.debug.ownRemark}</span></h2>
    <div class="input-and-answer">
      ${kit.input(blank ? { ...scene, sheet: { ...sheet, text: "" } } : scene)}
      <div>
        ${answerField(t, {
          id: "my-answer",
          label: t.debug.myAnswer,
          text: state.ui.typedAnswer ?? (noNumber ? "" : numberOfOutcome(view.printed)),
          onText,
          beside: blank ? nothing : rightAnswer,
        })}
        ${
          blank
            ? nothing
            : html`<button class="quiet-link" data-testid="my-no-number" aria-pressed=${noNumber}
              @click=${() => updateView(store, { printed: noNumber ? "" : NO_ANSWER, hidden: false })}>${noNumber ? icon("check") : nothing}${t.debug.noNumber}</button>`
        }
      </div>
    </div>
    ${readable || blank ? nothing : html`<p class="danger" role="alert" data-testid="other-form">${t.debug.otherForm}</p>`}
    ${caseChoice(scene)}
  </section>`;
}
