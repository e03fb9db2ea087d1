// What the page says when a link, a file or the engine lets it down.
import { html, nothing } from "lit-html";
import { describeError, describeLinkFault } from "../../src/api/words/index.js";
import { button, iconButton } from "../controls/buttons.js";
import { copyField, openDialog } from "../controls/dialog.js";
import { closeMistake } from "../debug/comparison.js";
import { canUndo, currentSheet, redraw, undo, updateUi } from "../state/store.js";
import { language, t } from "../text/index.js";

const showText = () =>
  currentSheet().view.mode === "debug" ? closeMistake() : openDialog("input")();
const dismiss = () => updateUi({ notice: null });

/** @param {import("../state/state.js").Notice} notice */
function noticeWords(notice) {
  if (notice.kind === "link") return describeLinkFault(notice.fault, language);
  if (notice.kind === "fault") return t.shell.actionFailed;
  return notice.error ? describeError(notice.error, language) : t.shell.fileUnreadable;
}

/** @param {import("../state/state.js").Notice | null} notice */
export function noticeBanner(notice) {
  if (!notice) return nothing;
  const message = noticeWords(notice);
  return html`<div class="banner"><p role="alert" data-testid="error">${message} ${t.shell.puzzleKept}</p>
    ${iconButton("close", t.shell.close, dismiss)}</div>`;
}

/**
 * Stands in for the puzzle, so that no other one is mistaken for the link's.
 * @param {import("../../src/api/types.js").LinkFault} fault
 */
export const linkCard = (fault) =>
  html`<main><div class="card">
    <h2>${t.shell.linkFailed}</h2>
    <p role="alert" data-testid="error">${describeLinkFault(fault, language)}</p>
    ${button(t.shell.openExample, dismiss, { kind: "pill primary" })}
  </div></main>`;

/** @param {string} text */
export const faultCard = (text) =>
  html`<main><div class="card">
    <p role="alert" data-testid="error">${t.shell.engineFailed}</p>
    ${copyField("kept-input", t.shell.input, text)}
    <div class="row start">${button(t.shell.tryAgain, redraw, { kind: "pill primary" })}
      ${button(t.shell.undo, canUndo() ? undo : null)}</div>
  </div></main>`;

/** @param {import("../../src/api/reading.js").ReadError | null} error Where no text area shows it. */
export const staleBanner = (error) =>
  error
    ? html`<div class="banner"><p role="alert" data-testid="error">${describeError(error, language)}
        ${t.shell.stale}</p>${iconButton("pencil", t.learn.edit, showText)}</div>`
    : nothing;
