// The sentence for a step of the game in Solve.
import { directionsOf } from "../moves.js";

/** @import { Words } from "../../text/index.js" */

const LONGEST_PLAIN_SUM = 8;

/** @param {number[]} values "64 + 32 + 32", or for many tiles "64 × 3 + 32 × 10". */
function sumOf(values) {
  const sorted = [...values].sort((a, b) => b - a);
  if (sorted.length <= LONGEST_PLAIN_SUM) return sorted.join(" + ");
  const terms = [...new Set(sorted)].map((value) => {
    const count = sorted.filter((each) => each === value).length;
    return count > 1 ? `${value} × ${count}` : value;
  });
  return terms.join(" + ");
}

/**
 * @param {Words} t
 * @param {import("./game.js").Game} game
 */
export function gameCaption(t, game) {
  const { job, solution, detour, goal, frame, played, movesLeft, hidden } = game;
  const words = t.tiles.captions;
  if (frame.largest === 0) return words.empty;
  if (played === "") {
    if (hidden) return words.tryIt(movesLeft);
    if (!solution) return job.status === "running" ? words.searching : words.stopped;
    if (frame.winning.length === 1) {
      return solution.exact && goal === solution.answer
        ? words.alreadyThere(goal)
        : words.tryIt(movesLeft);
    }
    return words.winners(
      frame.winning.length,
      sumOf(frame.winning.map((c) => frame.cells[c])),
      goal,
    );
  }

  const direction = directionsOf(played)[played.length - 1];
  const effect = !frame.changed
    ? words.unchanged(direction)
    : frame.merges === 0
      ? words.slid(direction)
      : words.merged(direction, frame.merges);
  if (hidden || !solution?.exact)
    return words.both(effect, words.largest(frame.largest, movesLeft));
  if (frame.largest === solution.answer) return words.both(effect, words.reached(frame.largest));
  if (movesLeft === 0) return words.both(effect, words.fellShort(frame.largest, solution.answer));
  if (detour?.value?.exact && goal < solution.answer) {
    return words.both(effect, words.outOfReach(solution.answer, goal));
  }
  return words.both(effect, words.largest(frame.largest, movesLeft));
}
