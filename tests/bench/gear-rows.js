// The benchmark's rows of gears, all of the largest size, as puzzle codes.
import { gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { meshedRow } from "../support/puzzles.js";

const LIMITS = engine.call("limits");

/** @param {(random: string[]) => string[]} shape Makes the teeth out of random ones. */
const row = (shape) => () => {
  const { gears, commands } = engine.call("gearsRandom", true, LIMITS.gears, LIMITS.commands, 2);
  return gearsCode({ counted: true, gears: shape(gears), commands });
};

export const allTurning = row((gears) => meshedRow(gears, () => false));

/** The same, with the commands going along the row, so that the page plays each turn. */
export function allTurningInOrder() {
  const puzzle = engine.call("gearsDescribe", allTurning());
  return gearsCode({ ...puzzle, commands: puzzle.commands.map(([, turn], i) => [i + 1, turn]) });
}

export const GEAR_ROWS = {
  "All turn; one pole on each gear": row((gears) => gears.map((_, i) => `${i % 2}`.repeat(8))),
  "All turn; mixed poles": allTurning,
  "Runs of 1,000 that join and part": row((gears) => meshedRow(gears, (i) => i % 1000 === 0)),
  "Runs of 50 that join and part": row((gears) => meshedRow(gears, (i) => i % 50 === 0)),
  "Random teeth": row((gears) => gears),
  "No gear drives another": row((gears) => gears.map(() => "00000000")),
};
