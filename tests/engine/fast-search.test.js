// The tuned search's cuts and its table, where search.test.js checks what it reports.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { between, boardsOfSize, forAll } from "../support/puzzles.js";
import { answersByDepth, largest, play } from "../support/reference.js";

function assertSolves(rows, limit, solution) {
  const expected = answersByDepth(rows, limit);
  assert.deepEqual(solution.byDepth, expected);
  assert.equal(largest(play(rows, solution.moves)), expected[limit]);
  assert.equal(solution.moves.length, expected.indexOf(expected[limit]));
}

/** Many equal tiles, as contest boards have: merges keep coming for several moves. */
const randomBoards = (size) =>
  fc.tuple(between(15, 100), fc.constantFrom(4, 16, 64, 1024), fc.nat()).map((recipe) => {
    const { cells } = engine.call("tilesRandom", size, ...recipe);
    return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  });

test("it agrees with the naive search at every size from 1 to 32", () => {
  for (let size = 1; size <= 32; size++) {
    const limit = size <= 18 ? 5 : 4;
    forAll(3, [fc.oneof(boardsOfSize(size), randomBoards(size))], (rows) =>
      assertSolves(rows, limit, engine.call("tilesSolve", boardCode(rows), limit)),
    );
  }
});

test("it agrees with the naive search at depths that use the table, however small that is", () => {
  forAll(60, [between(3, 5).chain(randomBoards), between(6, 9)], (rows, limit) => {
    const tableBytes = [0, 64, 1000, 2 ** 20];
    const solutions = tableBytes.map((bytes) =>
      engine.call("tilesSolveWithin", boardCode(rows), limit, bytes),
    );
    assertSolves(rows, limit, solutions[0]);
    for (const { moves, byDepth } of solutions) {
      assert.deepEqual([moves, byDepth], [solutions[0].moves, solutions[0].byDepth]);
    }
  });
});

test("the table saves work without changing a deep search", () => {
  const nodes = [0, 0, 0];
  forAll(40, [between(4, 6).chain(randomBoards)], (rows) => {
    const solutions = [0, 500, 2 ** 24].map((bytes) =>
      engine.call("tilesSolveWithin", boardCode(rows), 16, bytes),
    );
    solutions.forEach((solution, i) => {
      assert.deepEqual({ ...solution, nodes: 0 }, { ...solutions[0], nodes: 0 });
      nodes[i] += solution.nodes;
    });
  });
  assert.ok(nodes[2] < nodes[0]);
});

test("a larger move limit only extends the answers of a smaller one", () => {
  forAll(100, [between(2, 10).chain(randomBoards), between(1, 9)], (rows, limit) => {
    const [shorter, longer] = [limit, limit + 1].map((n) =>
      engine.call("tilesSolve", boardCode(rows), n),
    );
    assert.deepEqual(longer.byDepth.slice(0, -1), shorter.byDepth);
    if (longer.answer === shorter.answer) assert.equal(longer.moves, shorter.moves);
  });
});

test("a long search that is stopped offers more than it has proven, by a real sequence", () => {
  const { code } = engine.call("tilesRandom", 32, 100, 16, 1);
  const { answer, moves, exact, byDepth } = engine.watch(
    (_, partial) => partial().nodes > 1e6,
    "tilesSolve",
    code,
    64,
  );
  assert.ok(!exact && answer > byDepth.at(-1));
  assert.equal(engine.call("tilesPlay", code, moves).frames.at(-1).largest, answer);
});

test("the answer alone is the full search's, even where the game ends early", () => {
  const boards = fc.oneof(between(1, 4).chain(boardsOfSize), between(2, 18).chain(randomBoards));
  forAll(600, [boards, between(0, 12)], (rows, most) => {
    const limit = rows.length > 6 ? Math.min(most, 7) : most;
    const code = boardCode(rows);
    const solution = engine.call("tilesSolve", code, limit);
    assert.equal(engine.call("tilesAnswer", code, limit), solution.answer);
    if (rows.length <= 3 && limit <= 6) assertSolves(rows, limit, solution);
  });
});

test("the answer alone is null when it is stopped, or the limit is high", () => {
  const { code } = engine.call("tilesRandom", 20, 100, 16, 1);
  assert.equal(
    engine.watch(() => true, "tilesAnswer", code, 12),
    null,
  );
  assert.equal(engine.call("tilesAnswer", code, 13), null);
});
