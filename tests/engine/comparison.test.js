// What the comparison of a mistake points at, on its own example and on a student's input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";

const BOARD = boardCode([[2]]);
const gearsCode = (seed, counted = false) =>
  engine.call("gearsRandom", counted, counted ? 7 : 4, 4, seed).code;

/** Every other mistake of 2048 moves a line wrongly. */
const KINDS = {
  "no-copy": "shared",
  "shared-backup": "backup",
  "merges-only": "merges",
  "leaves-only": "leaves",
  "last-leaf": "overwritten",
  "move-count": "early far",
  greedy: "choice",
  "never-repeat": "repeat",
  "merge-required": "quiet",
  "missing-direction": "untried",
  "turn-first": "turned",
  "same-direction": "way",
  "swapped-direction": "way",
  "neighbours-only": "ignored",
  "one-side": "ignored",
  "past-a-stop": "passed",
  "wrong-teeth": "teeth",
  "equal-poles": "inverted",
  "stale-plan": "stale",
  "smeared-shift": "copied",
  "one-direction": "unturned",
  "wrong-score": "points",
};
const assertKind = (id, { kind }, where) =>
  assert.ok((KINDS[id] ?? "line").split(" ").includes(kind), `${id} is ${kind} on ${where}`);

const rulesOf = (code) =>
  engine
    .call("debugMistakes", code)
    .mistakes.flatMap(({ id, names }) => names.map((name, variant) => ({ id, variant, name })));

function shown(code, id, variant = 0) {
  const example = engine.call("debugCounterexample", code, 5, id, variant).code;
  return code === BOARD
    ? engine.call("tilesCompare", example, 5, id, variant)
    : engine.call("gearsCompare", example, id, variant);
}

/** Holds what is pointed at to the boards beside it. */
function assertTrueOfBoards({ id, name }, { right, faulty, shared, difference }, where) {
  const { kind, step, line, faultyIn, followed, aside } = difference;
  assertKind(id, difference, where);
  const move = right.moves[step - 1];
  if (kind === "line") {
    const size = Math.sqrt(right.boards[0].length);
    const lineOf = (cell) => ("LR".includes(move) ? Math.floor(cell / size) : cell % size);
    const [rightLine, faultyLine] = [right, faulty].map(({ boards }) =>
      boards[step].filter((_, cell) => lineOf(cell) === line),
    );
    assert.notDeepEqual(rightLine, faultyLine, where);
    assert.ok(faultyIn.includes(move), where);
    if (/-[UDLR]$/.test(name)) assert.equal(faultyIn, name.at(-1));
  } else if (shared) {
    assert.notDeepEqual(shared[step - 1], right.boards[step - 1], where);
  } else if (kind === "merges") {
    assert.equal(aside.board[aside.cell] ?? 0, faulty.answer, where);
  } else if (kind === "overwritten") {
    assert.equal(Math.max(...aside.board), right.answer, where);
    assert.equal(Math.max(...faulty.boards[step]), faulty.answer, where);
  } else if (kind === "leaves") {
    assert.equal(followed, "", where);
  } else if (kind === "far") {
    assert.equal(step, right.limit + 1, where);
  } else {
    assert.ok(!followed.includes(move), where);
  }
}

test("2048: each mistake's own example shows that mistake", () => {
  for (const rule of rulesOf(BOARD).filter(({ variant }) => variant < 2)) {
    assertTrueOfBoards(rule, shown(BOARD, rule.id, rule.variant), rule.name);
  }
});

test("2048: so does any input that it answers wrongly, at up to ten moves", () => {
  const seen = new Set();
  for (const [i, rule] of rulesOf(BOARD).entries()) {
    for (const [size, limit] of [
      [2, 10],
      [3, 10],
      [3, 2],
      [4, 5],
    ]) {
      const { code } = engine.call("tilesRandom", size, 90, 8, i);
      const comparison = engine.call("tilesCompare", code, limit, rule.id, rule.variant);
      if (comparison.right.answer === comparison.faulty.answer) continue;
      assertTrueOfBoards(rule, comparison, `${code} at ${limit} moves`);
      seen.add(comparison.difference.kind);
    }
  }
  assert.ok(seen.size >= 8, [...seen].join());
});

test("a wrong number of moves is shown on a board too large to try every sequence", () => {
  const { code } = engine.call("tilesRandom", 8, 90, 8, 1);
  const { right, faulty, difference } = engine.call("tilesCompare", code, 10, "move-count", 3);
  assert.equal(right.answer, engine.call("tilesSolve", code, 10).answer);
  assert.equal(faulty.answer, engine.call("tilesSolve", code, 2).answer);
  assert.deepEqual([difference.kind, difference.step], ["early", 3]);
});

test("the greedy move has more merges than the right one, in every order", () => {
  for (const { variant } of rulesOf(BOARD).filter(({ id }) => id === "greedy")) {
    const { right, faulty, difference } = shown(BOARD, "greedy", variant);
    const [best, taken] = [right, faulty].map(({ moves }) => moves[difference.step - 1]);
    assert.ok(difference.merges[taken] > difference.merges[best], `variant ${variant}`);
    assert.equal(difference.followed, taken);
  }
});

test("merges-only is shown with a merge, and leaves-only with a stuck board of several tiles", () => {
  assert.ok(shown(BOARD, "merges-only").faulty.answer > 0);
  assert.ok(shown(BOARD, "leaves-only").right.boards[0].length > 1);
});

test("gears: every mistake is pointed at where it happens, on any input that it answers wrongly", () => {
  const codes = Array.from({ length: 24 }, (_, seed) => gearsCode(seed, seed % 3 === 0));
  for (const { id, variant } of rulesOf(gearsCode(1))) {
    const own = engine.call("debugCounterexample", gearsCode(1), 5, id, variant).code;
    for (const code of [own, ...codes]) {
      const { steps, difference } = engine.call("gearsCompare", code, id, variant);
      if (code !== own && steps.at(-1).right.answer === steps.at(-1).faulty.answer) continue;
      assertKind(id, difference, code);
      const { kind, step, gear, contact, compared } = difference;
      const { right, faulty } = steps[step];
      const part = { points: "points", copied: "gears", unturned: "gears" }[kind] ?? "turns";
      assert.notEqual(right[part][gear], faulty[part][gear], `${id} on ${code}`);
      if (kind !== "teeth" && kind !== "turned") continue;
      const [left, next] = steps[step - 1].faulty.gears.slice(contact);
      assert.equal(left[compared[0]] !== next[compared[1]], faulty.turns[gear] !== 0, code);
    }
  }
});

test("the smeared shift spreads an S pole", () => {
  const { steps, difference } = shown(gearsCode(1), "smeared-shift");
  const { right, faulty } = steps[difference.step];
  assert.deepEqual([difference.copied, difference.copies], [0, [1, 2, 3, 4, 5, 6, 7]]);
  assert.deepEqual(
    [right, faulty].map(({ gears }) => gears[difference.gear]),
    ["01000000", "01111111"],
  );
});

test("where a mistake changes nothing, nothing is pointed at", () => {
  assert.equal(engine.call("tilesCompare", BOARD, 5, "merge-twice", 0).difference.kind, "none");
  const { code } = engine.call("gearsRandom", false, 4, 1, 1);
  assert.equal(engine.call("gearsCompare", code, "stale-plan", 0).difference.kind, "none");
});

test("a comparison that is stopped has no result, and a stopped search leaves no answer behind", () => {
  const { code } = engine.call("tilesRandom", 7, 100, 4, 1);
  const onlyOnce = () => {
    let asked = 0;
    return () => ++asked === 1;
  };
  assert.equal(engine.watch(onlyOnce(), "tilesCompare", code, 6, "merge-twice", 0), null);
  const { answer } = engine.call("tilesCompare", code, 6, "merge-twice", 0).faulty;
  const said = `${code} x ${answer}`;
  for (let report = 1; report < 4; report++) {
    let asked = 0;
    assert.equal(
      engine.watch(() => ++asked === report, "debugFit", code, 6, said),
      null,
    );
  }
  const { mistakes } = engine.call("debugFit", code, 6, said);
  assert.deepEqual(mistakes[0], { id: "merge-twice", variant: 0 });
});
