// The few tests of `check` are enough: for faults that need a large input, and for the known ones.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { observed } from "../../src/api/debug.js";
import { hardTests } from "../../src/check/hunt.js";
import { checkProgram } from "../../src/check/index.js";
import { judge } from "../../src/check/judge.js";
import { subjectOf } from "../../src/check/subject.js";
import { buildCommands } from "../listings/programs.js";
import { engine } from "../support/engine.js";
import { SIZED } from "./sized.js";

const taskOf = (puzzle, form, seed = 1) => ({
  puzzle: puzzle === "2048" ? "tiles" : puzzle,
  limit: 5,
  seed,
  form,
});

for (const [name, { puzzle, form, language, source }] of Object.entries(SIZED)) {
  test(`a large test catches: ${name}`, async (t) => {
    const [[program]] = await buildCommands(t, language, [source]);
    const subject = subjectOf(engine, taskOf(puzzle, form));
    function fails(code) {
      const run = spawnSync(program, { input: subject.input(code), encoding: "utf8" });
      return judge(run, [subject.answer(code)]).fault !== undefined;
    }
    const { edges, random, large } = Object.fromEntries(hardTests(subject));
    assert.ok(!fails(edges[0]), "it is right on a plain test");
    assert.ok((puzzle === "2048" ? large : [...edges, ...random]).some(fails));
  });
}

test("only the large stage has a board above 8×8, and random gears give every score", () => {
  for (const seed of [1, 2, 3]) {
    const tiles = subjectOf(engine, taskOf("2048", undefined, seed));
    for (const [stage, codes] of hardTests(tiles)) {
      const sizes = codes.map((code) => Number.parseInt(tiles.input(code), 10));
      assert.ok(sizes.every((size) => (stage === "large" ? size === 20 : size <= 8)));
    }
    const gears = subjectOf(engine, taskOf("gears", undefined, seed));
    assert.equal(new Set(Object.fromEntries(hardTests(gears)).random.map(gears.answer)).size, 16);
  }
});

for (const puzzle of ["2048", "gears"]) {
  test(`${puzzle}: the short pack exposes every known mistake`, async () => {
    const task = taskOf(puzzle);
    const { anyCode, input, answer } = subjectOf(engine, task);
    const offered = engine.call("debugCause", anyCode, 5, "", false).tests;
    const said = [];
    await checkProgram(engine, task, {
      report() {},
      async run(text) {
        const code = offered.find((each) => input(each) === text);
        if (!code) return undefined;
        said.push({ code, ask: "x", outcome: `${answer(code)}` });
        return { stdout: `${answer(code)}`, stderr: "", status: 0, readInput: true };
      },
    });
    assert.deepEqual(engine.call("debugFit", anyCode, 5, observed(said)).mistakes, []);
  });
}
