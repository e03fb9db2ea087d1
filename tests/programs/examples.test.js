// The faulty programs are held to examples from real ones, and not to the engine's rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildPrograms } from "../listings/programs.js";
import { C } from "./edits.js";
import { LISTED_GEARS } from "./listed-gears.js";
import { LISTED_TILES } from "./listed-tiles.js";

const THIRD_GEAR_DRIVEN = "00000000/00000000/01000010/00000000/1/2 1";

/** The mistake, its program, an input with / between its lines, and what is printed. */
const EXAMPLES = [
  ["no-slide", "merged in place", "3/0 0 0/0 0 0/2 0 2", 2],
  ["one-merge-per-line", "one flag for the line", "4/0 0 2 4/2 0 4 0/2 2 2 0/4 4 2 4", 16],
  ["fixed-pairs", "a step of two", "3/8 0 4/2 2 4/8 2 8", 16],
  ["stale-cells", "no zeros written", "2/0 0/0 2", 8],
  ["shared-backup", "LRUD", "3/0 4 0/0 2 0/0 0 4", 4],
  ["last-leaf", "down last", "2/0 0/2 2", 2],
  ["missing-direction", "no up", "3/0 0 0/0 0 2/4 2 4", 4],
  ["move-count", "ten", "3/0 8 4/0 4 2/2 4 8", 32],
  ["turn-first", "driven gears only", "00000000/00000000/00010010/00000001/1/2 1", 8],
  ["one-direction", "0 taken for anticlockwise", THIRD_GEAR_DRIVEN, 0],
  ["wrong-score", "1, 2, 3, 4", THIRD_GEAR_DRIVEN, 3],
];

for (const [id, variant, input, printed] of EXAMPLES) {
  test(`the program for ${id} prints ${printed} for ${input}`, async (t) => {
    const { source } = (LISTED_TILES[id] ?? LISTED_GEARS[id])[variant];
    const [run] = await buildPrograms(t, C, [source]);
    assert.equal((await run(input.replaceAll("/", "\n"))).stdout, `${printed}\n`);
  });
}
