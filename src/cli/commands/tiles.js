// tiles-and-gears 2048: solves each board, or plays given moves on it.

import { timeLimit } from "../../api/engine.js";
import { contradicts } from "../../api/stated.js";
import { loadEngine } from "../built/files.js";
import { noteBeyondJudge, readCases } from "../terminal/input.js";
import { checkedOption, secondsOption, wholeOption } from "../terminal/options.js";
import { EXIT, print, say, withProgress } from "../terminal/output.js";
import { words } from "../words/index.js";

/** @import { Engine } from "../../api/engine.js" */
/** @import { Board, Solution } from "../../api/types.js" */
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
  const engine = loadEngine();
  const limits = engine.call("limits");
  const { moves, seconds, letters } = readOptions(given, limits.moves);
  const json = given.flags.has("json");
  const { cases, view } = await readCases(engine, given.operands[0], "tiles");
  const limit = moves ?? view.limit;
  if (letters === undefined && !limits.judgeMoves.includes(limit)) say(words.unusualMoves(limit));

  let status = EXIT.done;
  for (const { code, line, stated, printed } of cases) {
    const board = engine.call("tilesDescribe", code);
    await noteBeyondJudge(line, board.beyondJudge);
    if (letters !== undefined) {
      const played = play(engine, board, letters);
      await print(
        json ? JSON.stringify({ ...played, stated, printed }) : played.rows.map(spaced).join("\n"),
      );
      continue;
    }
    const solution = solve(engine, code, limit, seconds);
    await print(
      json ? JSON.stringify({ ...solution, limit, stated, printed }) : String(solution.answer),
    );
    if (!solution.exact) {
      say(words.atLine(line, words.unproven(solution.answer, solution.byDepth.length - 1)));
      status = EXIT.unproven;
    }
    if (stated !== undefined && contradicts(solution, stated)) {
      say(words.atLine(line, words.statedDiffers(stated, solution.answer)));
    }
  }
  return status;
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

/** @param {number[]} row */
const spaced = (row) => row.join(" ");

/**
 * @param {Engine} engine
 * @param {Board} board
 * @param {string} moves
 */
function play(engine, { code, size }, moves) {
  const { cells, largest } = engine.call("tilesPlay", code, moves).frames[moves.length];
  const rows = Array.from({ length: size }, (_, y) => cells.slice(y * size, (y + 1) * size));
  return { rows, largest, moves };
}

/**
 * @param {Engine} engine
 * @param {string} code
 * @param {number} limit
 * @param {number} seconds
 */
export function solve(engine, code, limit, seconds) {
  const start = performance.now();
  const timeIsUp = timeLimit(seconds * 1000);
  const solution = withProgress((show) => {
    /** @type {import("../../api/engine.js").Watcher<Solution>} */
    const watcher = (_, partial) => {
      show(() => {
        const soFar = partial();
        return soFar ? words.searching(soFar.byDepth.length, limit, soFar.answer) : "";
      });
      return timeIsUp();
    };
    return engine.watch(watcher, "tilesSolve", code, limit);
  });
  return { ...solution, ms: Number((performance.now() - start).toFixed(3)) };
}
