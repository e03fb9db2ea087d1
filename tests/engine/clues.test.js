import assert from "node:assert/strict";
import { test } from "node:test";
import { observed } from "../../src/api/debug.js";
import { describeClue, describeWrongCommand } from "../../src/api/words/clues.js";
import { cluesEn } from "../../src/api/words/clues-en.js";
import { cluesKo } from "../../src/api/words/clues-ko.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { endlessBoard } from "../support/puzzles.js";
import { answersByDepth, largest, polesDiffer, score, sum, turnsOf } from "../support/reference.js";
import {
  gather,
  gearsProgram,
  merge,
  rightLine,
  rotate,
  tilesProgram,
  walk,
} from "./clue-programs.js";

const BOARD = boardCode([[2]]);
const TRENDS = ["too-low", "too-high", "high-and-low"];
const MOST_RUNS = { tiles: 70, gears: 150, byHand: 11 };

const cluesOf = (code, limit, observations, byHand = false) =>
  engine.call("debugClues", code, limit, observed(observations), byHand);
const idsOf = ({ clues }) => clues.map(({ id }) => id);
const said = (code, outcome) => ({ code, ask: "x", outcome: String(outcome).replace("-", "n") });

function rowsOf(code) {
  const { size, cells } = engine.call("tilesDescribe", code);
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

const tilesCase = (program, limit = 5) => ({
  kind: "tiles",
  limit,
  read: rowsOf,
  got: (rows) => program(rows, limit),
  right: (_, code) => engine.call("tilesSolve", code, limit).answer,
  draw: (seed) => engine.call("tilesRandom", 2 + (seed % 3), 80, 16, seed).code,
});

const gearsCase = (program, counted) => ({
  kind: "gears",
  limit: 0,
  read: (code) => engine.call("gearsDescribe", code),
  got: program,
  right: gearsProgram({}),
  draw: (seed) =>
    engine.call("gearsRandom", counted, counted ? 3 + (seed % 3) : 4, 1 + (seed % 3), seed).code,
});

/** Runs seeded tests up to a wrong answer, and then all that the engine asks for. */
function investigate({ kind, limit, read, got, right, draw }, byHand, first = []) {
  const runs = [];
  function ask(code) {
    assert.ok(!runs.some((run) => run.code === code), "a test is asked twice");
    const puzzle = read(code);
    const answer = got(puzzle);
    runs.push({ ...said(code, answer), puzzle, got: answer, right: right(puzzle, code) });
  }
  const isWrong = (run) => run.got !== run.right;
  first.forEach(ask);
  for (let seed = 0; !runs.some(isWrong); seed++) {
    assert.ok(seed < 300, "the program is never wrong");
    if (!runs.some(({ code }) => code === draw(seed))) ask(draw(seed));
  }
  const before = runs.length;
  const [{ code }] = runs;
  let found = cluesOf(code, limit, runs, byHand);
  for (; found.tests.length > 0; found = cluesOf(code, limit, runs, byHand)) {
    assert.ok(!byHand || found.tests.length === 1);
    for (const each of found.tests) {
      assert.deepEqual(engine.call(`${kind}Describe`, each).beyondJudge, []);
      ask(each);
    }
    assert.ok(runs.length - before <= MOST_RUNS[byHand ? "byHand" : kind]);
  }
  assert.ok(found.clues.length >= 1 && found.clues.length <= 3);

  for (const clue of found.clues) {
    const witnesses = clue.witnesses.map((index) => runs[index]);
    assert.ok(isWrong(witnesses[0]) || clue.id === "same-answer", clue.id);
    assert.ok(SHOWS[clue.id]?.(witnesses, ...clue.facts) ?? true, clue.id);
    for (const language of ["en", "ko"]) {
      const { seen, look } = describeClue(clue, language);
      assert.doesNotMatch(seen + look, /undefined|NaN/);
    }
  }
  const kept = [...found.clues, found.wrongCommand].flatMap((each) => each?.witnesses ?? []);
  const again = cluesOf(
    code,
    limit,
    runs.filter((_, index) => kept.includes(index)),
    byHand,
  );
  assert.deepEqual(idsOf(again), idsOf(found), "the witnesses alone give the same clues");
  assert.equal(again.wrongCommand?.code, found.wrongCommand?.code);
  return { ...found, runs, asked: runs.length - before };
}

const tilesIn = ({ puzzle }) => gather(puzzle.flat());
const needs = ({ puzzle }, moves) => {
  const answers = answersByDepth(puzzle, moves);
  return answers[moves] > answers[moves - 1];
};
const isRight = (run) => run.got === run.right;
const differ = (a, image, b) => String(image) === String(b.puzzle) && a.got !== b.got;

/** What a clue's witnesses must show, by the reference rules. */
const SHOWS = {
  "same-answer": (runs) => runs.every(({ got }) => got === runs[0].got),
  "not-a-tile": ([{ got }]) => got < 2 || !Number.isInteger(Math.log2(got)),
  "lone-tile-high": ([run]) => tilesIn(run).length === 1 && run.got > run.right,
  "lone-tile-low": ([run]) => tilesIn(run).length === 1 && run.got < run.right,
  "above-sum": ([run]) => run.got > sum(tilesIn(run)),
  "frozen-high": ([run]) => !run.puzzle.flat().includes(0) && run.right === largest(run.puzzle),
  "frozen-low": ([run]) => !run.puzzle.flat().includes(0) && run.right === largest(run.puzzle),
  "below-start": ([run]) => run.got < largest(run.puzzle),
  "pair-touching": ([run]) => tilesIn(run).length === 2 && run.got * 2 === run.right,
  "pair-apart": ([run, touching]) => tilesIn(run).length === 2 && isRight(touching),
  "large-tiles": ([large, small], times) =>
    isRight(small) && String(tilesIn(small).map((tile) => tile * times)) === String(tilesIn(large)),
  "too-few-moves": ([row, column, enough], moves) =>
    needs(row, moves + 1) && needs(column, moves + 1) && needs(enough, moves) && isRight(enough),
  "one-move-too-many": ([one, two], limit) =>
    needs(one, limit + 1) && needs(two, limit + 2) && isRight(two),
  "left-right": ([a, b]) =>
    differ(
      a,
      a.puzzle.map((row) => row.toReversed()),
      b,
    ),
  "up-down": ([a, b]) => differ(a, a.puzzle.toReversed(), b),
  "too-high": (runs) => runs.every(({ got, right }) => got > right),
  "too-low": (runs) => runs.every(({ got, right }) => got < right),
  "commands-together": ([, ...singles]) =>
    singles.every((run) => isRight(run) && run.puzzle.commands.length === 1),
};

const onlyIn = (directions, faulty) => (line, direction) =>
  directions.includes(direction) ? faulty(line) : rightLine(line);
function mergesOn(line) {
  const done = [];
  for (const tile of gather(line)) done.push(done.at(-1) === tile ? done.pop() + tile : tile);
  return done;
}
const fromFarEnd = (line) => merge(gather(line).reverse()).reverse();
const fixedPairs = (line) =>
  gather(line).flatMap((_, i, tiles) => (i % 2 ? [] : merge(tiles.slice(i, i + 2))));
function jumpsOver(line) {
  const tiles = gather(line);
  return tiles.length > 2 && tiles[0] === tiles[2] && tiles[0] !== tiles[1]
    ? [2 * tiles[0], tiles[1], ...merge(tiles.slice(3))]
    : merge(tiles);
}
const mergesInPlace = (line) =>
  merge(line, (a, b) => a > 0 && a === b).flatMap((tile, i, all) =>
    i === 0 && all.length < line.length ? [tile, 0] : [tile],
  );

// The fault, the clue that must come first with its facts, and a board to start from.
const TILES_FAULTS = {
  "cells keep their old tiles": [
    { line: (line) => Object.assign([...line], rightLine(line)) },
    ["lone-tile-high"],
  ],
  "the best is read only at leaves": [
    { skipsStill: true },
    ["frozen-low"],
    [
      [2, 4],
      [4, 2],
    ],
  ],
  "tiles merge across another": [{ line: jumpsOver }, ["frozen-high"]],
  "any neighbours merge": [{ line: (line) => merge(gather(line), () => true) }, ["not-a-tile"]],
  "no tiles merge in columns": [{ line: onlyIn("UD", gather) }, ["pair-touching", 1, 1]],
  "nothing slides": [{ line: mergesInPlace }, ["pair-apart"]],
  "the last line never moves": [
    { line: (line, _, index) => (index === line.length - 1 ? line : rightLine(line)) },
    ["pair-somewhere"],
  ],
  "tiles merge before they slide": [
    { line: (line) => gather(merge(line, (a, b) => a > 0 && a === b)) },
    ["gap-costs-a-move"],
  ],
  "one move too few": [{ extra: -1 }, ["too-few-moves", 4]],
  "two moves too few": [{ extra: -2 }, ["too-few-moves", 3]],
  "one move too many": [{ extra: 1 }, ["one-move-too-many", 5]],
  "the board is shared": [{ shares: true }, ["too-many-moves", 5]],
  "a tile merges twice": [{ line: mergesOn }, ["chain-merge", 5]],
  "up is never tried": [{ directions: "DLR" }, ["one-direction", 0]],
  "right is never tried": [{ directions: "UDL" }, ["one-direction", 3]],
  "pairs are fixed": [{ line: fixedPairs }, ["every-way-low"]],
  "large tiles are never equal": [
    { line: (line) => merge(gather(line), (a, b) => a === b && a < 128) },
    ["large-tiles"],
    [
      [64, 64],
      [128, 2],
    ],
  ],
  "the best is read from 8 rows": [
    { read: ([cells], size) => (size > 8 ? 0 : largest([cells])) },
    ["large-board", 9, 3],
    Array.from({ length: 9 }, (_, row) =>
      Array(9)
        .fill(0)
        .with(row, row < 3 ? 4 : 0),
    ),
  ],
  "a single cell gives 0": [
    { read: (rows, size) => (size > 1 ? largest(rows) : 0) },
    ["single-cell"],
    [[4]],
  ],
};

/** Clues that point to the same place, and that a person may have in hand sooner. */
const ALSO = {
  "lone-tile-high": ["above-sum"],
  "large-board": ["below-start"],
  "pair-somewhere": ["pair-touching"],
  "gap-costs-a-move": ["every-way-low", "every-way-high"],
  "one-direction": ["rows-columns"],
};

for (const [name, [fault, [id, ...facts], start]] of Object.entries(TILES_FAULTS)) {
  test(`2048: ${name}`, () => {
    const first = start ? [boardCode(start)] : [];
    const found = investigate(tilesCase(tilesProgram(fault)), false, first);
    assert.equal(found.clues[0].id, id);
    assert.deepEqual(found.clues[0].facts.slice(0, facts.length), facts);

    // By hand there are fewer runs, so the clue may be a broader one, but never another pointer.
    const byHand = idsOf(investigate(tilesCase(tilesProgram(fault)), true, first));
    const broader = [...TRENDS, "mirror", "left-right", "up-down", ...(ALSO[id] ?? [])];
    assert.ok(byHand[0] === id || broader.includes(byHand[0]), String(byHand));
  });
}

test("2048: a faulty move is placed on its own axis, and is not blamed on the depth", () => {
  const lines = { fromFarEnd, fixedPairs };
  for (const [direction, axis] of [
    ["D", "up-down"],
    ["L", "left-right"],
  ]) {
    for (const line of Object.values(lines)) {
      const { clues } = investigate(
        tilesCase(tilesProgram({ line: onlyIn(direction, line) })),
        false,
      );
      for (const { id, facts } of clues.filter((clue) => !TRENDS.includes(clue.id))) {
        assert.ok(
          [axis, "rows-columns"].includes(id) ||
            (id === "one-direction" && "UDLR"[facts[0]] === direction),
          id,
        );
      }
    }
  }
});

test("2048: the depth is measured against the move limit", () => {
  const firstClue = (extra, limit, start) =>
    investigate(tilesCase(tilesProgram({ extra }), limit), false, [boardCode(start)]).clues[0];
  const needsSix = [
    [2, 2, 8],
    [4, 0, 16],
    [0, 32, 64],
  ];
  assert.deepEqual(firstClue(-8, 10, needsSix).facts, [2]);
  assert.equal(firstClue(1, 0, needsSix).id, "one-move-too-many");
  assert.equal(firstClue(1, 5, needsSix).id, "one-move-too-many");
});

const afterTurning = (gears, left, side, turn) =>
  polesDiffer(gears.with(left + (side < 0), rotate(gears[left + (side < 0)], turn)), left);
const pastStops = (gears, [gear, turn]) =>
  gears.map((_, i) => {
    const passes = i + 1 === gear || polesDiffer(gears, i < gear ? i : i - 1);
    return passes ? ((i + 1 - gear) % 2 ? -turn : turn) : 0;
  });
const clockwise = (faulty) => (teeth, turn) => (turn === 1 ? faulty(teeth) : rotate(teeth, turn));

// The fault, the clues that may come first, and whether a wrong command is read.
const GEARS_FAULTS = {
  "N scores": [
    {
      points: (gears, counted) =>
        score(
          gears.map((t) => `${1 - t[0]}`),
          counted,
        ),
    },
    ["score"],
    false,
  ],
  "the last gear is not scored": [
    { points: (gears, counted) => score(gears.slice(0, -1), counted) },
    ["gear-points", "score"],
    false,
  ],
  "neighbours turn the same way": [
    { decide: walk(polesDiffer, (turn) => turn) },
    ["wrong-way"],
    true,
  ],
  "only neighbours turn": [
    { decide: walk((g, left, _side, _turn, far) => far < 2 && polesDiffer(g, left)) },
    ["stops-short"],
    true,
  ],
  "nothing spreads left": [
    { decide: walk((g, left, side) => side > 0 && polesDiffer(g, left)) },
    ["stops-short"],
    true,
  ],
  "equal poles pass a turn on": [{ decide: walk(() => true) }, ["past-equal-poles"], true],
  "a turn passes a stop": [{ decide: pastStops }, ["past-a-still-gear"], true],
  "the directions are exchanged": [
    { decide: (gears, [gear, turn]) => turnsOf(gears, [gear, -turn]) },
    ["lone-turns", "lone-turn", "commanded-gear"],
    true,
  ],
  "anticlockwise is never applied": [
    { decide: (gears, command) => turnsOf(gears, command).map((turn) => Math.max(turn, 0)) },
    ["lone-turn", "commanded-gear", "stops-short"],
    true,
  ],
  "contacts are read after turning": [
    { decide: walk(afterTurning) },
    ["idle-teeth", "stops-short", "past-equal-poles"],
  ],
  "the top tooth is never replaced": [
    { turn: clockwise((t) => t[0] + t.slice(0, 7)) },
    ["lone-turn"],
    false,
  ],
  "a turn mirrors the teeth": [
    { turn: (t, turn) => (turn === 1 ? rotate(t, turn) : [...t].reverse().join("")) },
    ["lone-turn"],
    false,
  ],
  "a turn moves two teeth": [
    { turn: (teeth, turn) => rotate(rotate(teeth, turn), turn) },
    ["lone-turns"],
    false,
  ],
  "one tooth is copied over the rest": [
    { turn: clockwise((t) => t[7] + t[0].repeat(7)) },
    ["repeated-turn", "commands-together"],
    false,
  ],
  "turns are kept for the next command": [
    {
      decide: (gears, command, last) =>
        turnsOf(gears, command).map((turn, i) => turn || (last?.[i] ?? 0)),
    },
    ["commands-together"],
    false,
  ],
};

for (const [name, [fault, ids, isRead]] of Object.entries(GEARS_FAULTS)) {
  test(`gears: ${name}`, () => {
    const program = gearsProgram(fault);
    for (const [counted, byHand] of [
      [false, false],
      [false, true],
      [true, false],
      [true, true],
    ]) {
      const { clues, wrongCommand, runs } = investigate(gearsCase(program, counted), byHand);
      const setting = `counted ${counted}, by hand ${byHand}: ${idsOf({ clues })}`;
      assert.ok(ids.includes(clues[0].id), setting);
      if (isRead !== undefined) assert.equal(Boolean(wrongCommand), isRead, setting);
      if (!wrongCommand) continue;
      const { code, before, command, expected, got } = wrongCommand;
      assert.equal(code, gearsCode({ counted, gears: before, commands: [command] }));
      assert.ok(!isRight(runs.find((run) => run.code === code)));
      assert.deepEqual(expected, turnsOf(before, command));
      assert.deepEqual(got, program.decide(before, command));
    }
  });
}

test("gears: a fault in one gear's branch is traced to that gear", () => {
  const decide = (gears, command) =>
    turnsOf(gears, command).map((turn, i) => (command[0] === 3 && i === 0 ? 0 : turn));
  const { clues } = investigate(gearsCase(gearsProgram({ decide }), false), false);
  assert.deepEqual(
    clues.map(({ id, facts }) => [id, ...facts]),
    [
      ["stops-short", 1, 2],
      ["one-gear", 3],
    ],
  );
});

test("programs that answer anything, or nothing, still get a clue and an end", () => {
  const noise = (puzzle) =>
    [...JSON.stringify(puzzle)].reduce((hash, c) => (hash * 31 + c.charCodeAt(0)) % 9973, 0);
  for (const byHand of [false, true]) {
    for (const answer of [
      () => 0,
      () => -1,
      () => 2 ** 66,
      (puzzle) => 2 ** (1 + (noise(puzzle) % 3)),
    ]) {
      investigate(tilesCase(answer), byHand);
      investigate(gearsCase(answer, byHand), byHand);
    }
    const runs = [
      said(
        boardCode([
          [2, 2],
          [4, 0],
        ]),
        4,
      ),
    ];
    for (let asked = 0; asked < runs.length; ) {
      asked = runs.length;
      const found = cluesOf(BOARD, 5, runs, byHand);
      assert.deepEqual(found.clues, [{ id: "too-low", witnesses: [0], facts: [1] }]);
      runs.push(...found.tests.map((code) => said(code, "none")));
      assert.ok(runs.length < MOST_RUNS.tiles);
    }
  }
});

test("right answers and closer looks give no clue", () => {
  const closer = { code: BOARD, ask: "L", outcome: boardCode([[4]]) };
  assert.deepEqual(cluesOf(BOARD, 64, [said(BOARD, 2), closer]), { clues: [], tests: [] });
});

test("a search that is stopped gives no reply", () => {
  const runs = observed([said(boardCode(endlessBoard()), 2)]);
  assert.equal(
    engine.watch(() => true, "debugClues", BOARD, 64, runs, false),
    null,
  );
});

test("a wrong command is told by the wrong gear nearest to the command", () => {
  const wrong = { command: [3, -1], expected: [-1, 1, -1, 0], got: [0, 0, -1, 0] };
  assert.equal(
    describeWrongCommand(wrong, "en"),
    "When gear 3 is turned anticlockwise, gear 2 should turn clockwise, but in your program it stays still.",
  );
  assert.match(describeWrongCommand(wrong, "ko"), /^3번.*반시계.*2번.* 시계 방향.*돌지 않습니다/);
  assert.equal(
    describeWrongCommand({ ...wrong, got: [0, 0, 1, 0] }, "en"),
    "When gear 3 is turned anticlockwise, it should turn that way, but in your program it turns clockwise.",
  );
  assert.deepEqual(Object.keys(cluesKo), Object.keys(cluesEn));
});
