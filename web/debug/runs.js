// A run of the program: its input as text to copy, and what it printed.
import { html, nothing } from "lit-html";
import { NO_ANSWER, numberOfOutcome } from "../../src/api/debug.js";
import { programInput } from "../../src/api/forms.js";
import { copyText } from "../controls/dialog.js";
import { icon } from "../controls/icons.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Run } from "./evidence.js" */
/** @import { Kit } from "./index.js" */

/** @type {(scene: Scene, kit: Kit, code: string) => string} As the student's program reads it. */
export const inputOf = ({ state, ask }, { form }, code) =>
  programInput(ask, state.puzzle, code, form);

/** @param {string} text Of its thousands of lines, the browser then lays out only those in sight. */
const inPieces = (text) =>
  text
    .match(/([^\n]*\n){1,200}|[^\n]+/g)
    ?.map((lines, i) => (i > 0 && lines.endsWith("\n") ? html`<span>${lines}</span>` : lines));

/**
 * @param {Scene} scene
 * @param {string} id Also the test id of the text.
 * @param {string} label
 * @param {string} text
 */
export function copyBox({ state, t, store }, id, label, text) {
  const copied = state.ui.copied?.id === id ? state.ui.copied : null;
  return html`<div class="copy-box">
    <div class="scrolls" tabindex="0" role="group" aria-label=${label}><pre id=${id} data-testid=${id}>${inPieces(text)}</pre></div>
    <button aria-label="${t.shell.copy}: ${label}" data-testid="copy-${id}" @click=${() => copyText(store, id, text)}>
      ${icon(copied?.ok ? "check" : "copy")}${t.shell.copy}</button>
    <p role="status" class=${copied?.ok === false ? "" : "unseen"}>${
      copied ? (copied.ok ? t.shell.copied : t.shell.copyByHand) : nothing
    }</p>
  </div>`;
}

/** @type {(scene: Scene, run: Run) => unknown} */
export function runOutcome({ t }, { ask, outcome, expected }) {
  const right = outcome === expected;
  const got = outcome === NO_ANSWER ? null : numberOfOutcome(outcome);
  const said = ask === "x" ? t.debug.said(got, right ? "" : expected) : t.debug.lookedCloser(right);
  return html`<span class="run-outcome ${right ? "" : "danger"}">${icon(right ? "check" : "close")}${said}</span>`;
}

/** @type {(scene: Scene, kit: Kit, id: string, runs: Run[]) => unknown} */
export const runCards = (scene, kit, id, runs) =>
  html`<ol class="run-cards">${runs.map(
    (run, i) =>
      html`<li>${copyBox(scene, `${id}-${i + 1}`, scene.t.shell.input, inputOf(scene, kit, run.code))}${runOutcome(scene, run)}</li>`,
  )}</ol>`;
