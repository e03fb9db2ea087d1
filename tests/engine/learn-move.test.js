import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { boards, forAll } from "../support/puzzles.js";
import * as reference from "../support/reference.js";

const MOVES = [boards(6), fc.constantFrom(...reference.DIRECTIONS)];
const values = (line) => line.map((tile) => tile.value);

function allSteps(rows, direction) {
  const stepAt = (seek) => engine.call("moveStep", boardCode(rows), direction, "", seek);
  return Array.from({ length: stepAt(0).count }, (_, index) => stepAt(index));
}

test("a line is gathered from the wall, and a new tile does not merge again", () => {
  const empty = [0, 0, 0, 0];
  const steps = allSteps([[4, 2, 0, 2], empty, empty, empty], "R").filter((s) => s.place === 0);
  assert.deepEqual(
    steps.map((step) => `${step.position} ${step.mergedSoFar}`),
    ["0lift 0", "0gather 0", "0merge0 1", "0merge2 2", "0write 2"],
  );
  const { read, gathered, merged, cells } = steps.at(-1);
  assert.deepEqual(values(read), [2, 0, 2, 4]);
  assert.deepEqual(values(gathered), [2, 2, 4]);
  assert.deepEqual(merged, [
    { value: 4, cell: 3, merged: true },
    { value: 4, cell: 0, merged: false },
  ]);
  assert.deepEqual(cells.slice(0, 4), [0, 0, 4, 4]);
});

test("one move is written back a line at a time, and ends in the reference's slide", () => {
  forAll(100, MOVES, (rows, direction) => {
    const [before, after] = [rows.flat(), reference.slide(rows, direction).rows.flat()];
    const lineOf = (cell) =>
      "UD".includes(direction) ? cell % rows.length : Math.floor(cell / rows.length);
    const steps = allSteps(rows, direction);
    for (const { place, phase, cells } of steps) {
      const written = phase === "write" ? place + 1 : place;
      const expected = before.map((tile, cell) => (lineOf(cell) < written ? after[cell] : tile));
      assert.deepEqual(cells, expected);
    }
    assert.deepEqual(steps.at(-1).cells, after);
  });
});

test("a step of one move opens by its name, and next and back are its neighbours", () => {
  forAll(50, MOVES, (rows, direction) => {
    const steps = allSteps(rows, direction);
    for (const [i, step] of steps.entries()) {
      assert.deepEqual(
        engine.call("moveStep", boardCode(rows), direction, step.position, -1),
        step,
      );
      assert.deepEqual([step.back, step.next], [steps[i - 1]?.position, steps[i + 1]?.position]);
    }
  });
});
