import assert from "node:assert/strict";
import { test } from "node:test";
import { gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import {
  between,
  forAll,
  gearPuzzles,
  gearPuzzlesOf,
  gearRows,
  meshedRow,
} from "../support/puzzles.js";
import * as reference from "../support/reference.js";

const four = (gears, commands = []) => gearsCode({ counted: false, gears, commands });

function assertRun(puzzle, done) {
  const gears = reference.run(puzzle.gears, puzzle.commands.slice(0, done));
  const next = puzzle.commands[done];
  const turns = next ? reference.turnsOf(gears, next) : gears.map(() => 0);
  const contacts = gears.slice(1).map((_, left) => {
    if (!reference.polesDiffer(gears, left)) return "stops";
    return turns[left] === 0 ? "unreached" : "passes";
  });
  assert.deepEqual(engine.call("gearsRun", gearsCode(puzzle), done), {
    answer: reference.score(gears, puzzle.counted),
    gears,
    points: reference.points(gears, puzzle.counted),
    turns,
    contacts,
    picture: reference.picture(gears),
  });
}

function assertTargets(gears) {
  const { byScore } = engine.call("gearsTargets", four(gears, [[2, 1]]));
  const lengths = byScore.map((commands) => commands?.length ?? null);
  assert.deepEqual(lengths, reference.fewestCommands(gears));
  byScore.forEach((commands, score) => {
    if (commands) assert.equal(reference.score(reference.run(gears, commands)), score);
  });
  return lengths;
}

test("every step of a run agrees with walking outwards", () => {
  forAll(150, [gearPuzzles], (puzzle) => {
    for (let done = 0; done <= puzzle.commands.length; done++) assertRun(puzzle, done);
  });
});

test("… on long rows", () => {
  forAll(1, [gearPuzzlesOf(true, 1000, 1000)], (puzzle) => assertRun(puzzle, 1000));
  forAll(1, [gearPuzzlesOf(true, 10000, 20)], (puzzle) => assertRun(puzzle, 19));
});

test("… and where groups are long, and join and part", () => {
  forAll(8, [gearPuzzlesOf(true, 400, 40), between(30, 400)], (puzzle, length) => {
    assertRun({ ...puzzle, gears: meshedRow(puzzle.gears, (i) => i % length === 0) }, 39);
  });
});

test("a run that is resumed, and the log, agree with a run from the start", () => {
  forAll(40, [gearPuzzles, between(0, 30)], (puzzle, wanted) => {
    const code = gearsCode(puzzle);
    const last = puzzle.commands.length;
    const done = Math.min(wanted, last);
    const { gears } = engine.call("gearsRun", code, done);
    assert.deepEqual(
      engine.call("gearsResume", code, last, done, gears.join("")),
      engine.call("gearsRun", code, last),
    );
    assert.deepEqual(engine.call("gearsLog", code, wanted, 5).rows.slice(done), [
      gears.slice(0, 5),
    ]);
  });
});

test("one command can turn all 10,000 gears", () => {
  const puzzle = { counted: true, gears: Array(10000).fill("11110000"), commands: [[5000, -1]] };
  assert.ok(!engine.call("gearsRun", gearsCode(puzzle), 0).turns.includes(0));
  assertRun(puzzle, 0);
  assertRun(puzzle, 1);
});

test("clockwise moves the last digit to the front", () => {
  const code = gearsCode({ counted: true, gears: ["01000011"], commands: [[1, 1]] });
  assert.deepEqual(engine.call("gearsRun", code, 1).gears, ["10100001"]);
});

test("the text picture", () => {
  const code = four(["11010111", "11111010", "11001110", "00000001"]);
  assert.deepEqual(engine.call("gearsRun", code, 0).picture.split("\n"), [
    "  1     1     1     0",
    " 1 1   0 1   0 1   1 0",
    "1   0 1   1 1   0 0   0",
    " 1 1   0 1   1 0   0 0",
    "  0     1     1     0",
    "",
  ]);
});

test("each target gets a shortest command list from the starting teeth", () => {
  forAll(15, [gearRows(4)], assertTargets);
});

test("a gear with only N poles puts half of the scores out of reach", () => {
  const lengths = assertTargets(["00000000", "10000000", "00010000", "00000100"]);
  assert.deepEqual(
    lengths.map((length) => length === null),
    lengths.map((_, score) => score % 2 === 1),
  );
});

test("a stopped run is null", () => {
  const { code } = engine.call("gearsRandom", true, 10000, 10000, 1);
  const stop = () => true;
  assert.equal(engine.watch(stop, "gearsRun", code, 10000), null);
});
