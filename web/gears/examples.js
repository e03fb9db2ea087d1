// Example gears puzzles, by name.
import { exampleOf } from "../state/edits.js";

/** @import { Example } from "../state/edits.js" */

/**
 * @param {string} gears Separated by spaces.
 * @param {string[]} commands
 */
const gearsExample = (gears, ...commands) =>
  exampleOf("gears", [...gears.split(" "), commands.length, ...commands].join("\n"));

/** @satisfies {Record<string, Example>} */
export const GEAR_EXAMPLES = {
  threeCommands: gearsExample("00100101 01011000 01100101 10011000", "1 1", "2 1", "4 -1"),
  allTurn: gearsExample("00100000 00100000 00100000 00000000", "2 1"),
  neverReached: gearsExample("00100101 01011000 01100101 10011000", "1 1"),
  compareFirst: gearsExample("00100000 01000000 00000000 00000000", "1 1"),
  twelve: ({ ask }) => ask("gearsRandom", true, 12, 8, 12).code,
  thousand: ({ ask }) => ask("gearsRandom", true, 1000, 1000, 1000).code,
};
