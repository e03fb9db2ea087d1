// A list of small buttons with one tab stop. A long list shows the page around the current item.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { range } from "./buttons.js";
import { rove } from "./roving.js";

/** @import { Words } from "../text/index.js" */

const PAGE = 50;

/**
 * Scrolls an item into view inside its own `.follows` box, never the whole page.
 * @param {Element | undefined} item
 */
function reveal(item) {
  queueMicrotask(() => {
    const box = item?.closest(".follows");
    if (!item || !box) return;
    const [inner, outer] = [item.getBoundingClientRect(), box.getBoundingClientRect()];
    const left = outer.left + (Number.parseFloat(getComputedStyle(box).scrollPaddingLeft) || 0);
    box.scrollLeft += Math.min(0, inner.left - left) + Math.max(0, inner.right - outer.right);
    box.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
  });
}

/** @param {boolean} current */
export const revealedIf = (current) => ref(current ? reveal : undefined);

/**
 * @param {Words} t
 * @param {object} list
 * @param {string} list.label
 * @param {string} list.kind
 * @param {number} list.count
 * @param {number} list.current May be past the end.
 * @param {(index: number) => unknown} list.face
 * @param {(index: number) => void} list.choose
 * @param {(from: number, to: number) => void} [list.reorder] Lets items be dragged.
 */
export function chips(t, { label, kind, count, current, face, choose, reorder }) {
  const first = Math.max(0, Math.floor(Math.min(current, count - 1) / PAGE) * PAGE);
  const last = Math.min(first + PAGE, count) - 1;

  /** @param {number} index */
  const chip = (index) =>
    html`<button class="chip" data-rove aria-current=${index === current}
      ${revealedIf(index === Math.min(current, last))} @click=${() => choose(index)}
      draggable=${Boolean(reorder)}
      @dragstart=${(/** @type {DragEvent} */ event) => event.dataTransfer?.setData(kind, `${index}`)}
      @dragover=${(/** @type {DragEvent} */ event) => {
        if (event.dataTransfer?.types.includes(kind)) event.preventDefault();
      }}
      @drop=${(/** @type {DragEvent} */ event) => {
        const from = event.dataTransfer?.getData(kind);
        if (from) reorder?.(Number(from), index);
      }}>${face(index)}</button>`;
  /** @type {(label: string, index: number) => unknown} */
  const turnPage = (name, index) =>
    html`<button class="chip quiet" data-rove @click=${() => choose(index)}>${name}</button>`;

  return html`<div class="${kind} roving follows" role="group" aria-label=${label}
    @keydown=${rove()}>
    ${first > 0 ? turnPage(t.shell.earlier(first), first - 1) : nothing}
    ${range(first, last).map(chip)}
    ${last + 1 < count ? turnPage(t.shell.later(count - last - 1), last + 1) : nothing}
  </div>`;
}
