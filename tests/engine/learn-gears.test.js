import assert from "node:assert/strict";
import { test } from "node:test";
import { commandOf, gearStepOf } from "../../src/api/learn.js";
import { gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { between, forAll, gearPuzzlesOf } from "../support/puzzles.js";
import * as reference from "../support/reference.js";

const call = engine.call.bind(engine);
const METHODS = ["union", "walk"];
const PUZZLES = between(1, 9).chain((gears) =>
  between(0, 6).chain((commands) => gearPuzzlesOf(gears !== 4, gears, commands)),
);

/** Follows `next` from the first step of the first command, as the page does. */
function allSteps(puzzle, method) {
  const code = gearsCode(puzzle);
  const steps = new Map();
  for (let position = ""; position !== undefined; position = steps.get(position).next) {
    assert.ok(!steps.has(position), `${position} comes twice`);
    const view = { method, position };
    const { gears } = call("gearsRun", code, Math.max(0, commandOf(call, code, view) - 1));
    steps.set(position, gearStepOf(call, code, view, gears));
  }
  return [...steps.values()];
}

test("gears that differ beyond an equal pair form a group that is never reached", () => {
  const gears = ["00100101", "01011000", "01100101", "10011000"];
  const [union, walk] = METHODS.map((method) =>
    allSteps({ counted: false, gears, commands: [[1, 1]] }, method),
  );
  const names = (steps) => steps.map((step) => step.position.slice(1)).join(" ");
  const around = (middle) => `read compare1 compare2 compare3 ${middle} turn score`;
  assert.equal(names(union), around("group1 group2 group3 decide1 decide2 decide3 decide4"));
  assert.equal(names(walk), around("seed right2 right3"));
  assert.deepEqual(
    union.filter((step) => step.phase === "group").map((step) => step.parents.join("")),
    ["1134", "1134", "1133"],
  );
  for (const { contacts, points, answer } of [union.at(-1), walk.at(-1)]) {
    assert.deepEqual(contacts, ["passes", "stops", "unreached"]);
    assert.deepEqual([points, answer], [[1, 2, 0, 8], 11]);
  }
});

test("both methods decide as the reference does, and nothing moves before the turn", () => {
  forAll(80, [PUZZLES], (puzzle) => {
    const after = (done) => reference.run(puzzle.gears, puzzle.commands.slice(0, done));
    const results = METHODS.map((method) => {
      const steps = allSteps(puzzle, method);
      for (const { place, phase, gears, turns } of steps.slice(0, -1)) {
        const expected = reference.turnsOf(after(place - 1), puzzle.commands[place - 1]);
        assert.deepEqual(gears, after(phase === "turn" ? place : place - 1));
        const known = phase === "turn" ? turns : turns.map((turn, i) => turn ?? expected[i]);
        assert.deepEqual(known, expected);
      }
      const { phase, answer } = steps.at(-1);
      const score = reference.score(after(puzzle.commands.length), puzzle.counted);
      assert.deepEqual([phase, answer], ["score", score]);
      return steps.filter((step) => step.phase === "turn").map((step) => step.contacts);
    });
    assert.equal(results[0].length, puzzle.commands.length);
    assert.deepEqual(results[0], results[1]);
  });
});

test("back undoes next, across commands too", () => {
  forAll(40, [PUZZLES], (puzzle) => {
    for (const steps of METHODS.map((method) => allSteps(puzzle, method))) {
      for (const [i, step] of steps.entries()) assert.equal(step.back, steps[i - 1]?.position);
    }
  });
});
