// The frame around a board: tap to edit, swipe to move, and zoom for large boards.
import { html, nothing } from "lit-html";
import { iconButton } from "../controls/buttons.js";
import { state, updateUi } from "../state/store.js";
import { t } from "../text/index.js";
import { LARGEST_ROOMY } from "./board.js";

/** @import { Direction } from "../../src/api/types.js" */

const SWIPE_PIXELS = 24;

let press = { x: 0, y: 0 };
let swiped = false;

/**
 * @param {object} stage
 * @param {number} stage.size
 * @param {unknown} stage.board
 * @param {(cell: number) => void} [stage.onCell]
 * @param {(direction: Direction) => void} [stage.onSwipe]
 */
export function boardStage({ size, board, onCell, onSwipe }) {
  const zoomed = state.ui.zoomed && size > LARGEST_ROOMY;
  const swipes = onSwipe && !zoomed;

  /** @param {PointerEvent} event */
  function onDown({ clientX, clientY }) {
    press = { x: clientX, y: clientY };
    swiped = false;
  }
  /** @param {PointerEvent} event */
  function onUp({ clientX, clientY, target }) {
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    if (!swipes || target instanceof HTMLInputElement || Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    swiped = true;
    onSwipe(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "R" : "L") : dy > 0 ? "D" : "U");
  }
  /** @param {{ target: Element }} event */
  function onClick({ target }) {
    const cell = target.closest("[data-cell]")?.getAttribute("data-cell");
    if (cell && !swiped) onCell?.(Number(cell));
  }

  return html`<div class="stage ${zoomed ? "zoomed scrolls" : ""} ${swipes ? "swipes" : ""}"
    style="--size:${size}" tabindex=${zoomed ? 0 : nothing} role=${zoomed ? "group" : nothing}
    aria-label=${zoomed ? t.tiles.board : nothing}
    @pointerdown=${onDown} @pointerup=${onUp} @click=${onClick}>${board}</div>`;
}

/** @param {number} size */
export function zoomButton(size) {
  if (size <= LARGEST_ROOMY) return nothing;
  const { zoomed } = state.ui;
  const name = zoomed ? "zoomOut" : "zoomIn";
  return iconButton(name, t.tiles[name], () => updateUi({ zoomed: !zoomed }), { kind: "zoom" });
}
