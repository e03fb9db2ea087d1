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
 * @param {{ route: string }} [game] Its frames are at hand, and serve for any move along it.
 */
export function currentTravel({ state, sheet, ask }, game) {
  const { motion, playedBefore } = state.ui;
  const { code, view } = sheet;
  const moves = motion === "back" ? playedBefore : view.played;
  if (!motion || !moves) return null;
  const [before, after] = framesOf(
    ask,
    code,
    game?.route.startsWith(moves) ? game.route : moves,
  ).slice(moves.length - 1);
  return { key: motion + moves, to: after.to, before: before.cells, backwards: motion === "back" };
}
