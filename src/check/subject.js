// What `check` needs to know about each puzzle.

import { timeLimit } from "../api/engine.js";

/** @import { Engine } from "../api/engine.js" */

/**
 * @typedef {object} Subject
 * @property {Engine} engine
 * @property {number} limit The move limit, which gears ignore.
 * @property {string} anyCode Tells the engine which puzzle is meant.
 * @property {(code: string) => string} input
 * @property {(code: string) => number | undefined} answer Undefined if it was not proven in time.
 * @property {(seed: number) => string} smallTest
 */

const SOLVING_MS = 2000;

/** @type {(engine: Engine, limit: number) => Subject} */
function tiles(engine, limit) {
  // Few kinds of tile make many merges, and it is merges that show a mistake.
  /** @param {number} seed */
  const smallTest = (seed) =>
    engine.call("tilesRandom", 3 + (seed % 3), 50 + (seed % 5) * 12, 4 << (seed % 4), seed).code;
  return {
    engine,
    limit,
    anyCode: smallTest(0),
    input: (code) => engine.call("tilesDescribe", code).input,
    answer(code) {
      const { answer, exact } = engine.watch(timeLimit(SOLVING_MS), "tilesSolve", code, limit);
      return exact ? answer : undefined;
    },
    smallTest,
  };
}

/** @type {(engine: Engine, limit: number) => Subject} */
function gears(engine, limit) {
  /** @param {number} seed */
  const smallTest = (seed) =>
    engine.call("gearsRandom", false, engine.call("limits").scoredGears, 1 + (seed % 8), seed).code;
  return {
    engine,
    limit,
    anyCode: smallTest(0),
    input: (code) => engine.call("gearsDescribe", code).input,
    answer: (code) =>
      engine.call("gearsRun", code, engine.call("gearsDescribe", code).commands.length)?.answer,
    smallTest,
  };
}

export const SUBJECTS = new Map([
  ["2048", tiles],
  ["gears", gears],
]);
