// The Java file's tests are fixed before any answer is known. Whatever `checkProgram` asks for, and
// in whatever order, their replay must end as a check of the running program does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkProgram } from "../../src/check/index.js";
import { replay } from "../../web/runners/java/replay.js";
import { planTests } from "../../web/runners/java/tests.js";
import { engine } from "../support/engine.js";
import {
  gearsProgram,
  lastGoesAlong,
  mergesTwiceDown,
  onlyLeft,
  printedBy,
  tilesProgram,
} from "../support/students.js";

const GEARS = { puzzle: "gears", limit: 5, seed: 1 };
const TILES = { puzzle: "tiles", limit: 3, seed: 1 };
const quietly = () => {};

function runOf(program, input) {
  const run = { stdout: "", stderr: "", status: 0, signal: null, readInput: true };
  try {
    return { ...run, stdout: `${program(input)}` };
  } catch {
    return { ...run, status: 1 };
  }
}

const made = (task, program) =>
  planTests(engine, task)
    .flatMap(({ tests }) => tests)
    .map((each) => ({ ...each, run: runOf(program, each.input) }));

const gist = ({ finding }) => ({
  fault: finding?.trial.fault,
  otherForm: finding?.otherForm,
  cause: finding?.diagnosis?.cause?.id,
  hasClue: finding?.diagnosis?.clues.length > 0,
  hasWrongCommand: finding?.diagnosis?.wrongCommand !== undefined,
});

function assertOnlyMadeRuns({ finding: { trial, diagnosis, view } }, tests) {
  const said = new Map(tests.map(({ input, run }) => [input, run?.stdout]));
  const byCode = new Map(tests.map(({ code, run }) => [code, run?.stdout]));
  assert.equal(trial.run.stdout, said.get(trial.input));
  for (const { input, got } of diagnosis?.clues.flatMap(({ runs }) => runs) ?? []) {
    assert.equal(`${got}`, said.get(input));
  }
  for (const { code, outcome } of view.tests ?? []) assert.equal(outcome, byCode.get(code));
}

for (const [name, task, program, shows] of [
  ["merges twice downwards", TILES, tilesProgram({ move: mergesTwiceDown, moves: 3 }), "cause"],
  ["makes a move too few", TILES, tilesProgram({ moves: 2 }), "cause"],
  ["turns the left side only", GEARS, gearsProgram({ turns: onlyLeft }), "cause"],
  ["has a bug with no name", GEARS, gearsProgram({ turns: lastGoesAlong }), "hasWrongCommand"],
  ["reads another form", GEARS, gearsProgram({ form: "swea" }), "otherForm"],
]) {
  test(`a program that ${name} gets what a live check gives, from runs that were made`, async () => {
    const tests = made(task, program);
    const replayed = await replay(engine, task, tests, quietly);
    const host = { run: async (input) => runOf(program, input), report: quietly };
    assert.deepEqual(gist(replayed), gist(await checkProgram(engine, task, host)));
    assert.ok(gist(replayed)[shows]);
    assertOnlyMadeRuns(replayed, tests);

    const some = tests.map((each, i) => (i % 3 === 0 ? each : { ...each, run: undefined }));
    assertOnlyMadeRuns(await replay(engine, task, some, quietly), some);
  });
}

test("every run counts, and nothing else does", async () => {
  const tests = made(GEARS, gearsProgram()).filter(({ code }) => code);
  assert.deepEqual(await replay(engine, GEARS, tests, quietly), {
    tests: tests.length,
    skipped: 0,
    finding: undefined,
  });
  const odd = tests.findLast(({ role }) => role === "+");
  odd.run.stdout = "99";
  assert.equal((await replay(engine, GEARS, tests, quietly)).finding.trial.input, odd.input);
});

test("the file holds every test that a live check gives a right program", async () => {
  for (const [task, program] of [
    [GEARS, gearsProgram()],
    [TILES, tilesProgram({ moves: 3 })],
  ]) {
    const always = planTests(engine, task)[0].tests.filter(({ role }) => role !== "+");
    const missing = [];
    async function run(input) {
      if (!always.some((each) => each.input === input)) missing.push(input);
      return runOf(program, input);
    }
    await checkProgram(engine, task, { run, report: quietly });
    assert.deepEqual(missing, []);
  }
});

test("the first boards of a search are not said to show that all is legal, or a move missing", async () => {
  const tests = made(TILES, tilesProgram({ moves: 2 }));
  for (const { role, input, run } of tests) {
    if (role === "*") run.stderr = run.stderrStart = printedBy({ moves: 2 }, input).slice(0, 400);
  }
  const { diagnosis, view } = (await replay(engine, TILES, tests, quietly)).finding;
  assert.deepEqual([diagnosis.seen, view.seen], [undefined, ""]);
});
