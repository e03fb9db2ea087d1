// A puzzle as a homework's statement, with a sample that the engine answers.
import { exampleOf } from "../state/edits.js";

/** @import { Direction, GearRun, Puzzle } from "../../src/api/types.js" */
/** @import { PageEngine } from "../state/engine.js" */
/** @import { Words } from "../text/index.js" */

/** @typedef {Record<Exclude<keyof Words["statement"], "copy">, string | string[]>} Statement */

const MOVES = 5;

/** @type {(engine: PageEngine, t: Words) => [input: string, answer: number, why: string]} */
function boardSample(engine, t) {
  const code = exampleOf("tiles", "8 16 4\n0 8 4\n0 16 8")(engine);
  const { moves, answer } = engine.ask("tilesSolve", code, MOVES);
  const why = t.tiles.sampleWhy(/** @type {Direction[]} */ ([...moves]), answer);
  return [engine.ask("tilesDescribe", code).input, answer, why];
}

/** @type {typeof boardSample} */
function gearsSample(engine, t) {
  const code = exampleOf("gears", "10011100\n00100111\n11111011\n10000101\n2 1\n4 -1")(engine);
  const { input, commands } = engine.ask("gearsDescribe", code);
  const { gears, points, answer } = /** @type {GearRun} */ (
    engine.ask("gearsRun", code, commands.length)
  );
  return [input, answer, t.gears.sampleWhy(gears.join(", "), `${points.join(" + ")} = ${answer}`)];
}

/** @type {(engine: PageEngine, t: Words, puzzle: Puzzle) => Statement} Its parts, in order. */
export function statementOf(engine, t, puzzle) {
  const [input, answer, why] = (puzzle === "tiles" ? boardSample : gearsSample)(engine, t);
  const { judges, ...parts } = t[puzzle].statement;
  return { ...parts, sampleInput: input.trimEnd(), sampleOutput: `${answer}`, why, judges };
}

/** @type {(t: Words, puzzle: Puzzle, statement: Statement) => string} */
export function statementText(t, puzzle, statement) {
  const parts = Object.entries(statement).map(([name, body]) =>
    [`[${t.statement[/** @type {keyof Statement} */ (name)]}]`, body].flat().join("\n"),
  );
  return `${[t[puzzle].title, ...parts].join("\n\n")}\n`;
}
