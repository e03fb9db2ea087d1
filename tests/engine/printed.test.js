import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { EngineRefusal } from "../../src/api/engine.js";
import { PRINT_LINES } from "../../src/api/print-lines.js";
import { describeSeen } from "../../src/api/words/printed.js";
import { boardCode, seal } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { between, boards, boardsOfSize, boardText, forAll } from "../support/puzzles.js";
import { answersByDepth, largest, play, slide } from "../support/reference.js";
import { scratch } from "../support/scratch.js";
import { mergesTwiceDown, printedBy } from "../support/students.js";
import {
  LABELLED,
  LINE_MISTAKES,
  moveWith,
  OTHER_SEARCHES,
  PLAIN_SEARCHES,
  PRUNED_SEARCHES,
  run,
  UNLABELLED,
  UNRESTORED_SEARCHES,
} from "./printing.js";

const FORMATS = { ...LABELLED, ...UNLABELLED };
const RIGHT_SEARCHES = { ...PLAIN_SEARCHES, ...PRUNED_SEARCHES, ...OTHER_SEARCHES };
const ORDERS = ["UDLR", "LRUD", "URDL", "RDLU", "DLUR"];

const rowsOf = (text) => text.split("/").map((row) => row.split(" ").map(Number));
const BOARD = rowsOf("2 2 4/0 8 2/4 2 2");
/** Each further move, up to the sixth, makes a larger tile. */
const LADDER = rowsOf("2 2 4 8/0 0 0 16/0 0 0 32/0 0 0 64");

const read = (rows, text, answer = "", limit = 5) =>
  engine.call("tilesPrinted", boardCode(rows), limit, text, String(answer));

const PROBES = read(BOARD, "").probes.map((code) => {
  const { size, cells } = engine.call("tilesDescribe", code);
  return Array.from({ length: size }, (_, y) => cells.slice(y * size, (y + 1) * size));
});

/** Every finding must come back from its token, and have words. */
function examine(rows, options, limit = options.limit ?? 5) {
  const { text, answer } = run(rows, options);
  const { seen } = read(rows, `${text}${answer}\n`, answer, limit);
  assert.match(seen.token, /^[0-9a-z]+$/);
  assert.deepEqual(engine.call("tilesSeen", seen.token), seen);
  for (const language of ["en", "ko"]) {
    const { title, detail } = describeSeen(seen, language);
    assert.doesNotMatch(`${title} ${detail}`, /undefined|NaN/);
    assert.equal(/[가-힣]/.test(title) && /[가-힣]/.test(detail), language === "ko");
  }
  return seen;
}

/** As the command does: the next probe, until one shows a fault. */
function assertShown(options, label, probes = PROBES) {
  let seen;
  for (const probe of probes) if (!seen?.faulty) seen = examine(probe, options);
  assert.equal(seen.kind, "wrong-move", label);
  const { before, direction, expected, got } = seen.step;
  assert.ok(options.faultyIn.includes(direction), label);
  assert.deepEqual(expected, slide(before, direction).rows, label);
  assert.deepEqual(got, moveWith(options.rule, before, direction), label);
}

test("the first probe shows each line mistake in its direction, in any order", () => {
  const [first] = PROBES;
  for (const [name, rule] of Object.entries(LINE_MISTAKES)) {
    for (const faultyIn of "UDLR") {
      assert.notDeepEqual(moveWith(rule, first, faultyIn), slide(first, faultyIn).rows, name);
      for (const order of ORDERS) {
        assertShown({ rule, faultyIn, order, limit: 2 }, `${name} ${faultyIn} ${order}`, [first]);
      }
    }
  }
});

/** Whether a board in our format is no move of the latest one a level up. */
function hasIllegalBoard(text) {
  const path = [];
  for (const call of text.split("depth ").slice(1)) {
    const [[depth], ...rows] = rowsOf(call.trim().replaceAll("\n", "/"));
    const gives = (way) => String(slide(path[depth - 1], way).rows) === String(rows);
    if (depth > 0 && ![..."UDLR"].some(gives)) return true;
    path[depth] = rows;
  }
  return false;
}

test("on any board, an illegal move is never called legal, nor shown in another direction", () => {
  const programs = fc.record({
    rule: fc.constantFrom(...Object.values(LINE_MISTAKES)),
    faultyIn: fc.constantFrom(..."UDLR"),
    order: fc.constantFrom(...ORDERS),
    search: fc.constantFrom(PLAIN_SEARCHES.recursive, PRUNED_SEARCHES.skipsUnchanged),
    limit: fc.constant(3),
  });
  const counts = { illegal: 0, shown: 0 };
  forAll(600, [between(2, 4).chain(boardsOfSize), programs], (rows, options) => {
    const { text, answer } = run(rows, options);
    const { kind, step } = read(rows, text, answer, options.limit).seen;
    if (kind === "wrong-move") {
      assert.equal(step.direction, options.faultyIn);
      assert.deepEqual(step.got, moveWith(options.rule, step.before, step.direction));
    }
    if (!hasIllegalBoard(text)) return;
    assert.match(kind, /^(wrong-move|wrong-board|unclear)$/);
    counts.illegal++;
    if (kind === "wrong-move") counts.shown++;
  });
  assert.ok(counts.shown > 0.8 * counts.illegal, JSON.stringify(counts));
});

test("a second merge is not taken for half a move", () => {
  for (const rows of [rowsOf("0 8 4/4 0 2/8 4 2"), rowsOf("0 2 2/2 4 2/2 2 0"), ...PROBES]) {
    const { kind, step } = read(rows, printedBy({ move: mergesTwiceDown }, boardText(rows))).seen;
    assert.deepEqual([kind, step?.direction], ["wrong-move", "D"], `${rows}`);
    assert.deepEqual(step.got, mergesTwiceDown(step.before, "D"));
  }
});

test("an illegal first move is not taken for another start", () => {
  const calls = [1, 2, 3].map((depth) => `depth ${depth}\n8 1024\n0 0\n`);
  const { seen } = read(rowsOf("2 0/2 1024"), `depth 0\n2 0\n2 1024\n${calls.join("")}`, 1024);
  assert.deepEqual([seen.kind, seen.depth, seen.got], ["wrong-board", 1, rowsOf("8 1024/0 0")]);
});

test("every format is read, and shows a wrong move", () => {
  const rule = LINE_MISTAKES["merge-twice"];
  for (const [name, format] of Object.entries(FORMATS)) {
    const { text, answer } = run(BOARD, { format, limit: 3 });
    const { boards: count, seen } = read(BOARD, `${boardText(BOARD)}${text}${answer}\n`, answer, 3);
    assert.deepEqual([count, seen.kind, seen.depth], [85, "legal", 3], name);
    assertShown({ format, rule, faultyIn: "R", order: "URDL", limit: 3 }, name);
  }
});

test("a wrong move is traced in each kind of search", () => {
  const cases = [
    [{ ...PLAIN_SEARCHES, ...PRUNED_SEARCHES }, LABELLED.ours],
    [{ ...PLAIN_SEARCHES, leaves: OTHER_SEARCHES.leaves }, UNLABELLED.lists],
  ];
  for (const [searches, format] of cases) {
    for (const [name, search] of Object.entries(searches)) {
      for (const [i, faultyIn] of [..."UDLR"].entries()) {
        const rule = Object.values(LINE_MISTAKES)[i];
        assertShown({ search, format, rule, faultyIn, order: ORDERS[i], limit: 4 }, name);
      }
    }
  }
});

test("a program that rotates its board has its step shown in one orientation", () => {
  for (const search of [OTHER_SEARCHES.rotating, OTHER_SEARCHES.rotatingPruned]) {
    for (const name of ["merge-twice", "wrong-end", "merge-before-slide"]) {
      assertShown({ search, rule: LINE_MISTAKES[name], faultyIn: "UDLR", limit: 4 }, name);
    }
  }
});

test("a direction that no legal move bears out is not guessed", () => {
  const seen = examine(BOARD, { rule: (line) => line.map((tile) => tile - 1), faultyIn: "UDLR" });
  assert.deepEqual([seen.kind, seen.faulty, seen.step], ["wrong-board", true, undefined]);
  assert.deepEqual([seen.before, seen.got], [BOARD, rowsOf("1 1 3/-1 7 1/3 1 1")]);
});

test("a move that does nothing is not taken for one that has nothing to do", () => {
  // Right does nothing, down loses every tile, and up has nothing to do.
  const moved = (rows, way) =>
    way === "R" ? rows : way === "D" ? rows.map((row) => row.map(() => -1)) : slide(rows, way).rows;
  const printed = (rows, depth) =>
    `depth ${depth}\n${rows.map((row) => `${row.join(" ")}\n`).join("")}` +
    (depth < 3 ? [..."LURD"].map((way) => printed(moved(rows, way), depth + 1)).join("") : "");
  const rows = rowsOf("0 2 0/0 4 0/0 8 0");
  const { seen } = read(rows, printed(rows, 0), "", 3);
  assert.deepEqual([seen.kind, seen.step], ["wrong-board", undefined]);
});

test("a right program is not accused, from all of its text or from any part", () => {
  const anyOf = (table) => fc.constantFrom(...Object.values(table));
  const share = fc.noBias(between(0, 1000));
  const programs = fc.record({
    search: anyOf(RIGHT_SEARCHES),
    format: anyOf(FORMATS),
    order: fc.constantFrom(...ORDERS),
    limit: between(3, 4),
  });
  forAll(250, [boards(5), programs, share, share], (rows, options, from, to) => {
    const { text, answer } = run(rows, options);
    const [start, end] = [from, to].map((at) => Math.round((text.length * at) / 1000));
    for (const part of [text, text.slice(0, end), text.slice(start, start + 20 * to)]) {
      assert.ok(!read(rows, part, answer, options.limit).seen?.faulty);
    }
  });
});

test("right searches are found legal, or unclear if a board's caller is not known", () => {
  const untraced = /^(half|picksFirst|prunedLeaves|breadthFirstSeen|twice|onTheWayBack|bothWays)/;
  for (const [name, search] of Object.entries(RIGHT_SEARCHES)) {
    const kind = untraced.test(name) ? "unclear" : "legal";
    assert.equal(examine(PROBES[0], { search, limit: 4 }).kind, kind, name);
  }
});

test("a text that is cut at any character accuses no one", () => {
  const rows = rowsOf("128 128/16 16");
  for (const format of [LABELLED.ours, LABELLED.bare, UNLABELLED.runTogether]) {
    const { text, answer } = run(rows, { format, limit: 2 });
    for (let at = 0; at < text.length; at++) {
      assert.ok(!read(rows, text.slice(0, at), answer, 2).seen?.faulty, `to ${at}`);
      assert.ok(!read(rows, text.slice(at), answer, 2).seen?.faulty, `from ${at}`);
    }
  }
});

test("a board that is not restored is shown with the one that the move started from", () => {
  for (const [name, search] of Object.entries(UNRESTORED_SEARCHES)) {
    for (const format of [LABELLED.ours, UNLABELLED.blankLines]) {
      const { kind, step, started } = examine(PROBES[0], {
        search,
        format,
        order: "LURD",
        limit: 4,
      });
      assert.equal(kind, "not-restored", name);
      assert.deepEqual(step.got, slide(started, step.direction).rows, name);
      assert.notDeepEqual(step.got, step.expected, name);
    }
  }
});

test("a board that is never copied is not taken for a move that is left out", () => {
  let wrong = 0;
  forAll(150, [between(2, 3).chain(boardsOfSize), fc.constantFrom(...ORDERS)], (rows, order) => {
    const { text, answer } = run(rows, { search: UNRESTORED_SEARCHES.noCopy, order, limit: 3 });
    if (answer === answersByDepth(rows, 3)[3]) return;
    wrong++;
    assert.equal(read(rows, text, answer, 3).seen.kind, "not-restored");
  });
  assert.ok(wrong > 0);
});

test("a search that goes too deep, or drops its best, is told by its answer", () => {
  const deep = examine(LADDER, { limit: 6 }, 5);
  assert.deepEqual(
    [deep.kind, deep.depth, deep.tile, largest(deep.got)],
    ["too-deep", 6, 128, 128],
  );
  const unsure = read(LADDER, run(LADDER, { limit: 6 }).text).seen;
  assert.deepEqual([unsure.kind, unsure.depth], ["legal", 6]);

  const dropped = examine(rowsOf("0 0/2 2"), { order: "LRUD", keep: () => 2 });
  assert.deepEqual([dropped.kind, dropped.depth, dropped.tile], ["best-not-recorded", 1, 4]);
  assert.equal(read([[8]], "depth 0\n8\n", "n1").seen.answer, -1);
});

test("a winning sequence is followed to the move at which it is lost", () => {
  const cases = [
    ["too-shallow", rowsOf("2 2 4 8/0 0 0 16/0 0 0 32/0 0 0 0"), { limit: 4 }],
    ["lost-sequence", rowsOf("0 0 0/0 0 2/4 2 4"), { order: "DLR" }],
    ["lost-sequence", rowsOf("2 2/0 4"), { order: "U" }],
  ];
  for (const [kind, rows, options] of cases) {
    const seen = examine(rows, options, 5);
    assert.equal(seen.kind, kind);
    assert.equal(seen.tile, answersByDepth(rows, 5)[5]);
    assert.equal(largest(play(rows, seen.moves)), seen.tile);
    assert.deepEqual(seen.missed, {
      before: play(rows, seen.moves.slice(0, seen.depth - 1)),
      direction: seen.moves[seen.depth - 1],
      expected: play(rows, seen.moves.slice(0, seen.depth)),
    });
  }
});

test("a branch that the text ends before is not called lost", () => {
  const rows = rowsOf("0 0 0/0 0 2/4 2 4");
  const { text } = run(rows, { order: "DLRU" });
  const calls = text.slice(0, text.indexOf("8")).split(/(?=depth)/);
  assert.ok(calls.length > 6);
  for (let count = 1; count < calls.length; count++) {
    assert.equal(read(rows, calls.slice(0, count).join(""), 4).seen.kind, "legal", `${count}`);
  }
});

test("a text from another board is judged from that one, without the answer", () => {
  for (const other of [rowsOf("4 4 8/2 0 2/8 8 8"), PROBES[0]]) {
    for (const format of [LABELLED.ours, LABELLED.padded, UNLABELLED.lists]) {
      assert.equal(read(BOARD, run(other, { format, limit: 3 }).text, 2, 3).seen.kind, "legal");
      const wrong = run(other, {
        format,
        limit: 3,
        rule: LINE_MISTAKES["wrong-end"],
        faultyIn: "L",
      });
      assert.equal(read(BOARD, wrong.text, 2, 3).seen.step.direction, "L");
    }
  }
});

test("a board that counts from 1 but is printed from 0 is pointed out, not accused", () => {
  const format = (rows, depth) =>
    LABELLED.ours(
      rows.map((row, y) => row.map((_, x) => rows[y - 1]?.[x - 1] ?? 0)),
      depth,
    );
  const { kind, faulty } = examine(BOARD, { format, limit: 2 });
  assert.deepEqual([kind, faulty], ["shifted", false]);
});

test("a text without boards gives only the probes, and bad arguments are refused", () => {
  assert.deepEqual(Object.keys(read(BOARD, "Traceback: line 3\n16\n")), ["boards", "probes"]);
  for (const [limit, outcome] of [
    [-1, ""],
    [65, ""],
    [5, "-4"],
    [5, "n"],
  ]) {
    assert.throws(() => read(BOARD, "", outcome, limit), EngineRefusal);
  }
});

test("a token keeps its meaning, and a malformed one is refused", () => {
  const body = "s12" + "01" + "05" + "2" + "1" + "1100" + "2v1700";
  const step = {
    before: rowsOf("2 2/0 0"),
    direction: "L",
    expected: rowsOf("4 0/0 0"),
    got: rowsOf("4 -3/0 0"),
  };
  const { kind, depth, limit, ...rest } = engine.call("tilesSeen", seal(body));
  assert.deepEqual([kind, depth, limit, rest.step], ["wrong-move", 1, 5, step]);
  const forged = [
    `${body}0`,
    body.slice(0, -1),
    body.replace("s12", "s1v"),
    body.replace("052", "054"),
  ];
  for (const token of [
    "",
    "가",
    body,
    seal(body).slice(1),
    boardCode(BOARD),
    ...forged.map(seal),
  ]) {
    assert.throws(() => engine.call("tilesSeen", token), EngineRefusal, token);
  }
});

test("the line for each language prints the usual kinds of board in a form that is read", (t) => {
  const [python, c, cpp, java, js] = ["python", "c", "cpp", "java", "js"].map(
    (id) => PRINT_LINES[id],
  );
  const values = "{{2, 16}, {0, 4}}";
  const each = (declarations, line) =>
    declarations.map((board) => `{ int n = 2, depth = 0; ${board}; ${line} }`).join("\n");
  const programs = {
    "main.py": [
      ["python3", "main.py"],
      `from collections import deque\ndepth = 0\nfor row in list, tuple, deque:\n  board = [row([2, 16]), row([0, 4])]\n  ${python}`,
    ],
    "main.js": [
      [process.execPath, "main.js"],
      `const depth = 0; for (const Row of [Array, Int32Array, Uint16Array]) { const board = [Row.of(2, 16), Row.of(0, 4)]; ${js} }`,
    ],
    "main.c": [
      ["./a.out"],
      `#include <stdio.h>\nint main(void) { ${each([`int board[21][21] = ${values}`, `long long board[2][2] = ${values}`, "int *board[] = {(int[]){2, 16}, (int[]){0, 4}}"], c)} }`,
      "cc",
    ],
    "main.cpp": [
      ["./a.out"],
      `#include <cstdio>\n#include <vector>\nusing std::vector;\nint main() { ${each([`int board[21][21] = ${values}`, `vector<vector<long long>> board = ${values}`, `vector<int> board[2] = ${values}`], cpp)} }`,
      "c++",
    ],
    "Main.java": [
      ["java", "-XX:TieredStopAtLevel=1", "Main.java"],
      `import java.util.List; class Main { public static void main(String[] a) { ${each([`int[][] board = ${values}`, `Long[][] board = {{2L, 16L}, {0L, 4L}}`, "var board = List.of(List.of(2, 16), List.of(0, 4))"], java)} } }`,
    ],
  };
  const cwd = scratch(t);
  for (const [file, [[command, ...args], source, compiler]] of Object.entries(programs)) {
    writeFileSync(join(cwd, file), source);
    if (compiler) execFileSync(compiler, ["-Wall", "-Werror", file], { cwd });
    const { stdout, stderr } = spawnSync(command, args, { cwd, encoding: "utf8" });
    assert.equal(stdout + stderr.replaceAll(" \n", "\n"), "depth 0\n2 16\n0 4\n".repeat(3), file);
    assert.equal(read(rowsOf("2 16/0 4"), stderr).boards, 3, file);
  }
});
