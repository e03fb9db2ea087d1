// Example boards, by name.
import { exampleOf } from "../state/edits.js";

/** @import { Example } from "../state/edits.js" */

/** @param {string} rows Separated by slashes. */
const boardExample = (rows) => exampleOf("tiles", rows.replaceAll("/", "\n"));

/** @satisfies {Record<string, Example>} */
export const BOARD_EXAMPLES = {
  sevenIntoOne: boardExample("128 0 128 4 / 64 4 8 0 / 0 32 64 2 / 32 64 64 0"),
  greedyLoses: boardExample("16 16 16 / 8 2 4 / 16 2 0"),
  fourLines: boardExample("2 2 2 0 / 2 2 4 8 / 2 0 0 2 / 2 2 2 2"),
  frozen: boardExample("4 32 4 / 32 8 32 / 4 32 4"),
  crowded: ({ ask }) => ask("tilesRandom", 8, 90, 64, 8).code,
  largest: ({ ask }) => ask("tilesRandom", 20, 100, 1024, 20).code,
};
