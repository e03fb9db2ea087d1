// A link as a QR code.
import { html } from "lit-html";
import { encode } from "uqr";

/** @import { Words } from "../text/index.js" */

// What the largest QR code holds at the lowest error correction.
const MOST_BYTES = 2953;
const QUIET_ZONE = 4;

/**
 * @param {Words} t
 * @param {string} link Returns null if it does not fit in one.
 */
export function qrCode(t, link) {
  if (link.length > MOST_BYTES) return null;
  const { data, size } = encode(link, { ecc: "L", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" data-testid="qr" viewBox="0 0 ${size} ${size}" role="img"
    style="--modules:${size}" aria-label=${t.share.qr}><path d=${modules.join("")} /></svg>`;
}
