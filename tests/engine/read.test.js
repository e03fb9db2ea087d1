// What the reader accepts. read-errors.test.js has what it refuses.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { writeFragment } from "../../src/api/link.js";
import { readInput } from "../../src/api/reading.js";
import { describeError, describeForm, describeNote } from "../../src/api/words/index.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import * as random from "../support/puzzles.js";

const { between, boardText, forAll, gearsText } = random;
const several = (items) => fc.array(items, { minLength: 2, maxLength: 6 });
const fourGears = between(0, 9).chain((commands) => random.gearPuzzlesOf(false, 4, commands));
const countedGears = random.gearPuzzles.map((puzzle) => ({ ...puzzle, counted: true }));
const lines = (list) => `${list.join("\n")}\n`;
const commandLines = (puzzle) => puzzle.commands.map((command) => command.join(" "));
const spacedGears = (puzzle) => puzzle.gears.map((teeth) => [...teeth].join(" "));
const withoutFirstLine = (text) => text.slice(text.indexOf("\n") + 1);
const noteCodes = (reading) => reading.notes.map((note) => note.code);

/** The text must give these codes, whether or not the puzzle is named. */
function assertReads(text, puzzle, form, codes) {
  const reading = readInput(engine, text, puzzle);
  assert.ok(reading.ok, reading.ok || describeError(reading.error, "en"));
  assert.deepEqual(
    [reading.puzzle, reading.form, reading.cases.map((one) => one.code)],
    [puzzle, form, codes],
  );
  assert.deepEqual(readInput(engine, new TextEncoder().encode(text), null).cases, reading.cases);
  for (const language of ["en", "ko"]) {
    const notes = reading.notes.map((note) => describeNote(note, language));
    assert.doesNotMatch([describeForm(reading, language), ...notes].join(), /undefined|NaN/);
  }
  return reading;
}

const assertBoards = (text, boards) => assertReads(text, "tiles", "board", boards.map(boardCode));
const assertGears = (text, puzzles) =>
  assertReads(text, "gears", puzzles[0].counted ? "counted" : "four", puzzles.map(gearsCode));

test("a board reads with its size line, and with a note without it", () => {
  forAll(100, [between(2, 32).chain(random.boardsOfSize)], (rows) => {
    assert.deepEqual(assertBoards(boardText(rows), [rows]).notes, []);
    assert.deepEqual(assertBoards(withoutFirstLine(boardText(rows)), [rows]).notes, [
      { code: "no-size", line: 1, number: rows.length },
    ]);
  });
});

test("gears read with their command count, and with a note without it", () => {
  forAll(100, [random.gearPuzzles], (puzzle) => {
    const four = puzzle.counted && puzzle.gears.length === 4 ? ["leading-four"] : [];
    assert.deepEqual(noteCodes(assertGears(gearsText(puzzle), [puzzle])), four);
    const count = puzzle.counted ? [puzzle.gears.length] : [];
    const bare = lines([...count, ...puzzle.gears, ...commandLines(puzzle)]);
    assert.deepEqual(noteCodes(assertGears(bare, [puzzle])), ["no-command-count", ...four]);
  });
});

test("SWEA input reads as scored cases, for any K", () => {
  forAll(100, [fc.array(fourGears, { minLength: 1 })], (puzzles) => {
    const cases = puzzles.flatMap((p) => [
      p.commands.length,
      ...spacedGears(p),
      ...commandLines(p),
    ]);
    const text = lines([puzzles.length, ...cases]);
    assert.deepEqual(assertReads(text, "gears", "swea", puzzles.map(gearsCode)).notes, []);
  });
});

test("boards in a row read with or without a count, and keep their lines", () => {
  forAll(100, [several(random.boards(5))], (boards) => {
    const text = boards.map(boardText).join("");
    const { cases } = assertBoards(text, boards);
    assert.deepEqual([cases[0].line, cases[1].line], [1, boards[0].length + 2]);
    assert.deepEqual(assertBoards(`${boards.length}\n${text}`, boards).notes, [
      { code: "case-count", line: 1, number: boards.length },
    ]);
  });
});

test("boards without size lines are told apart by blank lines or by a count", () => {
  forAll(50, [several(between(7, 9).chain(random.boardsOfSize))], (boards) => {
    const texts = boards.map((rows) => withoutFirstLine(boardText(rows)));
    assertBoards(texts.join("\n"), boards);
    assertBoards(`${boards.length}\n${texts.join("")}`, boards);
  });
});

test("gears in a row read with or without a count", () => {
  forAll(100, [fc.oneof(several(fourGears), several(countedGears))], (puzzles) => {
    const text = puzzles.map(gearsText).join("");
    assertGears(text, puzzles);
    // A 4 straight above four gears is their gear count.
    fc.pre(puzzles[0].counted || puzzles.length !== 4);
    assert.ok(noteCodes(assertGears(`${puzzles.length}\n${text}`, puzzles)).includes("case-count"));
  });
});

test("a leading 1 counts one case where it can be no size or gear count", () => {
  assertBoards("1\n16\n", [[[16]]]);
  assertBoards("1\n1\n16\n", [[[16]]]);
  assertBoards("1\n2\n1\n4\n", [[[2]], [[4]]]);
  forAll(20, [random.boardsOfSize(3), fourGears], (rows, puzzle) => {
    assertBoards(`1\n${boardText(rows)}`, [rows]);
    assertGears(`1\n${gearsText(puzzle)}`, [puzzle]);
  });
});

test("spaced teeth with K below them are not SWEA's form", () => {
  forAll(20, [fourGears], (puzzle) => {
    const text = gearsText({ ...puzzle, gears: spacedGears(puzzle) });
    assertGears(text, [puzzle]);
    assertGears(`1\n4\n${text}`, [{ ...puzzle, counted: true }]);
  });
});

test("eight rows of eight zeros are a board unless gears were asked for", () => {
  const text = boardText(Array(8).fill(Array(8).fill(0)));
  const either = readInput(engine, text, null);
  assert.deepEqual([either.puzzle, noteCodes(either)], ["tiles", ["zeros-are-board"]]);
  assert.equal(readInput(engine, text, "gears").form, "counted");
});

test("blanks and line ends change nothing", () => {
  const layouts = fc.record({
    start: fc.constantFrom("", "\ufeff", "\n\n"),
    indent: fc.constantFrom("", "  ", "\t"),
    gap: fc.constantFrom(" ", "    ", "\t", "\u00a0", "\u3000"),
    trail: fc.constantFrom("", " ", "\t", "\u200b"),
    end: fc.constantFrom("\n", "\r\n", "\r", "\n\n", "\u0085", "\u2028"),
  });
  const restyle = (text, { start, indent, gap, trail, end }) => {
    const rows = text.trim().split("\n");
    return start + rows.map((row) => indent + row.replaceAll(" ", gap) + trail).join(end);
  };
  forAll(300, [several(random.boards(5)), random.gearPuzzles, layouts], (boards, gears, layout) => {
    assertBoards(restyle(boards.map(boardText).join(""), layout), boards);
    assertGears(restyle(gearsText(gears), layout), [gears]);
  });
});

test("a code, a fragment and a whole address all give the puzzle", () => {
  const codes = fc.oneof(
    random.boards(6).map((rows) => ["tiles", boardCode(rows)]),
    random.gearPuzzles.map((puzzle) => ["gears", gearsCode(puzzle)]),
  );
  forAll(30, [codes], ([puzzle, code]) => {
    assert.equal(assertReads(` ${code}\n`, puzzle, "code", [code]).view, undefined);
    const fragment = writeFragment(engine, code, { hidden: true });
    for (const before of ["", "#", "https://example.org/a?b=1#", "file:///C:/index.html#"]) {
      assert.equal(assertReads(`${before}${fragment}\r\n`, puzzle, "link", [code]).view, "h");
    }
  });
});

test("input exactly at each limit reads", () => {
  assertBoards(`1\n${2 ** 30}`, [[[2 ** 30]]]);
  assertBoards("1\n2\n".repeat(1000), Array(1000).fill([[2]]));
  assertBoards("1\n2".padEnd(4 * 2 ** 20), [[[2]]]);
  const largest = {
    counted: true,
    gears: Array(10000).fill("01100101"),
    commands: Array(10000).fill([10000, -1]),
  };
  assertGears(gearsText(largest), [largest]);
});

test("the fast path for the judge's format reads what the stages read", () => {
  const gaps = fc.array(fc.constantFrom("", "", "\n", "\n\n"), { minLength: 6, maxLength: 6 });
  const slip = fc.option(fc.tuple(fc.nat(), between(0, 2), fc.constantFrom("", ..."0124 \n\r-x")));
  const ending = fc.constantFrom("\n", " \n", "\r\n");
  const boards = fc.array(random.boards(9), { minLength: 1, maxLength: 6 });
  const assertSame = (text) =>
    // The stages drop a zero-width space, and the fast path declines it.
    assert.deepEqual(readInput(engine, text, "tiles"), readInput(engine, `${text}\u200b`, "tiles"));
  forAll(1000, [boards, gaps, ending, slip], (all, before, newline, edit) => {
    const text = all.map((rows, i) => before[i] + boardText(rows)).join("");
    const [place, dropped, added] = edit ?? [0, 0, ""];
    const at = place % text.length;
    assertSame((text.slice(0, at) + added + text.slice(at + dropped)).replaceAll("\n", newline));
  });
  for (const count of [0, 1000, 1001]) assertSame("2\n2 2\n2 2\n".repeat(count));
  for (const tile of [2 ** 28, 2 ** 29, 2 ** 30, 2 ** 32]) assertSame(`2\n${tile} 2\n${tile} 0`);
});
