// The report of a failure, for people and for scripts.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import stringWidth from "string-width";
import { PRINT_LINES } from "../../src/api/print-lines.js";
import { obstacleOf } from "../../src/cli/processes/crash.js";
import {
  C,
  DOUBLING,
  gears,
  POINTS,
  program,
  SEARCHING,
  STOP_LEFT,
  tiles,
} from "../programs/edits.js";
import { objectsOf } from "../support/cli.js";
import { inTerminal, students } from "./students.js";

const PRINTING = [SEARCHING, `$&\n${PRINT_LINES.c.replace("board", "b")}`];
const QUADRUPLING_DOWN = [DOUBLING, "out[size++] = d == 1 ? 4 * line[i] : 2 * line[i];"];

function assertInOrder(text, parts) {
  const places = parts.map((part) => text.indexOf(part));
  assert.ok(!places.includes(-1), `${parts[places.indexOf(-1)]} in ${text}`);
  assert.deepEqual(
    places,
    places.toSorted((a, b) => a - b),
    text,
  );
}

/** The column at which a text starts, in the first line that has it. */
function columnOf(lines, text) {
  const line = lines.find((each) => each.includes(text));
  return stringWidth(line.slice(0, line.indexOf(text)));
}

describe("the report", { concurrency: 2 }, () => {
  test("draws a wrong move under Korean labels, within the terminal", async (t) => {
    const { check } = students(t, { "a.c": tiles(PRINTING, QUADRUPLING_DOWN).source });
    const [{ wrongStep, mistakes, clues }] = objectsOf(await check(["2048", "a.c", "--json"]));
    assert.deepEqual(Object.keys(wrongStep), ["before", "direction", "expected", "got"]);
    assert.deepEqual([wrongStep.direction, mistakes], ["D", []]);
    assert.deepEqual(Object.keys(clues[0].witnesses[0]), ["input", "expected", "got"]);

    const { stdout } = await check(["2048", "a.c"], inTerminal(80, "ko_KR.UTF-8"));
    assertInOrder(stdout, [
      "틀렸습니다",
      "입력:",
      "처음 틀린 단계",
      "자주 하는 실수",
      "단서",
      "file:",
    ]);
    const lines = stdout.trimEnd().split("\n").slice(0, -1);
    assert.deepEqual(
      lines.filter((line) => stringWidth(line) > 80),
      [],
    );
    const top = lines.findIndex((line) => line.includes("움직이기 전"));
    const rows = lines.slice(top + 1, top + 1 + wrongStep.got.length);
    const left = columnOf([lines[top]], "내 프로그램") - 1;
    const drawn = rows.map((row) =>
      row
        .slice(left)
        .match(/\d+|\./g)
        .map((cell) => Number(cell) || 0),
    );
    assert.deepEqual(drawn, wrongStep.got);
    assert.match(rows.join("\n"), /\[\d+\].*\[\d+\]/);
  });

  test("gives a 2048 program without boards the line to add", async (t) => {
    const { check } = students(t, { "a.c": tiles(QUADRUPLING_DOWN).source });
    const { stdout } = await check(["2048", "a.c"]);
    assert.ok(stdout.includes(PRINT_LINES.c) && !stdout.includes(PRINT_LINES.python), stdout);
  });

  test("draws a wrong command, and then names the cause", async (t) => {
    const { check } = students(t, { "a.c": gears([STOP_LEFT, "break;"]).source });
    const [{ wrongStep, mistakes, variant }] = objectsOf(await check(["gears", "a.c", "--json"]));
    assert.deepEqual(Object.keys(wrongStep), ["before", "command", "expected", "got"]);
    assert.match(variant, /right/);
    const { stdout } = await check(["gears", "a.c"]);
    assertInOrder(stdout, [
      "Wrong answer",
      "First wrong step",
      `(${mistakes})`,
      "Usual fix",
      "file:",
    ]);
    const lines = stdout.split("\n");
    const gear = wrongStep.got.findIndex((turn, i) => turn !== wrongStep.expected[i]) + 1;
    const heading = lines.filter((line) => line.includes("Gear 1  "));
    assert.equal(columnOf(lines, "[still]") + 1, columnOf(heading, `Gear ${gear}`));
  });

  test("fails debug prints, and explains the last line", async (t) => {
    const chatter = ["int main(void) {", '$& puts("start");'];
    const { check } = students(t, {
      "right.c": gears(chatter).source,
      "wrong.c": gears(chatter, [POINTS, "i"]).source,
    });
    const [right, wrong] = objectsOf(await check(["gears", ".", "--json"]));
    assert.deepEqual([right.failure, right.diagnosis], ["not-a-number", "last-line-right"]);
    assert.deepEqual([wrong.failure, wrong.mistakes], ["not-a-number", ["wrong-score"]]);
    assert.notEqual(wrong.lastLine.got, wrong.lastLine.expected);
  });

  test("a count below a right answer is not taken for the answer", async (t) => {
    const { check } = students(t, { "a.c": gears([/printf\("%d\\n"/, '$&"calls: 77\\n"']).source });
    const [{ failure, diagnosed, clues }] = objectsOf(await check(["gears", "a.c", "--json"]));
    assert.deepEqual([failure, diagnosed, clues], ["extra-output", false, []]);
  });

  test("says which --form a program needs, and passes it with that", async (t) => {
    const { check } = students(t, { "a.c": program("gears-walk", C, { form: "swea" }).source });
    assert.match((await check(["gears", "a.c"])).stdout, /again with --form swea/);
    assert.equal((await check(["gears", "a.c", "--form", "swea"])).status, 0);
  });

  test("names a command's missing input file, with its line", async (t) => {
    const { check } = students(t, { "a.cjs": '\nrequire("fs").readFileSync("input.txt");' });
    const { stdout } = await check(["2048", "--", process.execPath, "a.cjs"]);
    assertInOrder(stdout, ["crashed", "not there (input.txt)", "line 2 of a.cjs"]);
  });
});

test("the reason that a command did not get going is read from its errors", () => {
  for (const [stderr, id, name] of [
    ["java.lang.NoClassDefFoundError: boj/Main (wrong name: Main)", "package", "boj"],
    ["java.lang.NoClassDefFoundError: Main (wrong name: a/b/Main)", "package", "a/b"],
    ["Error: Could not find or load main class Main\r\n", "no-class", "Main"],
    [
      "java.io.FileNotFoundException: in (1).txt (No such file or directory)",
      "input-file",
      "in (1).txt",
    ],
    ["FileNotFoundError: [Errno 2] No such file or directory: 'a.txt'", "input-file", "a.txt"],
    ["python3: can't open file 'b.py': [Errno 2] No such file or directory", "no-script", "b.py"],
    ["ModuleNotFoundError: No module named 'numpy'", "no-module", "numpy"],
    ["IndexError: list index out of range"],
  ]) {
    assert.deepEqual(obstacleOf({ stderr }), id && { id, name });
  }
});
