// What a check needs to know about each puzzle.

import { timeLimit } from "../api/engine.js";
import { programInput } from "../api/forms.js";

/** @import { Engine } from "../api/engine.js" */
/** @import { Form } from "../api/forms.js" */
/** @import { Call } from "../api/learn.js" */
/** @import { Puzzle } from "../api/types.js" */

/**
 * @typedef {object} Task
 * @property {Puzzle} puzzle
 * @property {number} limit The move limit, which gears ignore.
 * @property {number} seed
 * @property {Form} [form] Of gears; four, if left out.
 */

/**
 * @typedef {object} Means
 * @property {Call} call
 * @property {string} anyCode Tells the engine which puzzle is meant.
 * @property {(code: string) => string} input
 * @property {(code: string) => number | undefined} answer Undefined if it was not proven in time.
 */

/** @typedef {Task & Means} Subject */

const SOLVING_MS = 2000;

/** @type {Record<Puzzle, (engine: Engine, task: Task) => Pick<Means, "anyCode" | "answer">>} */
const PUZZLES = {
  tiles: (engine, { limit }) => ({
    anyCode: engine.call("tilesRandom", 1, 100, 2, 0).code,
    answer(code) {
      const timeIsUp = timeLimit(SOLVING_MS);
      const quick = engine.watch(timeIsUp, "tilesAnswer", code, limit);
      if (quick !== null) return quick;
      const { answer, exact } = engine.watch(timeIsUp, "tilesSolve", code, limit);
      return exact ? answer : undefined;
    },
  }),
  gears: (engine, { form }) => ({
    anyCode: engine.call("gearsRandom", form === "count", engine.call("limits").scoredGears, 0, 0)
      .code,
    answer: (code) =>
      engine.call("gearsRun", code, engine.call("gearsDescribe", code).commands.length)?.answer,
  }),
};

/** @type {(engine: Engine, task: Task) => Subject} */
export function subjectOf(engine, task) {
  const call = engine.call.bind(engine);
  return {
    ...task,
    ...PUZZLES[task.puzzle](engine, task),
    call,
    input: (code) => programInput(call, task.puzzle, code, task.form),
  };
}
