// What a check needs to know about each puzzle.

import { timeLimit } from "../api/engine.js";

/** @import { Engine } from "../api/engine.js" */
/** @import { Puzzle } from "../api/types.js" */

/**
 * @typedef {object} Subject
 * @property {Engine} engine
 * @property {number} limit The move limit, which gears ignore.
 * @property {string} anyCode Tells the engine which puzzle is meant.
 * @property {(code: string) => string} input
 * @property {(code: string) => number | undefined} answer Undefined if it was not proven in time.
 */

const SOLVING_MS = 2000;

/** @type {(engine: Engine, limit: number) => Subject} */
const tiles = (engine, limit) => ({
  engine,
  limit,
  anyCode: engine.call("tilesRandom", 1, 100, 2, 0).code,
  input: (code) => engine.call("tilesDescribe", code).input,
  answer(code) {
    const { answer, exact } = engine.watch(timeLimit(SOLVING_MS), "tilesSolve", code, limit);
    return exact ? answer : undefined;
  },
});

/** @type {(engine: Engine, limit: number) => Subject} */
const gears = (engine, limit) => ({
  engine,
  limit,
  anyCode: engine.call("gearsRandom", false, engine.call("limits").scoredGears, 0, 0).code,
  input: (code) => engine.call("gearsDescribe", code).input,
  answer: (code) =>
    engine.call("gearsRun", code, engine.call("gearsDescribe", code).commands.length)?.answer,
});

/** @type {(engine: Engine, puzzle: Puzzle, limit: number) => Subject} */
export const subjectOf = (engine, puzzle, limit) => ({ tiles, gears })[puzzle](engine, limit);
