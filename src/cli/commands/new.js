// tiles-and-gears new: makes challenges, and prints their links or their key.

import { randomInt } from "node:crypto";
import {
  challengeView,
  commandOfMove,
  HIGHEST_SEED,
  LEVELS,
  lettersOfMoves,
} from "../../api/challenge.js";
import { keyAsCsv, keyAsText } from "../../api/words/key.js";
import { loadEngine } from "../built/files.js";
import { baseOption, linkTo } from "../built/links.js";
import { checkedOption, wholeOption } from "../terminal/options.js";
import { EXIT, print, say, UsageFailure, withProgress } from "../terminal/output.js";
import { language, words } from "../words/index.js";

/** @import { Engine } from "../../api/engine.js" */
/** @import { Task } from "../../api/words/key.js" */
/** @import { Puzzle } from "../../api/types.js" */
/** @import { Given, Syntax } from "../terminal/options.js" */

const FORMATS = ["json", "key", "csv"];

/** @type {Syntax} */
export const syntax = {
  options: {
    level: { type: "string" },
    count: { type: "string" },
    seed: { type: "string" },
    base: { type: "string" },
    json: { type: "boolean" },
    key: { type: "boolean" },
    csv: { type: "boolean" },
  },
  operands: 1,
};

/** @type {(engine: Engine, puzzle: Puzzle, task: Task) => string} */
function asJson(engine, puzzle, { code, goal, limit, solution: moves, link }) {
  const { input } = engine.call(`${puzzle}Describe`, code);
  const solution = puzzle === "tiles" ? lettersOfMoves(moves) : moves.map(commandOfMove);
  return JSON.stringify({ input, goal, limit, solution, link });
}

/** @param {Given} given */
function levelOption(given) {
  /** @type {readonly string[]} */
  const names = LEVELS;
  const name = checkedOption(given, "level", words.levels, (text) => names.includes(text));
  return names.indexOf(name ?? "medium");
}

/** @param {Given} given */
export async function run(given) {
  const [name] = given.operands;
  if (name !== "2048" && name !== "gears") throw new UsageFailure(words.newNeedsPuzzle);
  const puzzle = name === "gears" ? name : "tiles";
  const [format, second] = FORMATS.filter((each) => given.flags.has(each));
  if (second) throw new UsageFailure(words.oneFormat(`--${format}`, `--${second}`));
  const level = levelOption(given);
  const engine = loadEngine();
  const count = wholeOption(given, "count", engine.call("limits").challenges, 1) ?? 1;
  const chosenSeed = wholeOption(given, "seed", HIGHEST_SEED);
  const seed = chosenSeed ?? randomInt(HIGHEST_SEED);
  const base = baseOption(given);

  const { challenges } = withProgress((show) => {
    /** @param {number} done */
    const watcher = (done) => {
      show(() => words.making(Math.round(done * count), count));
      return false;
    };
    return engine.watch(watcher, "challengeNew", puzzle === "gears", level, seed, count);
  });
  const tasks = challenges.map((made) => ({
    ...made,
    link: linkTo(engine, base, made.code, challengeView(made)),
  }));

  if (format === "key" || format === "csv") {
    await print((format === "key" ? keyAsText : keyAsCsv)(puzzle, tasks, language));
  } else {
    for (const task of tasks) await print(format ? asJson(engine, puzzle, task) : task.link);
  }
  // Bare links are of little use to a teacher who cannot ask for their key.
  if (chosenSeed === undefined && !format && count > 1) say(words.seedWas(seed));
  return EXIT.done;
}
