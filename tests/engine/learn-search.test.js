import assert from "node:assert/strict";
import { test } from "node:test";
import { EngineRefusal } from "../../src/api/engine.js";
import { CUTS } from "../../src/api/learn.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { between, boards, forAll, moveLists } from "../support/puzzles.js";
import * as reference from "../support/reference.js";

const LESSON = boardCode([
  [16, 16, 16],
  [8, 2, 4],
  [16, 2, 0],
]);
const SMALL_SEARCHES = [boards(4), between(0, 3), between(0, 7)];

function allSteps(rows, limit, cuts) {
  const stepAt = (position) => engine.call("searchStep", boardCode(rows), limit, cuts, position);
  const steps = [stepAt("")];
  const met = new Set();
  for (let { next } = steps[0]; next; { next } = steps.at(-1)) {
    assert.ok(!met.has(next), `${next} comes twice`);
    met.add(next);
    steps.push(stepAt(next));
  }
  return steps;
}

/** The steps of the call for a path when nothing is cut. */
function plainPositions(path, limit) {
  const branches = path.length < limit ? reference.DIRECTIONS.map((d) => path + d) : [];
  return [
    `${path}call`,
    ...branches.flatMap((b) => [`${b}copy`, `${b}move`, ...plainPositions(b, limit), `${b}return`]),
  ];
}

test("the lesson's board takes 1,365 calls, and 16 of its 1,024 leaves reach 64", () => {
  const map = engine.call("searchMap", LESSON, 5, 0);
  assert.deepEqual([map.answer, map.calls, map.leaves.length], [64, 1365, 1024]);
  assert.equal(map.leaves.filter((tile) => tile === 64).length, 16);
  assert.ok(map.leaves.lastIndexOf(64) < 256, "all of them start upwards");
  assert.ok(map.visited.every(Boolean));
  assert.deepEqual(map.callsWithOneCut, [311, 461, 99]);
  const calls = Object.values(CUTS).map((cut) => engine.call("searchMap", LESSON, 5, cut).calls);
  assert.deepEqual(calls, [311, 461, 99]);

  const step = engine.call("searchStep", LESSON, 5, 0, "ULLUUcall");
  assert.deepEqual([step.call, step.bestBefore, step.best], [218, 32, 64]);
});

test("with each set of cuts, the trace's answer is the solver's", () => {
  forAll(60, [boards(5), between(0, 6)], (rows, limit) => {
    const code = boardCode(rows);
    const { answer } = engine.call("tilesSolve", code, limit);
    for (let cuts = 0; cuts <= 7; cuts++) {
      assert.equal(engine.call("searchStep", code, limit, cuts, "done").best, answer);
    }
  });
});

test("next takes every step once, in order, and back undoes it", () => {
  forAll(60, SMALL_SEARCHES, (rows, limit, cuts) => {
    const steps = allSteps(rows, limit, cuts);
    const positions = steps.map((step) => step.position);
    const cutAt = steps.filter((step) => step.cut);
    const isCutAway = (position) =>
      cutAt.some(({ path, phase }) => {
        if (!position.startsWith(path)) return false;
        const rest = position.slice(path.length);
        return /^[UDLR]/.test(rest) || (phase === "move" && ["call", "return"].includes(rest));
      });
    const expected = [...plainPositions("", limit).filter((each) => !isCutAway(each)), "done"];
    assert.deepEqual(positions, expected);
    assert.ok(cutAt.every((step) => step.cut & cuts));
    for (const [i, step] of steps.entries()) assert.equal(step.back, positions[i - 1]);
  });
});

test("the stack holds the board after each move of the path", () => {
  forAll(30, SMALL_SEARCHES, (rows, limit, cuts) => {
    for (const { phase, path, stack } of allSteps(rows, limit, cuts)) {
      const depth = phase === "call" || phase === "done" ? path.length : path.length - 1;
      assert.equal(stack.length, depth + 1);
      for (const [moves, level] of stack.entries()) {
        assert.deepEqual(level.cells, reference.play(rows, path.slice(0, moves)).flat());
      }
    }
  });
});

test("the map agrees with the steps and with the reference's leaves", () => {
  forAll(40, SMALL_SEARCHES, (rows, limit, cuts) => {
    const map = engine.call("searchMap", boardCode(rows), limit, cuts);
    const calls = allSteps(rows, limit, cuts).filter((step) => step.phase === "call");
    assert.deepEqual(map.leaves, reference.endings(rows, limit).map(reference.largest));
    assert.equal(map.calls, calls.length);
    assert.deepEqual(
      map.visited.flatMap((visited, leaf) => (visited ? [leaf] : [])),
      calls.filter((step) => step.path.length === limit).map((step) => step.firstLeaf),
    );
    assert.deepEqual(
      map.bestCalls,
      calls.filter((step, i) => step.best > (calls[i - 1]?.best ?? 0)).map((step) => step.call),
    );
  });
});

test("a code with its outline gets the same replies, without another search", () => {
  forAll(30, [boards(5), between(0, 5), between(0, 7)], (rows, limit, cuts) => {
    const code = boardCode(rows);
    const outlined = engine.call("searchOutline", code, limit).code;
    const { position } = engine.call("searchSeek", code, limit, cuts, (4 ** limit) >> 1, "");
    for (const [name, ...rest] of [
      ["searchMap"],
      ["searchStep", position],
      ["searchSeek", 0, "DL"],
    ]) {
      const [plain, reused] = [code, outlined].map((each) =>
        engine.call(name, each, limit, cuts, ...rest),
      );
      assert.deepEqual(reused, plain);
    }
  });
  const large = engine.call("tilesRandom", 32, 100, 8, 1).code;
  const stopAtOnce = (code) => engine.watch(() => true, "searchStep", code, 4, 0, "done");
  assert.equal(stopAtOnce(large), null);
  assert.equal(stopAtOnce(engine.call("searchOutline", large, 4).code).calls, 341);
});

test("an outline that is altered, or made for another limit, is refused", () => {
  const { code } = engine.call("searchOutline", LESSON, 2);
  for (const [outlined, limit] of [
    [code, 1],
    [code, 3],
    [code.slice(0, -1), 2],
    [`${LESSON} `, 2],
  ]) {
    assert.throws(() => engine.call("searchStep", outlined, limit, 0, ""), EngineRefusal);
  }
});

test("stepping out of the second call leaves that call alone", () => {
  const stepAt = (position) => engine.call("searchStep", LESSON, 5, 0, position);
  const second = stepAt("Ucall");
  const { position, call, stack } = stepAt(second.out);
  assert.deepEqual([second.call, position, call, stack.length], [2, "Ureturn", 342, 1]);
});

test("over ends this branch, out ends the call under way, and next best raises the best", () => {
  forAll(40, SMALL_SEARCHES, (rows, limit, cuts) => {
    const steps = allSteps(rows, limit, cuts);
    const endOf = (path) => steps.findLast((step) => step.path === path);
    for (const [i, step] of steps.slice(0, -1).entries()) {
      const branch = endOf(step.path) === step ? steps[i + 1].path : step.path;
      assert.equal(step.over, endOf(branch).position);
      assert.equal(step.out, endOf(step.path.slice(0, step.stack.length - 1)).position);
      assert.equal(step.nextBest, steps.find((later) => later.best > step.best)?.position);
    }
    const { over, out, nextBest } = steps.at(-1);
    assert.deepEqual([over, out, nextBest], [undefined, undefined, undefined]);
  });
});

test("a seek lands on a call by its number, or on a path or the cut that ends it", () => {
  forAll(60, [...SMALL_SEARCHES, moveLists(3)], (rows, limit, cuts, moves) => {
    const seek = (call, path) =>
      engine.call("searchSeek", boardCode(rows), limit, cuts, call, path).position;
    const steps = allSteps(rows, limit, cuts);
    const calls = steps.filter((step) => step.phase === "call");
    for (const [i, step] of calls.entries()) {
      assert.deepEqual([step.call, step.calls], [i + 1, calls.length]);
      assert.equal(seek(i + 1, ""), step.position);
      assert.equal(seek(0, step.path), step.position);
    }
    assert.equal(seek(calls.length + 1, ""), "done");

    const path = moves.slice(0, limit);
    const cut = steps.find((step) => step.cut && path.startsWith(step.path));
    assert.equal(seek(0, path), cut?.position ?? `${path}call`);
  });
});
