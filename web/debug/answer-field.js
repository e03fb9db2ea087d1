// A field for the number that a program printed.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { outcomeOfNumber } from "../../src/api/debug.js";

/** @import { Words } from "../text/index.js" */

/**
 * @param {Words} t
 * @param {object} field
 * @param {string} field.id
 * @param {string} field.label
 * @param {string} field.text
 * @param {(text: string) => void} field.onText
 * @param {import("../state/screen.js").Action} [field.onEnter]
 * @param {unknown} [field.beside]
 */
export function answerField(t, { id, label, text, onText, onEnter, beside }) {
  const wrong = /[^\s+-]/.test(text) && outcomeOfNumber(text) === null;
  return html`<div class="answer-field">
    <label for=${id}><b>${label}</b></label>
    <div class="row start">
      <input id=${id} data-testid=${id} type="text" inputmode="numeric" autocomplete="off"
        aria-invalid=${wrong} .value=${live(text)}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => onText(target.value)}
        @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && onEnter?.()}>
      ${beside}
    </div>
    ${wrong ? html`<p class="danger" role="alert" data-testid="error">${t.debug.notANumber}</p>` : nothing}
  </div>`;
}
