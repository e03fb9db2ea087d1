// Example boards, by name, as puzzle codes.
import { codeOf } from "../state/edits.js";
import { ask } from "../state/engine.js";

/** @param {string} rows Separated by slashes. */
export const boardCode = (rows) => codeOf("tiles", rows.replaceAll("/", "\n"));

export const BOARD_EXAMPLES = {
  sevenIntoOne: () => boardCode("128 0 128 4 / 64 4 8 0 / 0 32 64 2 / 32 64 64 0"),
  greedyLoses: () => boardCode("16 16 16 / 8 2 4 / 16 2 0"),
  fourLines: () => boardCode("2 2 2 0 / 2 2 4 8 / 2 0 0 2 / 2 2 2 2"),
  frozen: () => boardCode("4 32 4 / 32 8 32 / 4 32 4"),
  crowded: () => ask("tilesRandom", 8, 90, 64, 8).code,
  largest: () => ask("tilesRandom", 20, 100, 1024, 20).code,
};
