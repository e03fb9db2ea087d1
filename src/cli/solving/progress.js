// What the user is told about a long search.

import { say, withProgress } from "../terminal/output.js";
import { words } from "../words/index.js";
import { solve } from "./solve.js";

/** @import { Engine } from "../../api/engine.js" */
/** @import { Solution } from "../../api/types.js" */

/**
 * @param {Engine} engine
 * @param {string} code
 * @param {import("./solve.js").Task} task
 * @param {() => void} [meanwhile] Called about once a millisecond.
 */
export const solveWithProgress = (engine, code, task, meanwhile) =>
  withProgress((show) =>
    solve(engine, code, task, (partial) => {
      meanwhile?.();
      show(() => {
        const soFar = partial();
        return soFar ? words.searching(soFar.byDepth.length, task.limit, soFar.answer) : "";
      });
    }),
  );

/**
 * @param {number} line
 * @param {Solution} solution
 */
export const sayUnproven = (line, { answer, byDepth }) =>
  say(words.atLine(line, words.unproven(answer, byDepth.length - 1)));
