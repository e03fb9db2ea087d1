// The game in Solve: the moves played, the line that Next follows, and what the engine says of them.
import { resultOf } from "../../state/compute.js";
import { currentSheet } from "../../state/store.js";
import { framesOf, showPlayed } from "../moves.js";

/** @import { Direction } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Store } from "../../state/store.js" */

/** @typedef {ReturnType<typeof currentGame>} Game */

/** @param {Scene} scene */
export function currentGame({ sheet, ask, compute }) {
  const { code, view } = sheet;
  const { limit, played, hidden } = view;
  const job = compute("tilesSolve", code, limit);
  const solution = resultOf(job);
  const movesLeft = limit - played.length;

  // Next follows the shortest sequence. Once the player leaves it, Next goes on as well as it can.
  const guided = solution && !hidden;
  const onTrack = guided && solution.moves.startsWith(played);
  const here = framesOf(ask, code, played)[played.length].code;
  const detour = guided && !onTrack ? compute("tilesSolve", here, movesLeft) : null;
  const route = onTrack ? solution.moves : played + (resultOf(detour)?.moves ?? "");
  const frames = framesOf(ask, code, route);
  const frame = frames[played.length];
  return { job, solution, detour, route, frames, frame, played, limit, movesLeft, hidden };
}

/**
 * The best result for each next move. Ask for it last, so that it holds nothing else up.
 * @param {Scene} scene
 * @param {Game} game
 */
export function hintsFor({ computeAside }, { solution, frame, movesLeft, hidden }) {
  const wanted = solution?.exact && !hidden && movesLeft > 0;
  return wanted ? resultOf(computeAside("tilesFirstMoves", frame.code, movesLeft)) : null;
}

/**
 * @param {Store} store
 * @param {Direction} direction
 */
export function playMove(store, direction) {
  const { played, limit } = currentSheet(store).view;
  if (played.length < limit) showPlayed(store, played + direction, "forward");
}
