// A picture inside the page.
import { html, nothing } from "lit-html";

/**
 * It fills the width that it is given, unless CSS says otherwise. The renderer escapes every text.
 * @param {import("../../src/api/picture/index.js").Picture} picture
 * @param {{ kind?: string, label?: string }} [options] A class; and what screen readers say, who
 *   otherwise pass over it.
 */
export const inlinePicture = ({ width, height, body }, { kind = "", label } = {}) =>
  html`<svg class="drawing ${kind}" viewBox="0 0 ${width} ${height}" role="img"
    aria-label=${label ?? nothing} aria-hidden=${!label} .innerHTML=${body}></svg>`;
