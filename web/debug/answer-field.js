// A field for the number that a program printed.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { outcomeOfNumber } from "../../src/api/debug.js";

/** @import { Words } from "../text/index.js" */

/** What an SWEA program prints before its answer. */
const CASE_LABEL = /^\s*#\s*\d+\s+/;
/** The beginning of an answer, which is not yet an error. */
const UNFINISHED = /^\s*(#\s*\d*\s*)?[+-]?$/;

/** @param {string} text */
export const outcomeOfTyped = (text) =>
  outcomeOfNumber(text.normalize("NFKC").replace(CASE_LABEL, ""));

/**
 * @param {Words} t
 * @param {object} field
 * @param {string} field.id
 * @param {string} field.label
 * @param {string} field.text
 * @param {(text: string) => void} field.onText
 * @param {import("../state/screen.js").Action} [field.onEnter]
 * @param {unknown} [field.beside]
 * @param {boolean} [field.waiting] Nothing is asked yet. The field stays, to keep a phone's keyboard.
 */
export function answerField(t, { id, label, text, onText, onEnter, beside, waiting }) {
  const wrong = !UNFINISHED.test(text) && outcomeOfTyped(text) === null;
  return html`<div class="answer-field">
    <label for=${id}>${label}</label>
    <div class="row start">
      <input id=${id} data-testid=${waiting ? nothing : id} type="text" inputmode="numeric" autocomplete="off"
        aria-invalid=${wrong} .value=${live(text)}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => onText(target.value)}
        @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && onEnter?.()}>
      ${beside}
    </div>
    ${wrong ? html`<p class="danger" role="alert" data-testid="error">${t.debug.notANumber}</p>` : nothing}
  </div>`;
}
