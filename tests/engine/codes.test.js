import assert from "node:assert/strict";
import { test } from "node:test";
import { EngineRefusal } from "../../src/api/engine.js";
import { readInput } from "../../src/api/reading.js";
import { boardCode, gearsCode, seal } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { boards, boardText, forAll, gearPuzzles, gearsText } from "../support/puzzles.js";

const filled = (size, tile) => Array(size).fill(Array(size).fill(tile));
const row = (counted, gears, commands) => ({
  counted,
  gears: Array(gears).fill("10110001"),
  commands: Array(commands).fill([gears, -1]),
});

function assertGearsRoundTrip(puzzle) {
  const code = gearsCode(puzzle);
  const { beyondJudge: _, sweaCase, ...described } = engine.call("gearsDescribe", code);
  assert.deepEqual(described, {
    ...puzzle,
    code,
    text: gearsText(puzzle),
    input: gearsText(puzzle),
  });
  if (puzzle.counted) assert.equal(sweaCase, undefined);
  else assert.equal(readInput(engine, `1\n${sweaCase}`, "gears").cases[0].code, code);
}

test("a board's code round-trips", () => {
  forAll(60, [boards(32)], (rows) => {
    const board = engine.call("tilesDescribe", boardCode(rows));
    assert.equal(board.code, boardCode(rows));
    assert.equal(board.size, rows.length);
    assert.deepEqual(board.cells, rows.flat());
    assert.equal(board.text.replace(/^ +| +(?= )/gm, ""), boardText(rows));
  });
});

test("a gears code round-trips, also where a command takes one more digit", () => {
  forAll(100, [gearPuzzles], assertGearsRoundTrip);
  for (const gears of [16, 17, 512, 513]) assertGearsRoundTrip(row(true, gears, 3));
  assertGearsRoundTrip(row(true, 10000, 10000));
});

test("what the judges would not accept is named", () => {
  const ofBoard = (rows) => engine.call("tilesDescribe", boardCode(rows)).beyondJudge;
  assert.deepEqual(ofBoard(filled(20, 1024)), []);
  assert.deepEqual(ofBoard(filled(21, 2048)), ["size", "tile"]);
  assert.deepEqual(ofBoard(filled(2, 0)), ["empty"]);
  const ofRow = (...shape) => engine.call("gearsDescribe", gearsCode(row(...shape))).beyondJudge;
  assert.deepEqual(ofRow(false, 4, 100), []);
  assert.deepEqual(ofRow(false, 4, 101), ["commands"]);
  assert.deepEqual(ofRow(true, 1000, 1000), []);
  assert.deepEqual(ofRow(true, 1001, 1001), ["gears", "commands"]);
});

test("a good checksum does not let an impossible puzzle in", () => {
  for (const code of [boardCode(filled(2, 2 ** 29)), seal("t10v"), seal("t1111"), seal("t1011")]) {
    assert.throws(() => engine.call("tilesDescribe", code), EngineRefusal, code);
  }
  for (const code of [
    gearsCode(row(false, 5, 1)),
    gearsCode(row(true, 0, 0)),
    gearsCode(row(true, 10001, 0)),
    gearsCode(row(true, 1, 10001)),
    gearsCode({ ...row(true, 2, 0), commands: [[3, 1]] }),
    seal("g11001000vv"),
    seal("g1200100000"),
  ]) {
    assert.throws(() => engine.call("gearsDescribe", code), EngineRefusal, code.slice(0, 40));
  }
});

test("random puzzles follow their recipe and their seed", () => {
  const board = (seed) => engine.call("tilesRandom", 6, 100, 8, seed);
  assert.deepEqual(new Set(board(1).cells), new Set([2, 4, 8]));
  assert.deepEqual(board(1), board(1));
  assert.notEqual(board(1).code, board(2).code);
  assert.equal(engine.call("tilesRandom", 6, 0, 8, 1).cells.filter(Boolean).length, 1);

  const gears = (seed) => engine.call("gearsRandom", true, 7, 9, seed);
  assert.deepEqual([gears(1).gears.length, gears(1).commands.length], [7, 9]);
  assert.deepEqual(gears(1), gears(1));
  assert.notEqual(gears(1).code, gears(2).code);
});
