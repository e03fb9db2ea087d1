import assert from "node:assert/strict";
import { test } from "node:test";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { boards, boardsOfSize, forAll, moveLists } from "../support/puzzles.js";
import { DIRECTIONS, largest, slide, sum } from "../support/reference.js";

const framesOf = (rows, moves) => engine.call("tilesPlay", boardCode(rows), moves).frames;

test("the pair nearest the wall merges first, and a new tile does not merge again", () => {
  const empty = [0, 0, 0, 0];
  for (const [row, move, expected] of [
    [[2, 2, 2, 0], "L", [4, 2, 0, 0]],
    [[2, 2, 2, 0], "R", [0, 0, 2, 4]],
    [[2, 2, 2, 2], "L", [4, 4, 0, 0]],
    [[2, 2, 4, 8], "L", [4, 4, 8, 0]],
    [[4, 2, 0, 2], "L", [4, 4, 0, 0]],
    [[2, 4, 2, 0], "R", [0, 2, 4, 2]],
    [[2 ** 29, 0, 0, 2 ** 29], "R", [0, 0, 0, 2 ** 30]],
  ]) {
    const rows = [row, empty, empty, empty];
    assert.deepEqual(framesOf(rows, move)[1].cells.slice(0, 4), expected);
    assert.deepEqual(slide(rows, move).rows[0], expected);
  }
});

test("a move agrees with the reference at every size, down to where each tile went", () => {
  for (let size = 1; size <= 32; size++) {
    forAll(6, [boardsOfSize(size)], (rows) => {
      for (const direction of DIRECTIONS) {
        const expected = slide(rows, direction);
        const frame = framesOf(rows, direction)[1];
        assert.deepEqual(frame.cells, expected.rows.flat());
        assert.deepEqual(frame.to, expected.to);
        assert.equal(frame.merges, expected.merges);
        assert.equal(frame.largest, largest(expected.rows));
        assert.equal(frame.changed, String(rows) !== String(expected.rows));
        assert.equal(frame.code, boardCode(expected.rows));
      }
    });
  }
});

test("the tile sum never changes", () => {
  forAll(100, [boards(8), moveLists(64)], (rows, moves) => {
    const sums = framesOf(rows, moves).map((frame) => sum(frame.cells));
    assert.deepEqual(sums, Array(moves.length + 1).fill(sum(rows.flat())));
  });
});

test("the winning tiles are just those that end up in the largest tile", () => {
  forAll(200, [boards(6), moveLists(10)], (rows, moves) => {
    const frames = framesOf(rows, moves);
    const last = frames.at(-1);
    assert.equal(last.winning.length, last.largest === 0 ? 0 : 1);
    for (const { winning, cells } of frames) {
      assert.equal(sum(winning.map((cell) => cells[cell])), last.largest);
    }
    frames.slice(1).forEach(({ to, winning }, before) => {
      const sources = [...to.keys()].filter((cell) => winning.includes(to[cell]));
      assert.deepEqual(frames[before].winning, sources);
    });
  });
});
