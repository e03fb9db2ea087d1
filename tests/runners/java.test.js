// Java's round trip, with the JDK in the student's place.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PRINT_LINES } from "../../src/api/print-lines.js";
import { harnessText } from "../../web/runners/java/harness-text.js";
import { javaReply } from "../../web/runners/java/index.js";
import { LANGUAGES } from "../listings/programs.js";
import { program } from "../programs/edits.js";
import { engine } from "../support/engine.js";
import { scratch } from "../support/scratch.js";
import { gearsProgram } from "../support/students.js";

const JAVA = LANGUAGES.find(({ extension }) => extension === "java");
const QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const GEARS = { puzzle: "gears", limit: 5, seed: 1 };
const TILES = { puzzle: "tiles", limit: 5, seed: 1 };
const HERE = "// here";

const harness = harnessText();
const reply = (order) => javaReply(engine, { language: "java", ...order }, () => {}, harness);
const gears = (...edits) => ({
  task: GEARS,
  source: program("gears-walk", JAVA, {}, ...edits).source,
});
const beforeScoring = (code) => ["int score = 0;", `${code} ${HERE}\n$&`];
const member = (code) => ["void compare()", `${code}\n$&`];

const AS_KEPT = gears(
  [/^/, "\ufeffpackage week3.gears; // 톱니바퀴 C:\\과제\n"],
  ["class Main", "public class BOJ_14891"],
  ["new Main()", "new BOJ_14891()"],
  ["Scanner in", "/* 입력 */ static Scanner in"],
  ["int score = 0;", ""],
  member("static int score; static int[] large = new int[1 << 17];"),
  ["println(solve());", '$& try { System.exit(0); } finally { System.out.println("after"); }'],
  [/$/, "class Helper {} // 끝"],
);

const PROGRAMS = {
  asKept: AS_KEPT,
  printsBoards: {
    task: TILES,
    source: program(
      "tiles",
      JAVA,
      {},
      ["i + 1 < len", "out.size() == i && $&"],
      ["int depth) {", `$& if (n == 5) { ${PRINT_LINES.java.replace("board", "b")} }`],
    ).source,
  },
  usesFiles: gears(
    ["i >= 1;", "i > 1;"],
    [
      "String[] args) {",
      `String[] args) throws Exception {
      System.setIn(new java.io.FileInputStream("src/input.txt")); ${HERE}
      System.setOut(new java.io.PrintStream("output.txt"));`,
    ],
  ),
  debugs: gears(["compare();", '$& System.out.println("명령 " + g + " " + d);']),
  throws: gears(beforeScoring("if (turn[4] != 0) turn[5] = 0;")),
  exits: gears(
    [/^/, "import static java.lang.System.exit;"],
    beforeScoring("if (turn[4] != 0) exit(3);"),
  ),
  recurses: gears(member(`int deep(int d) { return deep(d + 1) + 1; } ${HERE}`), [
    "int score = 0;",
    "int score = turn[4] == 0 ? 0 : deep(0);",
  ]),
  loops: gears(beforeScoring("while (turn[4] != 0) compare();")),
  floods: gears(beforeScoring("while (turn[4] != 0) System.out.println(Arrays.toString(turn));")),
  hoards: gears(
    member("static List<long[]> kept = new LinkedList<>();"),
    beforeScoring("while (turn[4] != 0) kept.add(new long[999]);"),
  ),
  // The heap fills only after the time is up, while the harness is looking for the loop.
  hoardsLate: gears(
    member("static List<long[]> kept = new LinkedList<>();"),
    beforeScoring(`if (turn[4] != 0) {
      long began = System.nanoTime();
      try { Thread.sleep(3050); } catch (InterruptedException never) {}
      for (int size = 1 << 20; size > 0;)
        try { kept.add(new long[size]); } catch (OutOfMemoryError full) { size /= 32; }
      while (System.nanoTime() - began < 4e9) {}
    }`),
  ),
  keepsScore: {
    task: { ...GEARS, form: "swea" },
    source: program(
      "gears-walk",
      JAVA,
      { form: "swea" },
      ["int score = 0;", ""],
      member("int score;"),
      ["new Solution().run();", 'new Thread(null, new Solution()::run, "", 1 << 24).start();'],
    ).source,
  },
};

const folder = scratch();
const temporary = scratch();
function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
  return path;
}
const tool = (name, args) => execFileSync(name, args, { cwd: folder, encoding: "utf8" });
const javac = (...args) => tool("javac", [...QUICK.map((flag) => `-J${flag}`), "-nowarn", ...args]);
const java = (...args) =>
  tool("java", [...QUICK, "-Xmx128m", `-Djava.io.tmpdir=${temporary}`, ...args]);

/** Spares the suite the seconds that a student's loop, or many crashes, are given. */
const hurried = (name, text) =>
  text.replace(/(?<=series\()10000,3000/, /loops|Late/.test(name) ? "3000,0" : "10000,100");

const files = {};
for (const [name, order] of Object.entries(PROGRAMS)) files[name] = await reply(order);
javac(
  ...["--release", "8", "-encoding", "ascii", "-d", "classes"],
  ...Object.entries(files).map(([name, file]) => write(file.name, hurried(name, file.text))),
);

const outputs = {};
function outputOf(name) {
  const prefix = name === "asKept" ? "week3.gears." : "";
  outputs[name] ??= java("-cp", "classes", prefix + files[name].name.replace(".java", ""));
  return outputs[name];
}
const examined = (name, output = outputOf(name)) => reply({ ...PROGRAMS[name], output });
const markedLine = (name) => PROGRAMS[name].source.split(HERE)[0].split("\n").length;

test("a right program passes as students keep it, with fresh static state for each test", async () => {
  const { tests, ...rest } = await examined("asKept");
  assert.ok(tests >= 300 && tests < files.asKept.tests, `${tests} tests`);
  assert.deepEqual(rest, {
    kind: "examined",
    skipped: 0,
    finding: undefined,
    warnings: [
      { id: "package", line: 1 },
      { id: "class-name", line: 4, name: "Main" },
    ],
  });
  assert.ok(outputOf("asKept").split("\n").length < 20);
});

test("the text to paste in place gives the same report, also in a module", () => {
  const sources = [
    write("own/module-info.java", "module own {}"),
    write("own/week3/gears/BOJ_14891.java", files.asKept.inPlace),
  ];
  javac("-encoding", "UTF-8", "-d", "module", ...sources);
  assert.equal(java("-p", "module", "-m", "own/week3.gears.BOJ_14891"), outputOf("asKept"));
});

test("a wrong 2048 program gets its cause, and the wrong move among its printed boards", async () => {
  const { trial, diagnosis } = (await examined("printsBoards")).finding;
  assert.equal(trial.fault, "wrong-answer");
  assert.equal(diagnosis.cause.id, "one-merge-per-line");
  assert.equal(diagnosis.seen.kind, "wrong-move");
  assert.ok(outputOf("printsBoards").split("\n").length < 30);
});

test("a program that uses files is examined, warned, and leaves none behind", async () => {
  const { finding, warnings } = await examined("usesFiles");
  const line = markedLine("usesFiles");
  assert.deepEqual(warnings, [
    { id: "output-file", line: line + 1 },
    { id: "input-file", line },
  ]);
  const { expected, got } = finding.diagnosis.wrongCommand;
  assert.deepEqual([Math.abs(expected[0]), got], [1, [0, ...expected.slice(1)]]);
  assert.deepEqual(readdirSync(temporary), []);
});

test("debug prints are told from a wrong answer", async () => {
  const { trial, diagnosis } = (await examined("debugs")).finding;
  assert.deepEqual([trial.fault, diagnosis.kind], ["not-a-number", "last-line-right"]);
  assert.match(trial.run.stdout, /^\S+ [1-4] -?1\n\d+$/);
});

for (const [name, fault, kind, message] of [
  ["throws", "crash", "index", /^ArrayIndexOutOfBoundsException: .*5/],
  ["exits", "crash", undefined, /^System\.exit\(3\)$/],
  ["recurses", "crash", "recursion", /^StackOverflowError$/],
  ["hoards", "crash", "memory", /^OutOfMemoryError/],
  ["loops", "hang", undefined, /^$/],
  ["floods", "endless-output", undefined, /^$/],
]) {
  test(`a program that ${name} is shown the line, and an input that takes it there`, async () => {
    const { trial } = (await examined(name)).finding;
    const { site } = trial.run;
    assert.deepEqual([trial.fault, site.kind, site.line], [fault, kind, markedLine(name)]);
    assert.match(site.message ?? "", message);
    const { commands } = engine.call("gearsDescribe", trial.code);
    assert.equal(commands.length, 1);
    assert.equal(Number(gearsProgram()(trial.input)), trial.expected);
  });
}

test("a program that fills the heap after its time is up does not take the report with it", async () => {
  const { trial } = (await examined("hoardsLate")).finding;
  assert.match(trial.run.stopped ?? trial.run.site.kind, /^(hang|memory)$/);
});

test("SWEA cases that interfere are found, in a thread that outlives main", async () => {
  assert.equal((await examined("keepsScore")).finding.diagnosis.kind, "cases-interfere");
});

test("the report is read out of what consoles make of it", async () => {
  const output = outputOf("throws");
  const expected = await examined("throws");
  for (const pasted of [
    `"C:\\Program Files\\jdk\\bin\\java.exe" -Dx={a} Main\n${output}\nProcess finished with exit code 0`,
    output.replaceAll("\n", "\r\n"),
    output.replace(/.{23}/g, "$& \r\n"),
    output.replaceAll("\n", " "),
    output.replace(/^/gm, "     [java] "),
    output.slice(0, 150) + outputOf("exits") + output,
  ]) {
    assert.deepEqual(await examined("throws", pasted), expected);
  }
});

test("anything but the whole report of this very file is refused", async () => {
  const output = outputOf("throws");
  const { source, task } = PROGRAMS.throws;
  for (const [id, change] of [
    ["java-no-output", { output: "" }],
    ["java-no-output", { output: files.throws.text }],
    ["java-no-output", { output: "7\n".repeat(500_000) }],
    ["java-damaged", { output: output.replace(/=== TILES AND GEARS END.*/, "") }],
    ["java-damaged", { output: output.replace(/\{.*\n/, "") }],
    ["java-damaged", { output: output.replace(/\{(.)(.)/, "{$2$1") }],
    ["java-other-file", { source: `${source} ` }],
    ["java-other-file", { task: { ...task, seed: 2 } }],
    ["java-other-file", { task: { ...task, form: "count" } }],
    ["java-no-main", { source: "class Main { /* void main(String[] args) {} */ }" }],
  ]) {
    assert.deepEqual(await reply({ source, task, output, ...change }), { kind: "trouble", id });
  }
});
