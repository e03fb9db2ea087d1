// The student's own input, and what their program prints for it.
import { html, nothing } from "lit-html";
import { numberOfOutcome, outcomeOfNumber } from "../../src/api/debug.js";
import { icon } from "../controls/icons.js";
import { updateUi, updateView } from "../state/store.js";
import { answerField } from "./answer-field.js";

/** @import { Scene } from "../state/scene.js" */

/**
 * @param {Scene} scene
 * @param {import("./index.js").Kit} kit
 */
export function ownInput({ state, sheet, t, store }, kit) {
  const { code, view, error } = sheet;
  const answer = view.hidden || error ? undefined : kit.solve(code)?.answer;
  /** @param {string} text */
  const onText = (text) => {
    const { guess } = state.ui;
    const printed = outcomeOfNumber(text) ?? "";
    updateView(store, { printed, hidden: view.hidden && printed === "" });
    updateUi(store, { typedAnswer: text, guess });
  };
  const verdict = view.printed === String(answer) ? icon("check") : nothing;
  return html`<section class="debug-card own-input">
    <h2>${t.debug.ownTitle}</h2>
    ${kit.input()}
    <p class="muted">${kit.setup()}</p>
    ${answerField(t, {
      id: "my-answer",
      label: t.debug.myAnswer,
      text: state.ui.typedAnswer ?? numberOfOutcome(view.printed),
      onText,
      beside: html`<p class="right-answer">${t.debug.rightAnswer}
        <b data-testid=${answer === undefined ? nothing : "answer"}>${answer ?? "?"}</b>${verdict}</p>`,
    })}
  </section>`;
}
