import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { DEFAULT_VIEW } from "../../src/api/link.js";
import { casesFigure } from "../../src/api/picture/cases.js";
import { figureOf, fileOf } from "../../src/api/picture/figure.js";
import { boardPicture } from "../../src/api/picture/index.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { boards, forAll, gearPuzzles, gearPuzzlesOf, moveLists } from "../support/puzzles.js";
import { answersByDepth, largest, play, run, score } from "../support/reference.js";
import { boardsOf, gearsOf, textsOf } from "../support/svg.js";

const call = engine.call.bind(engine);
const figure = (puzzle, code, view, request) =>
  figureOf(
    { puzzle, code, view: { ...DEFAULT_VIEW, ...view } },
    { call, slowCall: call, language: "en", look: "colour", sequence: false, ...request },
  );
const svgOf = (...args) => fileOf(figure(...args)).body;
const filled = (size) => boards(size).filter((rows) => largest(rows) > 0);
const looks = fc.constantFrom("colour", "ink");

test("a board's picture has each tile in its cell, after the moves played", () => {
  forAll(40, [filled(32), moveLists(5), looks], (rows, played, look) => {
    const svg = svgOf("tiles", boardCode(rows), { played }, { look });
    assert.deepEqual(boardsOf(svg, rows.length), [play(rows, played)]);
  });
});

test("a sequence's moves lead from each board to the next, and end on the answer", () => {
  forAll(30, [filled(5), looks], (rows, look) => {
    const svg = svgOf("tiles", boardCode(rows), { limit: 4 }, { look, sequence: true });
    const moves = textsOf(svg).flatMap(
      (words) => /^(Up|Down|Left|Right)$/.exec(words)?.[0][0] ?? [],
    );
    const expected = [rows, ...moves.map((_, i) => play(rows, moves.slice(0, i + 1)))];
    assert.deepEqual(boardsOf(svg, rows.length), expected);
    const answers = answersByDepth(rows, 4);
    assert.equal(moves.length, answers.indexOf(answers[4]));
    assert.equal(largest(expected.at(-1)), answers[4]);
    assert.equal(textsOf(svg)[0], `The largest tile in at most 4 moves: ${answers[4]}`);
  });
});

test("gears are drawn as they stand, with the commands to come", () => {
  forAll(20, [gearPuzzles, fc.nat()], (puzzle, number) => {
    const done = number % (puzzle.commands.length + 1);
    const svg = svgOf("gears", gearsCode(puzzle), { done });
    assert.deepEqual(gearsOf(svg), run(puzzle.gears, puzzle.commands.slice(0, done)));
    const listed = [...svg.matchAll(/Gear (\d+) (anti)?clockwise/g)];
    assert.deepEqual(
      listed.map(([, gear, anti]) => [+gear, anti ? -1 : 1]),
      puzzle.commands.slice(done),
    );
  });
});

test("a sequence of gears has the row before each command, the result and the answer", () => {
  forAll(15, [fc.oneof(gearPuzzlesOf(false, 4, 6), gearPuzzlesOf(true, 12, 3))], (puzzle) => {
    const { gears, commands, counted } = puzzle;
    const svg = svgOf("gears", gearsCode(puzzle), {}, { sequence: true });
    const rows = [gears, ...commands.map((_, i) => run(gears, commands.slice(0, i + 1)))];
    assert.deepEqual(gearsOf(svg), rows.flat());
    assert.match(textsOf(svg)[0], new RegExp(` ${score(rows.at(-1), counted)}$`));
  });
});

test("Learn's step is drawn, but not past a question", () => {
  const rows = [
    [2, 2],
    [4, 4],
  ];
  const learn = (view) => boardsOf(svgOf("tiles", boardCode(rows), { mode: "learn", ...view }), 2);
  const written = { topic: "move", position: "1write" };
  assert.deepEqual(learn(written), [play(rows, "L")]);
  assert.deepEqual(learn({ ...written, hidden: true }), [[[4, 0], rows[1]]]);
  const { position } = call("searchSeek", boardCode(rows), 5, 0, 0, "RRRRR");
  assert.deepEqual(learn({ position }), [play(rows, "R")]);
  assert.deepEqual(learn({ position, hidden: true }), [rows]);

  const puzzle = { counted: true, gears: ["10000000"], commands: Array(2).fill([1, 1]) };
  const turned = { mode: "learn", position: "1turn" };
  const svg = svgOf("gears", gearsCode(puzzle), turned);
  assert.deepEqual([gearsOf(svg), svg.match(/\d\) Gear/g)], [["01000000"], ["2) Gear"]]);
  const asked = svgOf("gears", gearsCode(puzzle), { ...turned, hidden: true });
  assert.deepEqual(gearsOf(asked), puzzle.gears);
});

test("a long row follows the commanded gear, and says what it leaves out", () => {
  const [puzzle] = fc.sample(gearPuzzlesOf(true, 300, 120), { seed: 1, numRuns: 1 });
  puzzle.commands[0] = [200, 1];
  const code = gearsCode(puzzle);
  const step = svgOf("gears", code);
  assert.deepEqual(gearsOf(step), puzzle.gears.slice(0, 100));
  assert.match(step, /first 100 of 300 gears.*Commands 101 to 120 are not drawn/);
  const sequence = svgOf("gears", code, {}, { sequence: true });
  assert.deepEqual(gearsOf(sequence).slice(0, 12), puzzle.gears.slice(194, 206));
  assert.deepEqual(gearsOf(sequence).slice(-12), run(puzzle.gears, puzzle.commands).slice(0, 12));
  assert.match(sequence, /only 12 of 300 gears.*Commands 34 to 120 are not drawn/);
});

test("a file needs nothing that slide programs lack, and ink has only greys", () => {
  const codes = {
    tiles: call("tilesRandom", 4, 90, 1024, 1).code,
    gears: call("gearsRandom", false, 4, 9, 1).code,
  };
  for (const [puzzle, code] of Object.entries(codes)) {
    for (const sequence of [false, true]) {
      const [colour, ink] = ["colour", "ink"].map((look) =>
        svgOf(puzzle, code, {}, { look, sequence, language: "ko" }),
      );
      assert.doesNotMatch(colour + ink, /var\(|style|class|href|baseline|NaN|Infinity|undefined/);
      const tints = ink.match(/"#\w+"/g).filter((hex) => !/^"#(\w\w?)\1\1"$/.test(hex));
      assert.deepEqual(tints, []);
    }
  }
});

test("a title stays text, whatever it holds", () => {
  const board = figure("tiles", boardCode([[2]]));
  const nasty = fc.constantFrom(..."<>&\"' a가\0\x1b\ufffe\uffff😀", "\ud800", "]]>", "</text>");
  forAll(100, [fc.string({ unit: nasty, maxLength: 80, size: "max" })], (title) => {
    const svg = fileOf(casesFigure([title], () => board, "en")).body;
    assert.doesNotMatch(svg, /[\p{Cc}\p{Cs}\ufffe\uffff]|&(?!#\d+;)|\]\]>/u);
    const visible = (words) => words.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]/gu, "");
    assert.equal(visible(textsOf(svg).join("")), visible(`#1${title && "·"}${title}2`));
  });
});

test("the thumbnail of the largest board has a path for each colour and no text", () => {
  const cells = Array.from({ length: 1024 }, (_, cell) => [0, 2, 4][cell % 3]);
  const { body } = boardPicture(cells, { look: "theme", small: true });
  assert.deepEqual(body.match(/<\w+/g), ["<g", "<rect", "<path", "<path", "<path"]);
});
