// The game in Solve: the moves played, the line that Next follows, and what the engine says of them.
import { resultOf } from "../../state/compute.js";
import { currentSheet, updateUi } from "../../state/store.js";
import { codesAlong, currentTravel, framesOf, showPlayed } from "../moves.js";

/** @import { Direction } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Store } from "../../state/store.js" */

/** @typedef {ReturnType<typeof currentGame>} Game */

/** A search that takes no more is quick enough to be made afresh at every step. */
const FEW_NODES = 10_000;

/** @param {Scene} scene */
export function currentGame(scene) {
  const { state, sheet, ask, compute } = scene;
  const { code, view } = sheet;
  const { limit, played, hidden } = view;
  const job = compute("tilesSolve", code, limit);
  const solution = resultOf(job);
  const movesLeft = limit - played.length;

  // Next follows the shortest sequence. Once the player leaves it, Next goes on as well as it can.
  const guided = solution && !hidden;
  const onTrack = guided && solution.moves.startsWith(played);
  const left = state.ui.departure ?? played;
  const codes = onTrack ? [code] : codesAlong(scene, left);
  const detour =
    guided && !onTrack ? compute("tilesSolve", codes[left.length], limit - left.length) : null;
  const wayOn = resultOf(detour);
  const route = onTrack ? solution.moves : wayOn ? left + wayOn.moves : played;
  const departure = wayOn && wayOn.nodes > FEW_NODES ? left : null;
  // Off the track, the route may change at every step, so only its end is replayed.
  const first = Math.max(0, codes.length - 2);
  const frames = framesOf(ask, codes[first], route.slice(first));
  const frame = frames[played.length - first];
  return {
    job,
    solution,
    detour,
    departure,
    route,
    goal: frames[frames.length - 1].largest,
    frame,
    travel: currentTravel(
      scene,
      route.startsWith(state.ui.playedBefore) && onTrack ? frames : undefined,
    ),
    played,
    limit,
    movesLeft,
    hidden,
  };
}

/**
 * Goes to a step of the route. A way on that took long to find is kept while the player is on it.
 * @type {(store: Store, game: Game, step: number, motion: "forward" | "back" | null) => void}
 */
export function followRoute(store, { route, departure }, step, motion) {
  showPlayed(store, route.slice(0, step), step > route.length ? null : motion);
  if (departure !== null && step >= departure.length) updateUi(store, { departure });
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
