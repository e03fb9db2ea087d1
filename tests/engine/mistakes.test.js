import assert from "node:assert/strict";
import { test } from "node:test";
import { observed, outcomeOfNumber } from "../../src/api/debug.js";
import { DEFAULT_VIEW, readFragment, writeFragment } from "../../src/api/link.js";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { mistakesEn } from "../../src/api/words/mistakes-en.js";
import { mistakesKo } from "../../src/api/words/mistakes-ko.js";
import { recorded } from "../released/recorded.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";

const BOARD = boardCode([
  [256, 256],
  [0, 0],
]);
const GEARS = gearsCode({
  counted: false,
  gears: ["10101011", "11000010", "10011010", "10000011"],
  commands: [
    [4, -1],
    [1, -1],
  ],
});
const COUNTED = gearsCode({ counted: true, gears: ["10101011"], commands: [] });

// Students run these tests one at a time.
const MOST_IN_PACK = 6;
// Three more, to confirm the mistake, make twelve.
const MOST_TO_NARROW = 9;

// Their smallest examples would show nothing: comparison.test.js says what these must have.
const KEPT_LARGER = ["merges-only", "leaves-only", "greedy", "smeared-shift", "wrong-score"];

// A later mistake may fit the same evidence, so the exact lists below are of the released ones.
const { tiles, gears } = recorded("variants");
const isReleased = (id) => Boolean((tiles.variants[id] ?? gears.variants[id])?.[0].answers);

// These are the right rule at five moves, or where gears are only counted.
const isHarmless = (code, name) =>
  name === "exactly-5" || (code === COUNTED && ["by-number", "reversed"].includes(name));
const rulesOf = (code) =>
  engine
    .call("debugMistakes", code)
    .mistakes.flatMap(({ id, names }) =>
      names.flatMap((name, variant) => (isHarmless(code, name) ? [] : [[id, variant]])),
    );

const examples = new Map();
function exampleOf(code, id, variant) {
  const key = `${code} ${id} ${variant}`;
  if (!examples.has(key))
    examples.set(key, engine.call("debugCounterexample", code, 5, id, variant).code);
  return examples.get(key);
}

const fitting = (code, limit, observations) =>
  engine.call("debugFit", code, limit, observed(observations)).mistakes.map(({ id }) => id);

/** The right answer and the faulty one. */
function answers(code, id, variant, limit = 5) {
  const { right, faulty } =
    code[0] === "t"
      ? engine.call("tilesCompare", code, limit, id, variant)
      : engine.call("gearsCompare", code, id, variant).steps.at(-1);
  return [right.answer, faulty.answer];
}

for (const [language, table] of Object.entries({ en: mistakesEn, ko: mistakesKo })) {
  test(`${language}: the words are those of the engine's mistakes, with a label for each variant`, () => {
    const all = [BOARD, GEARS].flatMap((code) =>
      engine.call("debugMistakes", code).mistakes.map((mistake) => ({ ...mistake, code })),
    );
    assert.deepEqual(Object.keys(table).sort(), all.map(({ id }) => id).sort());
    for (const { id, variants, code } of all) {
      const words = describeMistake(id, language);
      assert.ok(words.name && words.rule && words.fix, id);
      // Variants that differ in their order of directions show that in place of a label.
      const ordered = code === BOARD && engine.call("tilesCompare", code, 1, id, 0).orderMatters;
      const labelled = variants > 1 && !ordered;
      assert.equal(words.variants.length, labelled ? variants : 0, id);
    }
  });
}

test("no two variants of a mistake have the same name", () => {
  for (const code of [BOARD, GEARS]) {
    for (const { id, variants, names } of engine.call("debugMistakes", code).mistakes) {
      assert.equal(new Set(names).size, variants, id);
    }
  }
});

test("an answer lists the mistakes that give it", () => {
  for (const [code, answer, known] of [
    [BOARD, 256, "boxed-equality"],
    [GEARS, 12, "turn-first"],
  ]) {
    const giving = rulesOf(code).filter((rule) => answers(code, ...rule)[1] === answer);
    const listed = fitting(code, 5, [{ code, ask: "x", outcome: `${answer}` }]);
    assert.deepEqual(listed, [...new Set(giving.map(([id]) => id))]);
    assert.deepEqual(listed.filter(isReleased), [known]);
  }
  assert.deepEqual(fitting(BOARD, 5, [{ code: BOARD, ask: "x", outcome: "n3" }]), []);
});

test("a rule's kept answer is not taken for that at another limit, or on another board", () => {
  const chain = [2, 2, 4, 8, 16];
  // The codes of the larger boards are too long to be kept.
  for (const size of [5, 5, 12]) {
    for (const scale of [1, 2]) {
      const rowOf = (y) =>
        Array.from({ length: size }, (_, x) => (y ? 0 : scale * (chain[x] ?? 0)));
      const code = boardCode(Array.from({ length: size }, (_, y) => rowOf(y)));
      for (const limit of [1, 2, 3]) {
        const [, faulty] = answers(code, "merges-only", 0, limit);
        assert.equal(faulty, scale * 2 ** (limit + 1));
        const said = [{ code, ask: "x", outcome: `${faulty}` }];
        assert.ok(fitting(code, limit, said).includes("merges-only"));
      }
    }
  }
});

test("each faulty line rule does what its description says", () => {
  const board = (line) => boardCode([line, ...line.slice(1).map(() => line.map(() => 0))]);
  for (const [id, line, result] of [
    ["merge-twice", [2, 2, 4, 0], [8, 0, 0, 0]],
    ["merge-twice", [4, 2, 2, 0], [8, 0, 0, 0]],
    ["wrong-end", [2, 2, 2], [2, 4, 0]],
    ["merge-before-slide", [2, 0, 2], [2, 2, 0]],
    ["no-slide-after-merge", [2, 2, 2, 2], [4, 0, 4, 0]],
    ["jump-over", [2, 4, 2], [4, 4, 0]],
    ["no-slide", [0, 2, 2, 4], [0, 4, 0, 4]],
    ["one-merge-per-line", [2, 2, 4, 4], [4, 4, 4, 0]],
    ["fixed-pairs", [2, 4, 4], [2, 4, 4]],
    ["stale-cells", [0, 0, 2], [2, 0, 2]],
    ["boxed-equality", [128, 128, 64, 64], [128, 128, 128, 0]],
  ]) {
    const said = observed([{ code: board(line), ask: "L", outcome: board(result) }]);
    const { allRight, mistakes } = engine.call("debugFit", BOARD, 5, said);
    const listed = mistakes.map((mistake) => mistake.id);
    assert.ok(!allRight && listed.includes(id), id);
    assert.deepEqual(
      listed.filter((other) => other !== id && isReleased(other)),
      [],
      id,
    );
  }
});

for (const [name, code] of [
  ["2048", BOARD],
  ["four gears", GEARS],
  ["counted gears", COUNTED],
]) {
  test(`${name}: the pack exposes every variant of every mistake, with no test to spare`, () => {
    const { tests } = engine.call("debugPack", code, 5);
    assert.ok(tests.length <= MOST_IN_PACK);
    let unexposed = rulesOf(code);
    for (const each of tests) {
      const left = unexposed.filter((rule) => new Set(answers(each, ...rule)).size === 1);
      assert.ok(left.length < unexposed.length, `${each} exposes nothing new`);
      unexposed = left;
    }
    assert.deepEqual(unexposed, []);
  });

  test(`${name}: the dialogue ends on the true mistake alone, in a few rounds`, () => {
    // Dialogues share their beginnings.
    const asked = new Map();
    for (const [id, variant] of rulesOf(code).filter(([, each]) => each < 3)) {
      const said = [];
      for (;;) {
        const key = observed(said);
        if (!asked.has(key)) asked.set(key, engine.call("debugNextTest", code, 5, key).test);
        const next = asked.get(key);
        if (!next) break;
        assert.equal(next.ask, "x");
        said.push({ code: next.code, ask: "x", outcome: `${answers(next.code, id, variant)[1]}` });
      }
      assert.deepEqual(fitting(code, 5, said), [id]);
      assert.ok(said.length <= MOST_TO_NARROW, `${id} took ${said.length}`);
    }
  });

  test(`${name}: every counterexample is small, and no step of the shrinker improves it`, () => {
    for (const [id, variant] of rulesOf(code)) {
      const example = exampleOf(code, id, variant);
      const exposes = (each) => new Set(answers(each, id, variant)).size === 2;
      assert.ok(exposes(example), id);
      const { input, beyondJudge } = engine.call(
        code === BOARD ? "tilesDescribe" : "gearsDescribe",
        example,
      );
      assert.ok(input.trimEnd().split("\n").length <= 8 && beyondJudge.length === 0, input);
      if (KEPT_LARGER.includes(id)) continue;
      for (let step = { way: -1 }; step.way !== undefined; ) {
        step = engine.call("debugSimpler", example, step.way + 1);
        assert.ok(!step.code || !exposes(step.code), id);
      }
    }
  });
}

test("shrinking by verdicts ends on a failing test that no simpler one improves", () => {
  const hasPair = (code) => engine.call("tilesPlay", code, "L").frames[1].merges > 0;
  const start = engine.call("tilesRandom", 9, 90, 64, 1).code;
  let [smallest, verdicts] = [start, ""];
  for (;;) {
    const { code } = engine.call("debugShrink", start, verdicts);
    if (!code) break;
    verdicts += hasPair(code) ? "y" : "n";
    if (hasPair(code)) smallest = code;
  }
  const { size, cells } = engine.call("tilesDescribe", smallest);
  assert.deepEqual([size, cells.filter(Boolean)], [2, [2, 2]]);
});

test("right and faulty agree before the parting step, and differ at it", () => {
  for (const [id, variant] of rulesOf(BOARD)) {
    const example = exampleOf(BOARD, id, variant);
    const { right, faulty, parting } = engine.call("tilesCompare", example, 5, id, variant);
    const at = ({ moves, boards }, step) => [moves[step - 1], boards[step]];
    if (isReleased(id))
      assert.equal(parting === 0, id === "merges-only" || id === "leaves-only", id);
    // Where they never part, only what is read off the boards differs.
    const agreeing = parting || Math.max(right.boards.length, faulty.boards.length);
    for (let step = 0; step < agreeing; step++) assert.deepEqual(at(right, step), at(faulty, step));
    if (parting > 0) assert.notDeepEqual(at(right, parting), at(faulty, parting));
  }
});

test("a shared board is shown along the sequence that decides the answer", () => {
  for (const [id, variant] of rulesOf(BOARD).filter(([each]) => each === "no-copy")) {
    const example = exampleOf(BOARD, id, variant);
    const { right, faulty, shared } = engine.call("tilesCompare", example, 5, id, variant);
    const leader = faulty.answer > right.answer ? faulty : right;
    assert.equal(Math.max(...leader.boards.at(-1)), leader.answer);
    assert.equal(shared.length, faulty.moves.length);
  }
});

test("edge cases and random tests follow the seed and stay within the judge's limits", () => {
  for (const [code, describe] of [
    [BOARD, "tilesDescribe"],
    [GEARS, "gearsDescribe"],
  ]) {
    const { tests } = engine.call("debugHardTests", code, 200, 7);
    assert.deepEqual(engine.call("debugHardTests", code, 200, 7).tests, tests);
    assert.notDeepEqual(engine.call("debugHardTests", code, 200, 8).tests, tests);
    for (const each of tests) assert.deepEqual(engine.call(describe, each).beyondJudge, []);
  }
});

test("a printed number becomes an outcome", () => {
  const outcomes = ["32", " +032 ", "-1", "-0", "３２", "3 2", "", "1e3"].map(outcomeOfNumber);
  assert.deepEqual(outcomes, ["32", "32", "n1", "0", "32", null, null, null]);
});

test("a dialogue survives in a link, and an impossible one is refused", () => {
  const view = {
    mode: "debug",
    printed: "n7",
    tests: [
      { code: BOARD, ask: "x", outcome: "256" },
      { code: BOARD, ask: "L", outcome: BOARD },
    ],
    mistake: "no-slide-after-merge",
    example: BOARD,
    shown: 1,
  };
  const open = (change) =>
    readFragment(engine, writeFragment(engine, BOARD, { ...view, ...change }));
  assert.deepEqual(open().view, { ...DEFAULT_VIEW, ...view });
  assert.equal(open({ mistake: "turn-first" }).fault, "newer");
  for (const change of [
    { shown: 9 },
    { seen: "s1" },
    { tests: [{ code: BOARD, ask: "x", outcome: "abc" }] },
    { example: GEARS },
    { tests: [{ code: GEARS, ask: "x", outcome: "1" }] },
  ]) {
    assert.equal(open(change).fault, "damaged");
  }
});
