// The game in Solve: the moves played, the line that Next follows, and what the engine says of them.

import { resetAt } from "../../src/api/link-fields.js";
import { compute, computeAside, resultOf } from "../state/compute.js";
import { ask } from "../state/engine.js";
import { currentSheet, edit, state, updateUi, updateView } from "../state/store.js";

/** @import { Direction } from "../../src/api/types.js" */

/** @typedef {ReturnType<typeof currentGame>} Game */

/** @type {(code: string, moves: string) => import("../../src/api/types.js").Frame[]} */
export const framesOf = (code, moves) => ask("tilesPlay", code, moves).frames;

/** @param {string} moves */
export const directionsOf = (moves) => /** @type {Direction[]} */ ([...moves]);

/** In the order that the search tries them. */
export const DIRECTIONS = directionsOf("UDLR");

export function currentGame() {
  const { code, view } = currentSheet();
  const { limit, played, hidden } = view;
  const job = compute("tilesSolve", code, limit);
  const solution = resultOf(job);
  const movesLeft = limit - played.length;

  // Next follows the shortest sequence. Once the player leaves it, Next goes on as well as it can.
  const guided = solution && !hidden;
  const onTrack = guided && solution.moves.startsWith(played);
  const here = framesOf(code, played)[played.length].code;
  const detour = guided && !onTrack ? compute("tilesSolve", here, movesLeft) : null;
  const route = onTrack ? solution.moves : played + (resultOf(detour)?.moves ?? "");
  const frames = framesOf(code, route);
  const frame = frames[played.length];
  return { job, solution, detour, route, frames, frame, played, limit, movesLeft, hidden };
}

/**
 * The best result for each next move. Ask for it last, so that it holds nothing else up.
 * @param {Game} game
 */
export function hintsFor({ solution, frame, movesLeft, hidden }) {
  const wanted = solution?.exact && !hidden && movesLeft > 0;
  return wanted ? resultOf(computeAside("tilesFirstMoves", frame.code, movesLeft)) : null;
}

/**
 * @param {string} played
 * @param {"forward" | "back" | null} motion
 */
export function showPlayed(played, motion) {
  updateUi({ playedBefore: currentSheet().view.played });
  updateView({ played }, motion);
}

/** @param {Direction} direction */
export function playMove(direction) {
  const { played, limit } = currentSheet().view;
  if (played.length < limit) showPlayed(played + direction, "forward");
}

/** @param {number} limit */
export function setLimit(limit) {
  const sheet = currentSheet();
  const view = { ...resetAt("limit", sheet.view), limit };
  edit({ tiles: { ...sheet, view } });
}

/** The move that has just been played or taken back, to animate. */
export function currentTravel() {
  const { motion, playedBefore } = state.ui;
  const { code, view } = currentSheet();
  const moves = motion === "back" ? playedBefore : view.played;
  if (!motion || !moves) return null;
  const [before, after] = framesOf(code, moves).slice(-2);
  return { key: motion + moves, to: after.to, before: before.cells, backwards: motion === "back" };
}
