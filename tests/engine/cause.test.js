// The dialogue's rules, with the engine's own faulty rules as the programs. Separately written
// programs go through it in tests/programs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_ANSWER, observed } from "../../src/api/debug.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";

const SINGLE_CELL = boardCode([[2]]);
const GEARS = engine.call("gearsRandom", false, 4, 1, 1).code;
const COUNTED = gearsCode({ counted: true, gears: ["10101011"], commands: [] });
const MOST_BY_HAND = 12;

// Dialogues share their beginnings.
const replies = new Map();
function causes(like, limit, said, byHand = true) {
  const key = [like, limit, observed(said), byHand];
  if (!replies.has(`${key}`)) replies.set(`${key}`, engine.call("debugCause", ...key));
  return replies.get(`${key}`);
}

const faulty =
  (id, variant, limit = 5) =>
  (code) =>
    code[0] === "t"
      ? engine.call("tilesCompare", code, limit, id, variant).faulty.answer
      : engine.call("gearsCompare", code, id, variant).steps.at(-1).faulty.answer;
const solving = (moves) => (code) => engine.call("tilesSolve", code, moves).answer;
const answer = (program, code) => ({ code, ask: "x", outcome: `${program(code)}` });

/** Runs what is asked, until nothing is or the known mistakes are all ruled out. */
function converse(like, limit, program, { first = [], byHand = true } = {}) {
  const said = [...first];
  for (;;) {
    const reply = causes(like, limit, said, byHand);
    if (reply.tests.length === 0 || reply.purpose === "more") return { ...reply, said };
    assert.equal(reply.cause, undefined);
    assert.ok(!byHand || reply.tests.length === 1);
    for (const code of reply.tests) {
      assert.ok(!said.some((each) => each.code === code), "a test is asked twice");
      said.push(answer(program, code));
    }
  }
}

function assertNamed({ cause, said, expected, failing }, id, program) {
  assert.equal(cause?.id, id);
  assert.ok(said.length <= MOST_BY_HAND, `${id} took ${said.length}`);
  assert.ok(cause.predicted.length >= 3);
  for (const index of [failing, ...cause.predicted]) {
    assert.notEqual(`${program(said[index].code)}`, expected[index]);
  }
}

/** One in `share` of the variants, from a place that SEED moves. */
const variantsOf = (like, share) =>
  engine
    .call("debugMistakes", like)
    .mistakes.flatMap(({ id, names }) => names.map((name, variant) => ({ id, name, variant })))
    .filter((_, index) => (index + Number(process.env.SEED ?? 1)) % share === 0);

// Those that are the right rule in that setting.
const HARMLESS = {
  [SINGLE_CELL]: ["exactly-5"],
  [GEARS]: [],
  [COUNTED]: ["by-number", "reversed"],
};

for (const [title, like, share] of [
  ["2048", SINGLE_CELL, process.env.EVERY_VARIANT ? 1 : 19],
  ["four gears", GEARS, 1],
  ["counted gears", COUNTED, 1],
]) {
  test(`${title}: a listed mistake is named by hand, and no wrong variant with it`, () => {
    for (const { id, name, variant } of variantsOf(like, share)) {
      if (HARMLESS[like].includes(name)) continue;
      const program =
        id === "move-count" ? solving([4, 6][variant] ?? variant - 1) : faulty(id, variant);
      const end = converse(like, 5, program);
      assertNamed(end, id, program);
      const twin = ["exactly-4", "exactly-6"].includes(name);
      if (end.cause.variantKnown && !twin) assert.equal(end.cause.variant, variant, name);
    }
  });
}

test("a mistake that alone fits is only possible until it has predicted three wrong answers", () => {
  const { said, cause } = converse(GEARS, 5, faulty("one-side", 1));
  assert.deepEqual([cause.id, cause.variant], ["one-side", 1]);
  const early = causes(GEARS, 5, said.slice(0, cause.predicted[2]));
  assert.deepEqual([early.cause, early.possible.map(({ id }) => id)], [undefined, ["one-side"]]);

  const repeated = [...said.slice(0, cause.predicted[0] + 1)];
  while (repeated.length < 2 * MOST_BY_HAND) repeated.push(repeated.at(-1));
  assert.equal(causes(GEARS, 5, repeated).cause, undefined);
});

test("one answer that the cause does not give withdraws it", () => {
  const { said } = converse(GEARS, 5, faulty("stale-plan", 0));
  const { cause, possible } = causes(GEARS, 5, [...said, { code: GEARS, ask: "x", outcome: "99" }]);
  assert.deepEqual([cause, possible], [undefined, []]);
});

test("a machine reaches the same cause, and its grounds convince a person", () => {
  const program = faulty("wrong-end", 3);
  const { cause, said, grounds } = converse(SINGLE_CELL, 5, program, { byHand: false });
  assert.deepEqual([cause.id, cause.variant], ["wrong-end", 3]);
  assert.ok(cause.predicted.length >= 8 && grounds.length < 20);
  const byHand = causes(
    SINGLE_CELL,
    5,
    grounds.map((index) => said[index]),
  );
  assert.deepEqual([byHand.cause?.id, byHand.cause?.variant, byHand.tests], ["wrong-end", 3, []]);
});

test("a rule may miss on the 1×1 board, which is then said and is not its counterexample", () => {
  const first = [{ code: SINGLE_CELL, ask: "x", outcome: "0" }];
  const { cause, failing } = converse(SINGLE_CELL, 5, faulty("merge-twice", 0), { first });
  assert.deepEqual([cause.id, cause.exceptSingleCell], ["merge-twice", true]);
  assert.notEqual(failing, 0);

  const otherwiseRight = converse(SINGLE_CELL, 5, solving(5), { first });
  assert.deepEqual(
    [otherwiseRight.failing, otherwiseRight.possible, otherwiseRight.tests],
    [0, [], []],
  );
});

test("a test with no answer shows nothing, and another is asked", () => {
  const [code] = causes(GEARS, 5, []).tests;
  const { failing, tests } = causes(GEARS, 5, [{ code, ask: "x", outcome: NO_ANSWER }]);
  assert.equal(failing, undefined);
  assert.notEqual(tests[0], code);
});

test("a right program is offered ever more tests, and is suspected of nothing", () => {
  const { said } = converse(SINGLE_CELL, 5, solving(5));
  assert.ok(said.length <= 6);
  for (let more = 0; more < 3; more++) {
    const { purpose, tests, failing, possible } = causes(SINGLE_CELL, 5, said);
    assert.deepEqual([purpose, failing, possible], ["more", undefined, []]);
    said.push(answer(solving(5), tests[0]));
  }
  assert.equal(new Set(said.map(({ code }) => code)).size, said.length);
});

test("above ten moves an answer is judged, and no mistake is suspected", () => {
  const code = boardCode([
    [2, 2],
    [0, 0],
  ]);
  const { failing, possible, tests } = causes(code, 11, [{ code, ask: "x", outcome: "2" }]);
  assert.deepEqual([failing, possible, tests], [0, [], []]);
});

test("a board too large to model at ten moves is judged, but no mistake is said to fit it", () => {
  const { code } = engine.call("tilesRandom", 8, 90, 16, 1);
  const { failing, possible, purpose } = causes(code, 10, [{ code, ask: "x", outcome: "3" }]);
  assert.deepEqual([failing, possible, purpose], [0, [], "narrow"]);
});
