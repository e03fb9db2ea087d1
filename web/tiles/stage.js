// The frame around a board: tap to edit, swipe to move, and zoom for large boards.
import { html, nothing } from "lit-html";
import { iconButton } from "../controls/buttons.js";
import { updateUi } from "../state/store.js";
import { LARGEST_ROOMY } from "./board.js";

/** @import { Direction } from "../../src/api/types.js" */
/** @import { Scene } from "../state/scene.js" */

/** @typedef {PointerEvent & { target: Element, currentTarget: HTMLElement }} StageEvent */

const SWIPE_PIXELS = 24;

/**
 * @param {Scene} scene
 * @param {object} stage
 * @param {number} stage.size
 * @param {unknown} stage.board
 * @param {(cell: number) => void} [stage.onCell]
 * @param {(direction: Direction) => void} [stage.onSwipe]
 */
export function boardStage({ state, t }, { size, board, onCell, onSwipe }) {
  const large = size > LARGEST_ROOMY;
  const zoomed = state.ui.zoomed && large;
  const swipes = onSwipe && !zoomed;

  // A draw may come in the middle of a gesture, so the element keeps where that began.
  /** @param {StageEvent} event */
  function onDown({ clientX, clientY, currentTarget }) {
    Object.assign(currentTarget.dataset, { x: clientX, y: clientY, swiped: "" });
  }
  /** @param {StageEvent} event */
  function onUp({ clientX, clientY, target, currentTarget: { dataset } }) {
    const [dx, dy] = [clientX - Number(dataset.x), clientY - Number(dataset.y)];
    const farEnough = Math.hypot(dx, dy) >= SWIPE_PIXELS;
    if (!swipes || target instanceof HTMLInputElement || !farEnough) return;
    dataset.swiped = "yes";
    onSwipe(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "R" : "L") : dy > 0 ? "D" : "U");
  }
  /** @param {StageEvent} event An open cell is left by the click, so nothing shifts under the press. */
  function keepFocus(event) {
    if (onCell && event.target.closest("[data-cell]")) event.preventDefault();
  }
  /** @param {StageEvent} event */
  function onClick({ target, currentTarget }) {
    const cell = target.closest("[data-cell]")?.getAttribute("data-cell");
    if (cell && !currentTarget.dataset.swiped) onCell?.(Number(cell));
  }

  return html`<div class="stage ${large ? "large" : ""} ${zoomed ? "zoomed scrolls" : ""} ${swipes ? "swipes" : ""}"
    data-testid="puzzle-picture" style="--size:${size}" tabindex=${zoomed ? 0 : nothing} role=${zoomed ? "group" : nothing}
    aria-label=${zoomed ? t.tiles.board : nothing}
    @pointerdown=${onDown} @pointerup=${onUp} @mousedown=${keepFocus} @click=${onClick}>${board}</div>`;
}

/**
 * @param {Scene} scene
 * @param {number} size
 */
export function zoomButton({ state, t, store }, size) {
  if (size <= LARGEST_ROOMY) return nothing;
  const { zoomed } = state.ui;
  const name = zoomed ? "zoomOut" : "zoomIn";
  return iconButton(name, t.tiles[name], () => updateUi(store, { zoomed: !zoomed }), {
    kind: "zoom",
  });
}
