// A link as a QR code.
import { generate } from "lean-qr/nano";
import { html } from "lit-html";

/** @import { Scene } from "../state/scene.js" */

// What the largest QR code holds at the lowest error correction, after the mark for UTF-8.
const MOST_BYTES = 2952;
const QUIET_ZONE = 4;

/** @type {(t: Scene["t"], link: string) => { size: number, view: unknown } | null} */
function drawn(t, link) {
  if (link.length > MOST_BYTES) return null;
  const code = generate(link);
  const size = code.size + 2 * QUIET_ZONE;
  const modules = Array.from({ length: size * size }, (_, i) => {
    const [x, y] = [i % size, Math.floor(i / size)];
    return code.get(x - QUIET_ZONE, y - QUIET_ZONE) ? `M${x} ${y}h1v1h-1z` : "";
  });
  const view = html`<svg class="qr" data-testid="qr" viewBox="0 0 ${size} ${size}" role="img"
    style="--modules:${size}" aria-label=${t.share.qr}><path d=${modules.join("")} /></svg>`;
  return { size, view };
}

/**
 * The picture and how many modules wide it is, or null if the link does not fit in one.
 * @type {(scene: Scene, link: string) => ReturnType<typeof drawn>}
 */
export const qrCode = ({ t, language, engine }, link) =>
  engine.remember(`qr ${language} ${link}`, () => drawn(t, link));
