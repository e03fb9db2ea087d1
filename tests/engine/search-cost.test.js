import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { EngineRefusal } from "../../src/api/engine.js";
import { CUTS, EVERY_CUT, MEASURED_CUTS, SAVINGS_STEPS } from "../../src/api/learn.js";
import { readFragment, writeFragment } from "../../src/api/link.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import * as random from "../support/puzzles.js";
import { answersByDepth } from "../support/reference.js";

const BOARDS = random.between(1, 5).chain(random.boardsOfSize);
const ANY_CUTS = random.between(0, EVERY_CUT);
const DENSE = engine.call("tilesRandom", 8, 100, 64, 1).code;

test("no set of cuts changes the answer", () => {
  random.forAll(150, [BOARDS, random.between(0, 5), ANY_CUTS], (rows, limit, cuts) => {
    const { answer, exact } = engine.call("searchCost", boardCode(rows), limit, cuts);
    assert.deepEqual([answer, exact], [answersByDepth(rows, limit)[limit], true]);
  });
});

test("the sum bound keeps the fast search's answer at 10 moves and beyond", () => {
  const cuts = MEASURED_CUTS.sum + CUTS.seen;
  random.forAll(150, [BOARDS, random.between(10, 12)], (rows, limit) => {
    const code = boardCode(rows);
    const { answer } = engine.call("tilesSolve", code, limit);
    assert.equal(engine.call("searchCost", code, limit, cuts).answer, answer);
  });
});

test("short of the boards seen, it makes the calls of the search that is stepped through", () => {
  random.forAll(60, [BOARDS, random.between(0, 5), fc.nat(3)], (rows, limit, cuts) => {
    const { calls } = engine.call("searchMap", boardCode(rows), limit, cuts);
    assert.equal(engine.call("searchCost", boardCode(rows), limit, cuts).calls, calls);
  });
});

test("it reports its calls as it goes, and a stopped search is not exact", () => {
  const reports = [];
  const watcher = (done, partial) => reports.push({ done, ...partial() }) === 3;
  const cost = engine.watch(watcher, "searchCost", DENSE, 10, 0);
  const [first, , last] = reports;
  assert.equal(reports.length, 3);
  assert.ok(first.done < last.done && last.done < 1 && first.calls < last.calls);
  assert.deepEqual(cost, { answer: last.answer, calls: last.calls, exact: false });
});

test("a limit or a cut that does not exist is refused", () => {
  assert.throws(() => engine.call("searchCost", DENSE, 65, 0), EngineRefusal);
  assert.throws(() => engine.call("searchCost", DENSE, 2, EVERY_CUT + 1), EngineRefusal);
});

test("a link names only the steps and the cuts that the topic has", () => {
  const opens = (view) =>
    readFragment(engine, writeFragment(engine, DENSE, { topic: "savings", ...view })).ok;
  for (const position of SAVINGS_STEPS) assert.ok(opens({ position, cutsOff: EVERY_CUT }));
  assert.ok(!opens({ position: "Ucall" }));
  assert.ok(!opens({ cutsOff: EVERY_CUT + 1 }));
  assert.ok(!opens({ topic: "search", position: "sum" }));
});
