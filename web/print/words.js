// Words on a sheet, with the most height that they can take in any of the page's fonts.
import { html } from "lit-html";

/** @typedef {{ height: number, draw: () => unknown }} Block */

const LINE_HEIGHT = 1.4;
const MOST_KEPT_BREAKS = 10;
const NARROW = /[fijlrt.,:;'()]/;
const MIDDLING = /[!-?a-ln-vx-z]/;

/** @param {string} word In em. An emoji counts as two wide letters. */
const widthOf = (word) =>
  word
    .split("")
    .reduce((sum, sign) => sum + (NARROW.test(sign) ? 0.38 : MIDDLING.test(sign) ? 0.62 : 1), 0);

/** @type {(line: string, width: number) => number} A word wider than the line starts a new one. */
function wrappedLines(line, width) {
  let [lines, used] = [1, 0];
  for (const word of line.split(" ")) {
    const needed = widthOf(word);
    if (used > 0 && used + needed > width) [lines, used] = [lines + 1, 0];
    lines += Math.floor(needed / (width - 1));
    used += (needed % (width - 1)) + 0.35;
  }
  return lines;
}

/** @type {(text: string, width: number, size: number, kind?: string) => Block[]} None if it is "". */
export function paragraph(text, width, size, kind = "") {
  const typed = text.trim().split("\n");
  const lines = typed.length > MOST_KEPT_BREAKS ? [typed.join(" ")] : typed;
  if (!lines[0]) return [];
  const count = lines.reduce((sum, line) => sum + wrappedLines(line, width / size), 0);
  const draw = () =>
    html`<p class="sheet-words ${kind}" style="font-size:${size}em">${lines.join("\n")}</p>`;
  return [{ height: count * size * LINE_HEIGHT, draw }];
}
