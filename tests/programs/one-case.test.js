// The few tests of `check` catch a program that spells its cases out, and slips in only one.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { hardTests } from "../../src/check/hunt.js";
import { subjectOf } from "../../src/check/subject.js";
import { buildCommands } from "../listings/programs.js";
import { engine } from "../support/engine.js";
import { gears, MERGING, TURNING, tiles } from "./edits.js";

/** The program's argument is the case that slips. */
const TAKING_CASE = [
  ["#include <stdio.h>", "$&\n#include <stdlib.h>\nint slip;"],
  ["int main(void) {", "int main(int argc, char **argv) {\nslip = atoi(argv[argc - 1]);"],
];

/** Merges in place, and then closes the gaps with `code`. */
const closingGaps = (code) => [
  MERGING,
  `if (d == slip) {
    for (int i = 0; i < len; i++) {
      out[i] = line[i];
      if (line[i] == line[i + 1]) out[i++] *= 2;
    }
    ${code}
  } else $&`,
];
const pullingUpTo = (end) =>
  `for (int j = 0; j + 1 < ${end}; j++) if (!out[j]) { out[j] = out[j + 1]; out[j + 1] = 0; }`;

const SLIDES = {
  "a lone tile stops a cell short of the far wall": [
    "int out[32]",
    `if (d == slip && n > 2 && len == 1 && *cell(b, d, k, n - 1)) {
      *cell(b, d, k, n - 1) = 0;
      *cell(b, d, k, 1) = line[0];
      continue;
    }\n$&`,
  ],
  "the last cell stays after a merge": closingGaps(
    `for (int pass = 0; pass < n; pass++) ${pullingUpTo("n - 1")}`,
  ),
  "gaps close by one cell after a merge": closingGaps(pullingUpTo("n")),
};

/** The cases, of so many, in which the program passes every test of these stages. */
async function unseenCases(t, { language, source }, puzzle, count, stages) {
  const [[program]] = await buildCommands(t, language, [source]);
  const subject = subjectOf(engine, { puzzle, limit: 5, seed: 1 });
  const byStage = Object.fromEntries(hardTests(subject));
  const passes = (slip) =>
    stages
      .flatMap((stage) => byStage[stage])
      .every((code) => {
        const { stdout } = spawnSync(program, [slip], { input: subject.input(code) });
        return Number(stdout) === subject.answer(code);
      });
  assert.ok(passes(-1), "it is right without a slip");
  return Array.from({ length: count }, (_, slip) => slip).filter(passes);
}

for (const [name, edit] of Object.entries(SLIDES)) {
  test(`an edge case catches, in each direction: ${name}`, async (t) => {
    const program = tiles(...TAKING_CASE, edit);
    assert.deepEqual(await unseenCases(t, program, "tiles", 4, ["edges"]), []);
  });
}

test("random gears catch a turn that is left out for one gear, direction and contacts", async (t) => {
  const thisCase = "(g - 1) * 16 + (d > 0) * 8 + differ[1] * 4 + differ[2] * 2 + differ[3]";
  const program = gears(...TAKING_CASE, [TURNING, `if (i != g || ${thisCase} != slip) $&`]);
  assert.deepEqual(await unseenCases(t, program, "gears", 64, ["random"]), []);
});
