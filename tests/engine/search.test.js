import assert from "node:assert/strict";
import { test } from "node:test";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { between, boards, boardsOfSize, endlessBoard, forAll } from "../support/puzzles.js";
import { answersByDepth, DIRECTIONS, endings, largest, play, sum } from "../support/reference.js";

const solve = (rows, limit) => engine.call("tilesSolve", boardCode(rows), limit);

function assertSolved(rows, limit) {
  const expected = answersByDepth(rows, limit);
  const { answer, byDepth, moves, exact } = solve(rows, limit);
  assert.equal(exact, true);
  assert.deepEqual(byDepth, expected);
  assert.equal(answer, expected[limit]);
  assert.equal(largest(play(rows, moves)), answer, "the sequence replays to the answer");
  assert.equal(moves.length, expected.indexOf(answer), "the sequence is a shortest one");
}

test("the search agrees with trying every sequence", () => {
  forAll(300, [boards(6), between(0, 6)], assertSolved);
});

test("… at 10 moves", () => {
  forAll(40, [boards(4)], (rows) => assertSolved(rows, 10));
});

test("… at every size", () => {
  for (let size = 1; size <= 32; size++) {
    forAll(1, [boardsOfSize(size)], (rows) => assertSolved(rows, size <= 20 ? 4 : 3));
  }
});

test("… at the highest move limit, on an empty board, and with the largest tiles", () => {
  forAll(30, [boards(2)], (rows) => assertSolved(rows, 64));
  assertSolved([[0]], 5);
  assertSolved([[2 ** 30]], 5);
  assertSolved(Array(2).fill([2 ** 28, 2 ** 28]), 5);
});

test("mirrored and transposed boards have the same answers", () => {
  forAll(100, [boards(8)], (rows) => {
    for (const image of [
      rows.toReversed(),
      rows.map((row) => row.toReversed()),
      rows.map((_, x) => rows.map((row) => row[x])),
    ]) {
      assert.deepEqual(solve(image, 7).byDepth, solve(rows, 7).byDepth);
    }
  });
});

test("the starting tiles that form the winning one sum to the answer", () => {
  forAll(100, [boards(8)], (rows) => {
    const { answer, moves } = solve(rows, 5);
    const [start] = engine.call("tilesPlay", boardCode(rows), moves).frames;
    assert.equal(sum(start.winning.map((cell) => start.cells[cell])), answer);
  });
});

test("each first move gets the best that can follow it", () => {
  forAll(100, [boards(5), between(1, 5)], (rows, limit) => {
    const bestAfter = (move) => answersByDepth(play(rows, move), limit - 1).at(-1);
    assert.deepEqual(engine.call("tilesFirstMoves", boardCode(rows), limit), {
      best: Object.fromEntries(DIRECTIONS.map((move) => [move, bestAfter(move)])),
      exact: true,
    });
  });
});

test("the tally counts the sequences that reach the answer", () => {
  forAll(40, [boards(4), between(0, 6)], (rows, limit) => {
    const results = endings(rows, limit).map(largest);
    const answer = Math.max(...results);
    assert.deepEqual(engine.call("tilesTally", boardCode(rows), limit), {
      reaching: results.filter((result) => result === answer).length,
      sequences: 4 ** limit,
    });
  });
});

test("a stopped search gives a real sequence, marked as not exact", () => {
  const rows = endlessBoard();
  const known = answersByDepth(rows, 3);
  for (const reports of [1, 5, 40]) {
    const heard = [];
    const watcher = (done, partial) => heard.push({ done, ...partial() }) === reports;
    const stopped = engine.watch(watcher, "tilesSolve", boardCode(rows), 64);
    assert.equal(heard.length, reports, "it stops when it is told to");
    for (const { answer, moves, exact, byDepth } of [...heard, stopped]) {
      assert.equal(exact, false);
      assert.equal(largest(play(rows, moves)), answer);
      assert.deepEqual(byDepth.slice(0, known.length), known.slice(0, byDepth.length));
    }
    assert.ok(heard.every(({ done }, i) => done >= (heard[i - 1]?.done ?? 0) && done <= 1));
  }
});

test("stopped first moves are not exact, and a stopped tally is null", () => {
  const code = boardCode(endlessBoard());
  assert.equal(engine.watch(() => true, "tilesFirstMoves", code, 64).exact, false);
  assert.equal(
    engine.watch(() => true, "tilesTally", code, 6),
    null,
  );
});
