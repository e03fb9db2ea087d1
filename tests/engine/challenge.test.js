import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import {
  challengeView,
  commandOfMove,
  moveOfCommand,
  writeMoves,
} from "../../src/api/challenge.js";
import { EngineRefusal } from "../../src/api/engine.js";
import { readFragment, writeFragment } from "../../src/api/link.js";
import {
  assertProven,
  boardGame,
  gameOfCode,
  gearsGame,
  newChallenge,
  positionAfter,
  shortestWins,
} from "../support/challenges.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { between, boards, endlessBoard, forAll, gearRows } from "../support/puzzles.js";
import { answersByDepth, sum } from "../support/reference.js";

const KINDS = ["tiles", "gears"].flatMap((puzzle) => [0, 1, 2].map((level) => [puzzle, level]));

// `make bench ONLY=challenges` does the same for 1,000 seeds.
test("the reference confirms the goal, the fewest moves and the winning sequences", () => {
  for (const [puzzle, level] of KINDS) {
    const made = Array.from({ length: 12 }, (_, seed) => newChallenge(puzzle, level, seed));
    for (const each of made) assertProven(puzzle, level, each);
    assert.equal(new Set(made.map(({ code }) => code)).size, made.length);
  }
});

test("from medium on, the move that looks best loses", () => {
  const appeals = {
    tiles: (rows) => sum(rows.flat().map((tile) => tile && tile * Math.log2(tile))),
    gears: (gears) => gears.filter((teeth) => teeth[0] === "1").length,
  };
  for (const [puzzle, level] of KINDS.filter(([, level]) => level > 0)) {
    for (let seed = 0; seed < 4; seed++) {
      const { code, goal, limit } = newChallenge(puzzle, level, seed);
      const game = gameOfCode(code);
      const next = game.moves.map((move) => game.after(game.start, move));
      const best = Math.max(...next.map(appeals[puzzle]));
      for (const position of next.filter((each) => appeals[puzzle](each) === best)) {
        assert.equal(shortestWins(game, goal, limit - 1, position), null, code);
      }
    }
  }
});

test("a set has different puzzles with one limit, and a larger set starts with the same", () => {
  for (const gears of [false, true]) {
    const setOf = (count) => engine.call("challengeNew", gears, gears ? 1 : 0, 7, count).challenges;
    const set = setOf(20);
    assert.equal(new Set(set.map(({ code }) => code)).size, 20);
    assert.equal(new Set(set.map(({ limit }) => limit)).size, 1);
    assert.deepEqual(setOf(3), set.slice(0, 3));
  }
});

test("JavaScript numbers a command as the engine does", () => {
  const code = gearsCode({ counted: true, gears: Array(20).fill("00000000"), commands: [] });
  const moves = [...Array(40).keys()];
  const played = engine.call("challengePlay", code, 1, moves.length, writeMoves(moves));
  const { commands } = engine.call("gearsDescribe", played.code);
  assert.deepEqual(moves.map(commandOfMove), commands);
  assert.deepEqual(commands.map(moveOfCommand), moves);
});

const games = fc.oneof(
  boards(4).map((rows) => [boardCode(rows), boardGame(rows)]),
  fc
    .tuple(fc.boolean(), between(1, 5))
    .chain(([counted, count]) => fc.tuple(fc.constant(counted), gearRows(counted ? count : 4)))
    .map(([counted, gears]) => [
      gearsCode({ counted, gears, commands: [] }),
      gearsGame(gears, counted),
    ]),
);
const moveLists = fc.array(between(0, 99), { minLength: 1, maxLength: 3 });

test("any sequence that reaches the goal wins, and a loss names the move that lost it", () => {
  const seen = new Set();
  forAll(300, [games, moveLists, moveLists], ([code, game], ...picks) => {
    const [way, wanted] = picks.map((list) => list.map((pick) => pick % game.moves.length));
    const [goal, limit] = [game.value(positionAfter(game, way)), wanted.length];
    if (goal === game.value(game.start)) return;
    const after = (moves, count) => positionAfter(game, moves.slice(0, count));
    const wonAt = wanted.findIndex((_, i) => game.value(after(wanted, i + 1)) === goal) + 1;
    const tried = wanted.slice(0, wonAt || limit);
    const ask = (call, moves) => engine.call(call, code, goal, limit, writeMoves(moves));
    assert.equal(ask("challengePlay", tried.slice(0, -1)).verdict, "playing");
    assert.equal(ask("challengePlay", tried).verdict, wonAt ? "won" : "lost");
    assert.throws(() => ask("challengePlay", [...tried, 0]), EngineRefusal);

    const { impossible, shortest, slip, rescue } = ask("challengeReview", tried);
    const best = shortestWins(game, goal, limit);
    assert.deepEqual([impossible, shortest.length], [!best, best?.fewest ?? 0]);
    const isLost = (_, i) => !shortestWins(game, goal, limit - i - 1, after(tried, i + 1));
    assert.equal(slip, best ? tried.findIndex(isLost) + 1 : 0);
    if (slip)
      assert.equal(ask("challengePlay", [...tried.slice(0, slip - 1), ...rescue]).verdict, "won");
    seen.add(impossible ? "impossible" : `slip ${slip}`);
  });
  assert.deepEqual([...seen].sort(), ["impossible", "slip 0", "slip 1", "slip 2", "slip 3"]);
});

test("a review that is stopped claims nothing", () => {
  const args = [boardCode(endlessBoard()), 2 ** 17, 64, writeMoves(Array(64).fill(0))];
  const review = engine.watch(() => true, "challengeReview", ...args);
  assert.deepEqual(review, { impossible: false, shortest: [], slip: 0, rescue: [] });
});

test("the goals of a row come with their fewest commands, and without its own", () => {
  forAll(10, [between(1, 3).chain(gearRows)], (gears) => {
    const puzzle = { counted: true, gears, commands: [[1, 1]] };
    const { code, goals } = engine.call("gearsGoals", gearsCode(puzzle));
    assert.equal(code, gearsCode({ ...puzzle, commands: [] }));
    const expected = [0, 1, 2, 3].flatMap((goal) => {
      const limit = shortestWins(gearsGame(gears, true), goal, 12)?.fewest;
      return limit ? [{ goal, limit }] : [];
    });
    assert.deepEqual(
      goals.toSorted((a, b) => a.goal - b.goal),
      expected,
    );
  });
});

test("Random's boards keep their size, and need all five moves where that can be", () => {
  for (const size of [1, 2, 3, 4, 6]) {
    const like = engine.call("tilesRandom", size, 50, 2, 1).code;
    const { code } = engine.call("randomLike", like, size);
    const { start } = gameOfCode(code);
    const answers = answersByDepth(start, 5);
    assert.deepEqual(engine.call("tilesDescribe", code).beyondJudge, []);
    assert.equal(start.length, size);
    if (size > 2) assert.ok(answers[5] > answers[4]);
  }
});

test("a challenge's link is short, and opens only as a game that can be played", () => {
  const open = (code, view) => readFragment(engine, writeFragment(engine, code, view));
  for (const puzzle of ["tiles", "gears"]) {
    const made = newChallenge(puzzle, 1, 1);
    const view = challengeView(made);
    assert.ok(writeFragment(engine, made.code, view).length <= 80);
    assert.deepEqual(open(made.code, view), { ok: true, puzzle, code: made.code, view });
    const reached = engine.call("challengePlay", made.code, made.goal, 1, "").values[0];
    const wrongs = [{ limit: 0 }, { limit: 65 }, { goal: reached }, { mode: "learn" }];
    for (const wrong of [...wrongs, { tried: "8" }, { tried: "0", goal: -1 }, { played: "U" }]) {
      assert.equal(open(made.code, { ...view, ...wrong }).fault, "damaged", JSON.stringify(wrong));
    }
  }
  const commanded = engine.call("gearsRandom", false, 4, 2, 1).code;
  assert.equal(open(commanded, { goal: 15 }).fault, "damaged");
});
