// Sources through the whole command: one, or a class.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gears, POINTS } from "../programs/edits.js";
import { assertRefused, objectsOf } from "../support/cli.js";
import { finished } from "./checking.js";
import { BROKEN, CRASHING, students } from "./students.js";

const SILENT = "int main() {}\n";

describe("check", { concurrency: 2 }, () => {
  test("a class gets an object for each file, in order, whatever goes wrong", async (t) => {
    const { folder, check, leftBehind } = students(t, {
      "반/10.c": BROKEN,
      "반/2.c": gears(["int main(void) {", '$& freopen("in.txt", "r", stdin);']).source,
      "반/late/3.c": CRASHING,
      "반/notes.txt": "",
      "반/.git/hook.c": BROKEN,
    });
    symlinkSync("nowhere", join(folder, "반/1.py"));
    symlinkSync("..", join(folder, "반/late/circle"));
    const run = await check(["gears", "반", "./반/10.c", "--json"]);
    assert.deepEqual(
      objectsOf(run).map(({ file, ok, failure, line, warnings }) => [
        ...[file.replace("./", ""), ok, failure, line],
        warnings.map(({ id }) => id),
      ]),
      [
        ["반/1.py", false, "not-checked", undefined, []],
        ["반/2.c", true, undefined, undefined, ["input-file"]],
        ["반/10.c", false, "compile-error", 2, []],
        ["반/late/3.c", false, "crash", 3, []],
      ],
    );
    assert.equal(run.status, 1);
    assert.match(run.stderr, /^Files to mark: 4.*your permissions.*Marked 4 of 4\nPassed: 1 of 4/s);
    assert.deepEqual(leftBehind(), []);
  });

  test("rows line up with Korean names, and causes are tallied", async (t) => {
    const wrong = gears([POINTS, "i"]).source;
    const { check } = students(t, { "a.md": "", "김하나.c": wrong, "-b.c": wrong, "c.c": BROKEN });
    const { stdout, stderr } = await check(["gears", "a.md", "김하나.c", "-b.c", "c.c"]);
    assert.match(stderr, /Passed over "a.md"/);
    const [, cause] = /^✗ 김하나\.c {2}Wrong answer: ([^:\n]+)/.exec(stdout);
    assert.match(stdout, /\n✗ \.\/-b\.c {4}Wrong answer.*\n✗ c\.c {7}Compile error: Line 2: /);
    assert.ok(stdout.includes(`by cause:\n  2  ${cause}\n  1  Compile error\n`), stdout);
  });

  test("the CSV is for Excel, and no cell can be a formula", async (t) => {
    const names = ["김하나.c".normalize("NFD"), '=1+1,"x".c', "@a;=b.c", " +1.c", "a\n=1.c"];
    const { start } = students(t, Object.fromEntries(names.map((name) => [name, BROKEN])));
    const child = start(["2048", "--csv", ...names], { LC_ALL: "ko_KR.UTF-8" });
    const lines = Buffer.concat(await child.stdout.toArray())
      .toString()
      .split("\r\n");
    assert.deepEqual(
      lines.map((line) => line.split(/,"(?:결과|컴파일 에러)",/)[0]),
      [
        '\ufeff"파일"',
        '"김하나.c"',
        `"'=1+1,""x"".c"`,
        `"'@a;'=b.c"`,
        `"'+1.c"`,
        '"a\\u000a=1.c"',
        "",
      ],
    );
  });

  test("a compile error, a crash and a missing compiler each have their own message", async (t) => {
    const { check } = students(t, { "내 풀이.c": BROKEN, "b.c": CRASHING });
    const broken = await check(["2048", "내 풀이.c"]);
    assert.equal(broken.status, 1);
    assert.match(broken.stdout, /^Your program does not compile:\n.*내 풀이\.c:2:/s);
    assert.match((await check(["2048", "b.c"])).stdout, /line 3 of b\.c:\n {2}3 \| abort\(\);/);
    assertRefused(await check(["2048", "b.c"], { PATH: "" }), /Cannot run C here.*gcc/);
    const inClass = await check(["2048", "."], { PATH: "" });
    assert.deepEqual([inClass.status, inClass.stdout.match(/Not checked: /g).length], [2, 2]);
  });

  test("a sanitizer adds a line to a wrong answer, and fails no right one", async (t) => {
    const badIndex = ["int main(void) {", "int spare[2][2], two = 2;\n$& spare[0][two] = 1;"];
    const [right, wrong] = [gears(badIndex), gears(badIndex, [POINTS, "i"])];
    const { check } = students(t, { "right.c": right.source, "wrong.c": wrong.source });
    const [passed, failed] = objectsOf(await check(["gears", ".", "--json"]));
    assert.equal(passed.ok, true);
    assert.equal(failed.failure, "wrong-answer");
    assert.match(wrong.source.split("\n")[failed.line - 1], /spare\[0\]\[two\]/);
  });

  test("Ctrl+C ends every program and removes every folder", async (t) => {
    const waiting = `#include <stdlib.h>\n#include <unistd.h>
      int main() { system("echo $PPID >> \\"$IDS\\""); sleep(60); }`;
    const { folder, start, leftBehind } = students(t, { "a.c": waiting, "b.c": waiting });
    const IDS = join(folder, "ids");
    const child = start(["2048", "."], { IDS });
    const ending = finished(child);
    while (!existsSync(IDS) && child.exitCode === null) await setTimeout(20);
    assert.notDeepEqual(leftBehind(), []);
    child.kill("SIGINT");
    const { status, stdout } = await ending;
    assert.deepEqual([status, stdout, leftBehind()], [130, "", []]);
    for (const id of readFileSync(IDS, "utf8").match(/\d+/g) ?? []) {
      assert.throws(() => process.kill(Number(id), 0), { code: "ESRCH" });
    }
  });

  test("a reader that leaves early leaves no folder", async (t) => {
    const { start, leftBehind } = students(t, { "a.c": BROKEN, "b.c": SILENT, "c.c": SILENT });
    const child = start(["2048", "."]);
    child.stdout.destroy();
    assert.deepEqual([await once(child, "exit"), leftBehind()], [[0, null], []]);
  });

  test("a command needs no --, unless it starts with a source or a folder", async (t) => {
    const { check } = students(t, { "run.py": "#!/bin/sh\necho shell\n", "sh/a.txt": "" });
    for (const command of [
      ["sh", "run.py"],
      ["./run.py", "fast"],
      ["--", "./run.py"],
    ]) {
      const [{ file, stdout }] = objectsOf(await check(["2048", "--json", ...command]));
      assert.deepEqual([file, stdout], [undefined, "shell"]);
    }
    const [{ file, failure }] = objectsOf(await check(["2048", "--json", "./run.py"]));
    assert.deepEqual([file, failure], ["./run.py", "compile-error"]);
  });

  test("a program that the shell's * puts before the sources is not run in their place", async (t) => {
    const { check } = students(t, { "a.out": "#!/bin/sh\n", "b.c": BROKEN, "c.c": BROKEN });
    const marks = objectsOf(await check(["2048", "--json", "./a.out", "./b.c", "./c.c"]));
    assert.deepEqual(
      marks.map(({ file }) => file),
      ["./b.c", "./c.c"],
    );
  });

  test("bad usage is refused", async (t) => {
    const { check } = students(t, { "empty/a.txt": "", "a.c": SILENT });
    for (const [args, message] of [
      [["2048", "absent.py"], /Cannot read "absent.py"/],
      [["2048", "empty"], /no source file/],
      [["2048", "a.c", "typo"], /Cannot read "typo"/],
      [["2048", "pyhton3", "a.c"], /Cannot find the command "pyhton3"/],
      [["2048", "--form", "swea", "a.c"], /gears only/],
      [["gears", "--form", "five", "a.c"], /four, count or swea/],
      [["gears", "--csv", "--json", "a.c"], /one of --json and --csv/],
      [["gears", "--csv", "--", "true"], /not for a command/],
    ]) {
      assertRefused(await check(args), message);
    }
  });
});
