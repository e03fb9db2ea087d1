// The board, with tiles that slide and merge. The engine says where each tile went.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { coloursOfTile } from "../../src/api/picture/colours.js";
import { range } from "../controls/buttons.js";
import { crowdedDrawing } from "./crowded.js";

/** @import { Words } from "../text/index.js" */

/**
 * @typedef {object} Travel A move to animate.
 * @property {string} key Changes whenever the animation should start again.
 * @property {number[]} to For each cell before the move, the cell that its tile goes to, or -1.
 * @property {number[]} before The cells before the move.
 * @property {boolean} [backwards] The board shown is the one before the move.
 */

/** @typedef {[value: number, kind?: string, style?: string]} Piece A tile, and how it is animated. */

/** Larger boards have small cells: they are one drawing, get bolder marks, and can be zoomed. */
export const LARGEST_ROOMY = 7;
/** On larger boards, repainting the tiles for every frame of a move holds up the next step. */
const LARGEST_ANIMATED = 16;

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

/** @type {(cells: number[], travel?: Travel | null) => Piece[][]} For each cell. */
function piecesOf(cells, travel) {
  const size = Math.sqrt(cells.length);
  const sources = travel ? arrivals(travel) : [];
  /** @type {(from: number, to: number) => string} */
  const offset = (from, to) =>
    `--dx:${(from % size) - (to % size)};--dy:${Math.floor(from / size) - Math.floor(to / size)}`;

  return cells.map((value, cell) => {
    const from = sources[cell] ?? [];
    if (value === 0) return [];
    if (!travel || from.every((source) => source === cell)) return [[value]];
    if (from.length === 1) return [[value, "sliding", offset(from[0], cell)]];
    /** @type {Piece[]} */
    const ghosts = from.map((source) => [travel.before[source], "ghost", offset(source, cell)]);
    return [...ghosts, [value, "merged"]];
  });
}

/**
 * @param {Words} t
 * @param {object} board
 * @param {number[]} board.cells
 * @param {(cell: number) => "ringed" | "winning" | ""} [board.kindOf] A cell's mark.
 * @param {Travel | null} [board.travel]
 * @param {unknown} [board.overlay]
 * @param {string} [board.label]
 * @param {boolean} [board.tapped] Its cells can be tapped, so even a crowded one has an element for each.
 */
export function boardView(t, board) {
  const { cells, kindOf = () => "", travel, overlay, label = t.tiles.board, tapped } = board;
  const size = Math.sqrt(cells.length);
  const crowded = size > LARGEST_ROOMY;
  const pieces = piecesOf(cells, size > LARGEST_ANIMATED ? null : travel);

  /** @param {number} cell The cells of a crowded board lie unseen over its drawing. */
  const cellView = (cell) =>
    crowded
      ? html`<div role="cell" data-cell=${cell} aria-label=${cells[cell] || nothing}><i hidden>${cells[cell]}</i></div>`
      : html`<div role="cell" class="cell ${kindOf(cell)}" data-cell=${cell}>${keyed(
          pieces[cell][0]?.[1] && travel?.key,
          pieces[cell].map((piece) => tile(...piece)),
        )}</div>`;
  const rows = range(0, size - 1).map((row) => range(row * size, (row + 1) * size - 1));
  const spoken =
    crowded && !tapped
      ? [label, ...rows.map((row) => row.map((cell) => cells[cell]).join(" "))].join("; ")
      : undefined;

  return html`<div class="board ${crowded ? "crowded" : ""}" style="--size:${size}"><div class="tray">
    ${crowded ? crowdedDrawing(pieces, kindOf, spoken) : nothing}${
      spoken
        ? nothing
        : html`<div class="cells" role="table" aria-label=${label}>${rows.map((row) => html`<div role="row">${row.map(cellView)}</div>`)}</div>`
    }${overlay}
  </div></div>`;
}
