// tiles-and-gears 2048: solves each board, or plays given moves on it.

import { availableParallelism } from "node:os";
import { Engine } from "../../api/engine.js";
import { contradicts } from "../../api/stated.js";
import { compileEngine } from "../built/files.js";
import { sayUnproven, solveWithProgress } from "../solving/progress.js";
import { noteBeyondJudge, readCases } from "../terminal/input.js";
import { checkedOption, secondsOption, wholeOption } from "../terminal/options.js";
import { EXIT, print, say } from "../terminal/output.js";
import { words } from "../words/index.js";

/** @import { ReadCase } from "../../api/reading.js" */
/** @import { Task } from "../solving/solve.js" */
/** @import { Given, Syntax } from "../terminal/options.js" */

/** @type {Syntax} */
export const syntax = {
  options: {
    moves: { type: "string" },
    "time-limit": { type: "string" },
    play: { type: "string" },
    json: { type: "boolean" },
  },
  operands: 1,
};

/** @param {Given} given */
export async function run(given) {
  const module = compileEngine();
  const engine = new Engine(module);
  const limits = engine.call("limits");
  const { moves, seconds, letters } = readOptions(given, limits.moves);
  const json = given.flags.has("json");
  const { cases, view } = await readCases(engine, given.operands[0], "tiles");
  if (letters !== undefined) return playAll(engine, cases, letters, json);

  const limit = moves ?? view?.limit ?? limits.judgeMoves[0];
  if (!limits.judgeMoves.includes(limit)) say(words.unusualMoves(limit));
  const codes = cases.map(({ code }) => code);
  const solver = await solverOf(engine, module, codes, { limit, seconds, answerOnly: !json });
  let status = EXIT.done;
  try {
    for (const [index, { code, line, stated, printed }] of cases.entries()) {
      await noteBeyondJudge(line, engine.call("tilesBeyondJudge", code).beyondJudge);
      const result = await solver.resultOf(index);
      await print(
        json ? JSON.stringify({ ...result, limit, stated, printed }) : `${result.answer}`,
      );
      if (!result.exact) {
        sayUnproven(line, result);
        status = EXIT.unproven;
      }
      if (stated !== undefined && contradicts(result, stated)) {
        say(words.atLine(line, words.statedDiffers(stated, result.answer)));
      }
    }
  } finally {
    solver.dismiss();
  }
  return status;
}

/**
 * @param {Engine} engine
 * @param {WebAssembly.Module} module
 * @param {string[]} codes
 * @param {Task} task
 */
async function solverOf(engine, module, codes, task) {
  /** @param {string} code @param {() => void} [meanwhile] */
  const solveHere = (code, meanwhile) => solveWithProgress(engine, code, task, meanwhile);
  const spareCores = codes.length > 1 ? availableParallelism() - 1 : 0;
  if (spareCores === 0) {
    return { resultOf: (/** @type {number} */ index) => solveHere(codes[index]), dismiss() {} };
  }
  const { Crew } = await import("../solving/crew.js");
  return new Crew({ module, codes, task }, spareCores, solveHere);
}

/**
 * @param {Given} given
 * @param {number} mostMoves
 */
function readOptions(given, mostMoves) {
  /** @param {string} text */
  const isMoves = (text) => /^[UDLR]*$/.test(text) && text.length <= mostMoves;
  return {
    moves: wholeOption(given, "moves", mostMoves),
    seconds: secondsOption(given),
    letters: checkedOption(given, "play", words.moveLetters(mostMoves), isMoves),
  };
}

/**
 * @param {Engine} engine
 * @param {ReadCase[]} cases
 * @param {string} moves
 * @param {boolean} json
 */
async function playAll(engine, cases, moves, json) {
  for (const { code, line, stated, printed } of cases) {
    const { size, beyondJudge } = engine.call("tilesDescribe", code);
    await noteBeyondJudge(line, beyondJudge);
    const { cells, largest } = engine.call("tilesPlay", code, moves).frames[moves.length];
    const rows = Array.from({ length: size }, (_, y) => cells.slice(y * size, (y + 1) * size));
    const text = rows.map((row) => row.join(" ")).join("\n");
    await print(json ? JSON.stringify({ rows, largest, moves, stated, printed }) : text);
  }
  return EXIT.done;
}
