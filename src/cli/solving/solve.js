// Solves one board within a time limit.

import { timeLimit } from "../../api/engine.js";

/** @import { Engine, Watcher } from "../../api/engine.js" */
/** @import { Solution } from "../../api/types.js" */

/** @typedef {{ limit: number, seconds: number, answerOnly?: boolean }} Task */
/** @typedef {Solution & { ms: number }} Timed */
/** @typedef {Timed | { answer: number, exact: true }} Result */
/** @typedef {(partial: () => Solution | null) => void} Listener Hears from a long search. */

/**
 * @param {Engine} engine
 * @param {string} code
 * @param {Task} task
 * @param {Listener} [listener]
 * @returns {Result}
 */
export function solve(engine, code, { limit, seconds, answerOnly }, listener) {
  const start = performance.now();
  const timeIsUp = timeLimit(seconds * 1000);
  /** @type {Watcher<any>} */
  const watcher = (_, partial) => {
    listener?.(partial);
    return timeIsUp();
  };
  const answer = answerOnly ? engine.watch(watcher, "tilesAnswer", code, limit) : null;
  if (answer !== null) return { answer, exact: true };
  const solution = engine.watch(watcher, "tilesSolve", code, limit);
  return { ...solution, ms: Number((performance.now() - start).toFixed(3)) };
}
