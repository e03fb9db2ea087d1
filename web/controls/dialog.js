// A modal dialog, and text in it that can be copied.
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { state, updateUi } from "../state/store.js";
import { t } from "../text/index.js";
import { button, iconButton } from "./buttons.js";

/** @param {string} name */
export const openDialog = (name) => () => updateUi({ dialog: name, copied: null, playing: false });

/** Closing the element, rather than removing it, gives the focus back to the opener. */
export const closeDialog = () => document.querySelector("dialog")?.close();

/** @param {Element | undefined} element */
function showModal(element) {
  queueMicrotask(() => {
    if (element instanceof HTMLDialogElement && !element.open) element.showModal();
  });
}

/** @param {MouseEvent} event */
function closeOnBackdrop({ target, currentTarget, offsetX }) {
  // The dialog's own scroll bar is not the backdrop.
  const box = /** @type {HTMLElement} */ (currentTarget);
  const onScrollBar = offsetX >= box.clientWidth && offsetX <= box.offsetWidth;
  if (target === box && !onScrollBar) closeDialog();
}

/**
 * @param {string} title
 * @param {unknown} body
 */
export const dialog = (title, body) =>
  html`<dialog ${ref(showModal)} aria-labelledby="dialog-title" @mousedown=${closeOnBackdrop}
    @close=${() => updateUi({ dialog: null })}>
    <div class="dialog-body">
      <div class="row"><h2 id="dialog-title">${title}</h2>
        ${iconButton("close", t.shell.close, closeDialog)}</div>
      ${body}
    </div>
  </dialog>`;

/**
 * Where the clipboard is refused, the element with this id is selected for copying by hand.
 * @param {string} id
 * @param {string} text
 */
export async function copyText(id, text) {
  try {
    await navigator.clipboard.writeText(text);
    updateUi({ copied: { id, ok: true } });
    setTimeout(() => state.ui.copied?.ok && updateUi({ copied: null }), 2500);
  } catch {
    const element = document.getElementById(id);
    if (element instanceof HTMLTextAreaElement) element.select();
    else if (element) getSelection()?.selectAllChildren(element);
    updateUi({ copied: { id, ok: false } });
  }
}

/** @param {string} id */
export function copyStatus(id) {
  const { copied } = state.ui;
  const said = copied?.id !== id ? "" : copied.ok ? t.shell.copied : t.shell.copyByHand;
  return html`<span class="copy-status" role="status">${said}</span>`;
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} text
 */
export function copyField(id, label, text) {
  const lines = text.split("\n").length;
  return html`<div class="copy-field">
    <div class="row"><label for=${id}><b>${label}</b></label>${copyStatus(id)}</div>
    <textarea id=${id} data-testid=${id} readonly rows=${Math.min(Math.max(lines, 2), 8)}
      wrap=${lines > 1 ? "off" : "soft"} .value=${text}></textarea>
    ${button(t.shell.copy, () => copyText(id, text), { icon: "copy" })}
  </div>`;
}
