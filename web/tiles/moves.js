import { currentSheet, updateUi, updateView } from "../state/store.js";

/** @import { Direction } from "../../src/api/types.js" */
/** @import { Ask } from "../state/engine.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

export const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/** @type {(ask: Ask, code: string, moves: string) => import("../../src/api/types.js").Frame[]} */
export const framesOf = (ask, code, moves) => ask("tilesPlay", code, moves).frames;

/** @param {string} moves */
export const directionsOf = (moves) => /** @type {Direction[]} */ ([...moves]);

/** In the order that the search tries them. */
export const DIRECTIONS = directionsOf("UDLR");

/**
 * The board's code before any of the moves, and after each. They are played on from a neighbouring
 * step, if one is still remembered.
 * @type {(scene: Scene, moves: string) => string[]}
 */
export function codesAlong({ sheet: { code }, engine: { core, remember, recall } }, moves) {
  /** @param {string} played */
  const key = (played) => `codes ${played} ${code}`;
  return remember(key(moves), () => {
    const near = [moves.slice(0, -1), ...DIRECTIONS.map((direction) => moves + direction)];
    const known = near.map((played) => recall(key(played))).find(Boolean) ?? [code];
    const from = Math.min(known.length - 1, moves.length);
    const { frames } = core.call("tilesPlay", known[from], moves.slice(from));
    return [...known.slice(0, from), ...frames.map((frame) => frame.code)];
  });
}

/**
 * @param {Store} store
 * @param {string} played
 * @param {"forward" | "back" | null} motion
 */
export function showPlayed(store, played, motion) {
  // An open cell settles its value while the starting board is still on show.
  store.root.querySelector(/** @type {"input"} */ (".cell-input"))?.blur();
  updateUi(store, { playedBefore: currentSheet(store).view.played });
  updateView(store, { played }, motion);
}

/**
 * The move that has just been played or taken back, to animate.
 * @param {Scene} scene
 * @param {import("../../src/api/types.js").Frame[]} [atHand] Those of moves that begin with it.
 */
export function currentTravel(scene, atHand) {
  const { motion, playedBefore } = scene.state.ui;
  const moves = motion === "back" ? playedBefore : scene.sheet.view.played;
  if (!motion || !moves) return null;
  const last = moves.length - 1;
  const [before, after] =
    atHand?.slice(last) ?? framesOf(scene.ask, codesAlong(scene, moves)[last], moves[last]);
  return { key: motion + moves, to: after.to, before: before.cells, backwards: motion === "back" };
}
