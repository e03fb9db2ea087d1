// Buttons and pickers. A button that cannot act now stays focusable, so focus is never dropped.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { element, escaped } from "../../src/api/picture/svg.js";
import { icon } from "./icons.js";

/** @import { Action, Phrase } from "../state/screen.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {IconName} name
 * @param {string} label
 * @param {Action} action
 * @param {{ testid?: string, kind?: string }} [options]
 */
export const iconButton = (name, label, action, { testid, kind = "" } = {}) =>
  html`<button class="icon-button ${kind}" aria-label=${label} title=${label}
    data-testid=${testid ?? nothing} aria-disabled=${!action} @click=${action}>${icon(name)}</button>`;

/**
 * @param {Phrase} label
 * @param {Action} action
 * @param {{ icon?: IconName, testid?: string, kind?: string }} [options]
 */
export const button = (label, action, { icon: name, testid, kind = "pill" } = {}) =>
  html`<button class=${kind} data-testid=${testid ?? nothing} aria-disabled=${!action}
    @click=${action}>${name ? icon(name) : nothing}${label}</button>`;

/**
 * A few choices side by side, one of them on.
 * @template {string} Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 * @param {{ testid?: string, kind?: string }} [options] Each choice's test id is `testid-value`.
 */
export const segmented = (label, choices, chosen, choose, { testid, kind = "segmented" } = {}) =>
  html`<div class=${kind} role="group" aria-label=${label}>${choices.map(
    ([value, name]) =>
      html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}
        data-testid=${testid ? `${testid}-${value}` : nothing}>${name}</button>`,
  )}</div>`;

/**
 * Text with a chevron, over the browser's own list of options.
 * @template {string | number} Value
 * @param {object} picker
 * @param {string} picker.label
 * @param {Phrase} picker.shown
 * @param {[Value, string][]} picker.choices
 * @param {Value | null} picker.chosen
 * @param {(value: Value) => void} picker.choose
 */
export function picker({ label, shown, choices, chosen, choose }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => {
    const choice = choices.find(([value]) => String(value) === target.value);
    if (choice) choose(choice[0]);
  };
  // As one text, a long list is quicker to draw, and is left alone while it stays the same.
  const options = [
    chosen === null ? element("option", { disabled: "", value: "" }, escaped(label)) : "",
    ...choices.map(([value, name]) => element("option", { value: String(value) }, escaped(name))),
  ];
  return html`<span class="picker"><span aria-hidden="true">${shown}</span>${icon("down")}<select
    aria-label=${label} @change=${onChange} .innerHTML=${options.join("")}
    .value=${live(String(chosen ?? ""))}></select><i></i></span>`;
}

/**
 * A section's title, with a quiet remark after it.
 * @param {Phrase} title
 * @param {Phrase} [remark]
 */
export const heading = (title, remark) =>
  html`<h2 class="heading"><b>${title}</b> <span>${remark}</span></h2>`;

/** @type {(from: number, to: number) => number[]} Both ends included. */
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
