// The board, with tiles that slide and merge. The engine says where each tile went.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { coloursOfTile } from "../../src/api/picture/colours.js";
import { range } from "../controls/buttons.js";

/** @import { Words } from "../text/index.js" */

/**
 * @typedef {object} Travel A move to animate.
 * @property {string} key Changes whenever the animation should start again.
 * @property {number[]} to For each cell before the move, the cell that its tile goes to, or -1.
 * @property {number[]} before The cells before the move.
 * @property {boolean} [backwards] The board shown is the one before the move.
 */

/** Larger boards have small cells: they get bolder marks, and can be zoomed. */
export const LARGEST_ROOMY = 7;

/** @param {number} value The style that gives an element this tile's colours. */
export function tileColours(value) {
  const [colour, onColour] = coloursOfTile(value);
  return `--tile:${colour};--on-tile:${onColour};`;
}

/**
 * @param {number} value
 * @param {string} [kind]
 * @param {string} [style]
 */
export const tile = (value, kind = "", style = "") =>
  html`<span class="tile ${kind}" aria-hidden=${kind.includes("ghost") || nothing}
    style="${tileColours(value)}--digits:${String(value).length};${style}">${value}</span>`;

/** @param {Travel} travel For each cell, the cells that its tile is seen to come from. */
function arrivals({ to, backwards }) {
  /** @type {number[][]} */
  const sources = to.map(() => []);
  to.forEach((target, source) => {
    if (target >= 0) sources[backwards ? source : target].push(backwards ? target : source);
  });
  return sources;
}

/**
 * @param {Words} t
 * @param {object} board
 * @param {number[]} board.cells
 * @param {(cell: number) => string} [board.kindOf] Extra classes for a cell.
 * @param {Travel | null} [board.travel]
 * @param {unknown} [board.overlay]
 * @param {string} [board.label]
 */
export function boardView(t, { cells, kindOf = () => "", travel, overlay, label = t.tiles.board }) {
  const size = Math.sqrt(cells.length);
  const sources = travel ? arrivals(travel) : [];
  /** @type {(from: number, to: number) => string} */
  const offset = (from, to) =>
    `--dx:${(from % size) - (to % size)};--dy:${Math.floor(from / size) - Math.floor(to / size)}`;

  /** @param {number} cell */
  function content(cell) {
    const from = sources[cell] ?? [];
    if (cells[cell] === 0) return nothing;
    if (!travel || from.length === 0) return tile(cells[cell]);
    if (from.length === 1) return tile(cells[cell], "sliding", offset(from[0], cell));
    const ghosts = from.map((source) => tile(travel.before[source], "ghost", offset(source, cell)));
    return [...ghosts, tile(cells[cell], "merged")];
  }

  /** @param {number} row */
  const rowView = (row) =>
    html`<div role="row">${range(row * size, (row + 1) * size - 1).map(
      (cell) =>
        html`<div role="cell" class="cell ${kindOf(cell)}" data-cell=${cell}>${content(cell)}</div>`,
    )}</div>`;

  return html`<div class="board ${size > LARGEST_ROOMY ? "crowded" : ""}" style="--size:${size}"><div class="tray">
    <div class="cells" role="table" aria-label=${label}>${keyed(
      travel?.key,
      range(0, size - 1).map(rowView),
    )}</div>${overlay}
  </div></div>`;
}
