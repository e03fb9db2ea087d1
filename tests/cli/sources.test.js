// Files as students keep them. Each is built and run once, which a whole check would do 75 times.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { SourceProgram } from "../../src/cli/sources/program.js";
import { Workshop } from "../../src/cli/sources/workshop.js";
import { scratch } from "../support/scratch.js";

const BOM = "\ufeff";
const CP949_WORD = Buffer.from([0xb9, 0xdd, 0xb7, 0xca, 0x8c, 0x63]);
const inCp949 = (before, after) =>
  Buffer.concat([Buffer.from(before), CP949_WORD, Buffer.from(after)]);

/** Runs a source on the input 21. FOLDER in it stands for the student's own folder. */
async function tried(t, name, source, { swea = false } = {}) {
  const folder = scratch(t);
  const path = join(folder, name);
  const bytes = Buffer.from(typeof source === "string" ? source.replace("FOLDER", folder) : source);
  writeFileSync(path, bytes);
  const workshop = new Workshop(new AbortController().signal);
  t.after(workshop.remove);
  const program = new SourceProgram(path, workshop, 30);
  assert.equal(await program.build(swea), undefined);
  const run = await program.run("21\n");
  assert.deepEqual([readdirSync(folder), readFileSync(path)], [[name], bytes]);
  const warnings = program.warnings.map(({ id, line }) => (line ? `${id} ${line}` : id));
  return { program, run, warnings };
}

const C_BODY = 'int n; scanf("%d", &n); printf("%d\\n", 2 * n); }';
const PYTHON_BODY = "print(2 * int(input()))";

/** Each prints twice its input. */
const KEPT = [
  ["-1 번.c", inCp949("#include <stdio.h>\r\n// ", `\r\nint main() { ${C_BODY}`), []],
  [
    "windows.c",
    `${BOM}#include "stdafx.h"\n#include <stdio.h>\nint main() {
    freopen("C:\\\\Users\\\\me\\\\in (1).txt",\n"r", stdin);
    freopen("FOLDER/out.txt", "w", stdout); ${C_BODY}`,
    ["header 1", "output-file 6", "input-file 4"],
  ],
  [
    "visual.cpp",
    `#include <stdio.h>\nvoid main() { char tens; int ones;
    if (scanf_s("%c%d", &tens, (unsigned)sizeof(tens), &ones) < 2) return;
    printf("%d\\n", 20 * (tens - '0') + 2 * ones); }`,
    ["visual-studio 3", "visual-studio 2"],
  ],
  [
    "guarded.c",
    `#include <stdio.h>\nint main() { /* freopen("a.txt", "r", stdin); */
    #ifndef ONLINE_JUDGE\nfreopen("b.txt", "r", stdin);\n#endif
    #ifdef LOCAL\nfreopen("c.txt", "r", stdin);\n#endif\n${C_BODY}`,
    [],
  ],
  [
    "streams.CC",
    `#include <fstream>\nstd::ifstream in("data/in.txt"); std::ofstream out;
    int main() { int n; in >> n; out.open("FOLDER/answer"); out << 2 * n; }`,
    ["output-file 3", "input-file 2"],
  ],
  ["older.cpp", `#include <cstdio>\nvoid f() throw(int) {}\nint main() { ${C_BODY}`, ["standard"]],
  ["cp949.py", inCp949('# coding: cp949\nname = "', `"\n${PYTHON_BODY}`), []],
  ["utf16.py", Buffer.from(`${BOM}${PYTHON_BODY}`, "utf16le"), []],
  ["descriptor.py", "print(2 * int(open(0).read()))  # open('input.txt')", []],
  [
    "copy.py",
    `import copy, os, sys\nsys.stdin = open(os.path.join(os.path.dirname(__file__),\n"../in"), "r")
sys.stdout = open("FOLDER/out", mode="w")\n${PYTHON_BODY}`,
    ["output-file 4", "input-file 2"],
  ],
  [
    "optional.py",
    `import sys\ntry: sys.stdin = open("input.txt")\nexcept OSError: pass\n${PYTHON_BODY}`,
    [],
  ],
  ["unused.py", `file = open("input.txt")\n${PYTHON_BODY}`, ["input-file 1"]],
  [
    "pathlib.py",
    'from pathlib import Path\nprint(2 * int(Path("/no/such/input.txt").read_text()))',
    ["input-file 2"],
  ],
  [
    "either.js",
    `const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
    console.log(2 * require("fs").readFileSync(file, "utf8"));`,
    [],
  ],
  [
    "module.js",
    'import fs from "fs";\nconsole.log(2 * fs.readFileSync("a/b.txt"));',
    ["module 1", "input-file 2"],
  ],
  [
    "풀이 (2).java",
    inCp949(
      `// class Main {\npackage week1.boj;\nimport java.io.*;\nclass Helper { char brace = '{'; }
      public class `,
      ` { public static void main(String[] a) {
        try { System.setIn(new FileInputStream(new File("res\\\\input.txt"))); }
        catch (FileNotFoundException e) { return; }
        PrintWriter out = new PrintWriter(System.out, true);
        out.println(2 * new java.util.Scanner(System.in).nextInt()); } }`,
    ),
    ["package 2", "class-name 5", "input-file 6"],
  ],
  [
    "either.js",
    `const onJudge = process.platform === "linux";
    console.log(2 * require("fs").readFileSync(onJudge ? 0 : "./input.txt", "utf8"));`,
    [],
  ],
  [
    "Main.java",
    `import java.io.*; import java.nio.file.*;\npublic class Main {
      public static void main(String[] a) throws IOException { String name = "FOLDER/result";
      int n = Integer.parseInt(Files.readAllLines(Paths.get("src", "data")).get(0));
      try (PrintWriter out = new PrintWriter(name)) { out.println(2 * n); } } }`,
    ["output-file 5", "input-file 4"],
  ],
];

/** Each goes wrong on its third line. */
const CRASHES = [
  ["a.c", 'int a[5], n;\nint main() { scanf("%d", &n);\nreturn a[n] + 1; }', /index 21 out of/],
  ["a.cpp", "#include <vector>\nint main() { std::vector<int> v;\nreturn v.back(); }", /empty/],
  ["a.py", 'open(\n"in.txt"); f = lambda: (\n[][1])\nf()', /^IndexError: list index/],
  ["a.js", "function f(a) {\n\n  return a.b; }\nf();", /^TypeError: Cannot read/],
  [
    "a.java",
    'class Solution {\npublic static void main(String[] a) {\nInteger.parseInt("x"); } }',
    /^NumberFormatException/,
  ],
];

describe("a source", { concurrency: 2 }, () => {
  for (const [name, source, expected] of KEPT) {
    test(`${name} runs, with the judge's objections`, async (t) => {
      const { run, warnings } = await tried(t, name, source);
      assert.deepEqual([run.status, run.stdout.trim(), run.readInput], [0, "42", true], run.stderr);
      assert.deepEqual(warnings, expected);
    });
  }

  for (const [name, source, message] of CRASHES) {
    test(`${name} crashes at its own line`, async (t) => {
      const { program, run, warnings } = await tried(t, name, source, { swea: true });
      const site = await program.locate("21\n", run);
      assert.deepEqual([site.file, site.line, site.text], [name, 3, source.split("\n")[2].trim()]);
      assert.match(site.message, message);
      assert.ok(!warnings.some((warning) => warning.startsWith("class-name")));
    });
  }

  test("that fills a file is stopped, and its folder goes", async (t) => {
    const source = 'file = open("out.txt", "w")\nwhile True: file.write("1 " * 99)';
    const { program, run } = await tried(t, "endless.py", source);
    assert.equal(run.stopped, "endless-output");
    program.workshop.remove();
    assert.ok(!existsSync(program.workshop.folder));
  });
});
