// Example gears puzzles, by name, as puzzle codes.
import { codeOf } from "../state/edits.js";
import { ask } from "../state/engine.js";

/**
 * @param {string} gears Separated by spaces.
 * @param {string[]} commands
 */
export const gearsCode = (gears, ...commands) =>
  codeOf("gears", [...gears.split(" "), commands.length, ...commands].join("\n"));

export const GEAR_EXAMPLES = {
  threeCommands: () => gearsCode("00100101 01011000 01100101 10011000", "1 1", "2 1", "4 -1"),
  allTurn: () => gearsCode("00100000 00100000 00100000 00000000", "2 1"),
  neverReached: () => gearsCode("00100101 01011000 01100101 10011000", "1 1"),
  compareFirst: () => gearsCode("00100000 01000000 00000000 00000000", "1 1"),
  twelve: () => ask("gearsRandom", true, 12, 8, 12).code,
  thousand: () => ask("gearsRandom", true, 1000, 1000, 1000).code,
};
