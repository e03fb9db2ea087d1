// The HTML that embeds a link in another page.
import { addressOf } from "./address.js";

const STYLE =
  "width:100%;max-width:700px;box-sizing:border-box;border:1px solid #8885;border-radius:12px";
/** On a phone the parts stand above each other, so the frame grows from 400px to this. */
const PHONE_HEIGHT = { tiles: 560, gears: 470 };

/** @param {string} text */
const escaped = (text) =>
  text.replaceAll("&", "&amp;").replace(/["<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(base: string, fragment: string, puzzle: "tiles" | "gears", title: string) => string} */
export function snippetOf(base, fragment, puzzle, title) {
  const style = `height:clamp(400px,1000px - 100vw,${PHONE_HEIGHT[puzzle]}px);${STYLE}`;
  return `<iframe src="${escaped(addressOf(base, true, fragment))}" title="${escaped(title)}" width="700" height="400" loading="lazy" style="${style}"></iframe>`;
}
