// A small picture of a board: one path for each colour, so large boards cost little.
import { html, svg } from "lit-html";
import { tileColours } from "./board.js";

const LARGEST_WITH_NUMBERS = 4;
const CELL = 24;

/**
 * @param {number[]} cells
 * @param {(cell: number) => boolean} [isLit] The other tiles stay in the background.
 */
export function thumbnail(cells, isLit = () => true) {
  const size = Math.sqrt(cells.length);
  const numbered = size <= LARGEST_WITH_NUMBERS;
  /** @param {number} cell */
  const centre = (cell) => [((cell % size) + 0.5) * CELL, (Math.floor(cell / size) + 0.5) * CELL];

  /** @type {Map<string, string>} */
  const paths = new Map();
  cells.forEach((value, cell) => {
    const faint = value > 0 && !numbered ? "--tile:var(--tray-tile)" : "";
    const style = value > 0 && isLit(cell) ? tileColours(value) : faint;
    const [x, y] = centre(cell);
    paths.set(style, `${paths.get(style) ?? ""}M${x - 9} ${y - 9}h18v18h-18z`);
  });

  /** @type {(value: number, cell: number) => unknown} */
  const number = (value, cell) => {
    const [x, y] = centre(cell);
    const fontSize = Math.min(size < 4 ? 10.5 : 12, 35 / String(value).length);
    return svg`<text x=${x} y=${y} font-size=${fontSize} class=${isLit(cell) ? "lit" : ""}
      style=${isLit(cell) ? tileColours(value) : ""}>${value || ""}</text>`;
  };

  const margin = 0.75 * size;
  const span = size * CELL + 2 * margin;
  return html`<svg class="thumbnail" viewBox="${-margin} ${-margin} ${span} ${span}" aria-hidden="true">
    ${[...paths].map(([style, d]) => svg`<path d=${d} style=${style} />`)}
    ${numbered ? cells.map(number) : ""}
  </svg>`;
}
