import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../listings/programs.js";
import { program } from "../programs/edits.js";
import { openRunner } from "../support/runner.js";

const PYTHON = LANGUAGES.find(({ extension }) => extension === "py");
const tiles = (...edits) => program("tiles", PYTHON, {}, ...edits).source;
const gears = (...edits) => program("gears-walk", PYTHON, {}, ...edits).source;
const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

const { page, examine, build, run } = await openRunner();

async function runOnce(source, input = "", options = {}) {
  assert.equal((await build("python", source)).refusal, undefined);
  return run(input, options);
}

async function assertNextRunWorks() {
  const { stdout, status } = await runOnce("print(sum(map(int, input().split())))", "2 3\n");
  assert.deepEqual([stdout, status], ["5\n", 0]);
}

test("a wrong program gets its counterexample and its cause", async () => {
  const { finding, stages } = await examine("python", tiles(["depth == 5", "depth == 4"]));
  assert.equal(finding.trial.fault, "wrong-answer");
  assert.equal(finding.diagnosis.cause.id, "move-count");
  assert.deepEqual(stages.slice(0, 3), ["loading", "starting", "building"]);
});

test("a right program passes in the runtime that is there, and its input file is named", async () => {
  const source = `import sys\nsys.stdin = open("input.txt")\n${gears()}`;
  const { finding, tests, warnings, stages } = await examine("python", source, { puzzle: "gears" });
  assert.equal(finding, undefined);
  assert.ok(tests > 30);
  assert.deepEqual(warnings, [{ id: "input-file", line: 2 }]);
  assert.equal(stages[0], "building");
});

test("a syntax error names its line, and nothing is run", async () => {
  const { refusal, tests } = await examine("python", "# 합\nn = 1\nif n = 2:\n  pass\n");
  assert.deepEqual([refusal.errors[0].line, tests], [3, 0]);
  assert.match(refusal.errors[0].message, /^SyntaxError/);
});

test("an exception names its line, with a small input that causes it", async () => {
  const source = tiles(["i + 1 < len(line) and", "i < len(line) and"]);
  const { trial } = (await examine("python", source)).finding;
  assert.deepEqual([trial.fault, trial.input.split("\n")[0]], ["crash", "1"]);
  assert.equal(trial.run.site.line, lineOf(source, "line[i + 1]"));
  assert.match(trial.run.site.message, /^IndexError/);
});

test("Stop ends an endless loop, and the next check works", async () => {
  const stopped = await page.evaluate(() =>
    window.runner.ask(
      { language: "python", source: "while 1: 0", task: { puzzle: "gears", limit: 5, seed: 1 } },
      ({ stage }) => stage === "running" && setTimeout(window.runner.stop, 100),
    ),
  );
  assert.deepEqual(stopped, { kind: "trouble", id: "stopped" });
  const { finding } = await examine("python", "print('답')", { puzzle: "gears" });
  assert.equal(finding.trial.fault, "not-a-number");
});

const RUNAWAYS = {
  "an endless loop": [
    "def step():\n  return 0\ni = 0\nwhile i < 3:\n  for j in range(9):\n    i += step()",
    { stopped: "hang", line: 4 },
  ],
  "a loop that catches everything": [
    "for i in range(9999):\n  try:\n    while True:\n      i = 0\n  except:\n    pass",
    { stopped: "hang", line: 3 },
  ],
  "endless output": [
    "i = 0\nwhile True:\n  print('x' * 99)",
    { stopped: "endless-output", line: 2 },
  ],
  "runaway recursion": [
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n  return f(n + 1)\nf(0)",
    { kind: "recursion", line: 4 },
  ],
  "recursion that kills the interpreter": [
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n):\n  return f(n + 1)\nf(0)",
    { kind: "recursion", line: 5 },
  ],
  "a huge allocation": ["n = 1\ncells = [0] * 10**9", { kind: "memory", line: 2 }],
  "a list that keeps growing": [
    "rows = []\nwhile True:\n  rows.append(bytes(10**7))",
    { kind: "memory", line: 3 },
  ],
  "a library that is not there": ["import numpy", { kind: "module", line: 1 }],
};

for (const [name, [source, { stopped, kind, line }]] of Object.entries(RUNAWAYS)) {
  test(`${name} ends at its line, and the next run works`, async () => {
    const ended = await runOnce(source, "", stopped === "hang" ? { seconds: 0.2 } : {});
    assert.deepEqual([ended.stopped, ended.site.kind, ended.site.line], [stopped, kind, line]);
    assert.notEqual(ended.status, 0);
    await assertNextRunWorks();
  });
}

test("a runtime that is stuck in one operation is ended, and the next run works", async () => {
  await assertNextRunWorks();
  const frames = await page.locator("iframe").count();
  assert.equal((await runOnce("sum(range(10**18))", "", { seconds: 0 })).stopped, "hang");
  assert.equal(await page.locator("iframe").count(), frames - 1);
  await assertNextRunWorks();
});

const WAYS_TO_READ_AND_WRITE = [
  "print(open(0).read().strip())",
  'print(open("/dev/stdin").readline().strip())',
  "import os\nos.write(1, os.read(0, 99))",
  "import sys\ninput = sys.stdin.readline\nsys.stdout.write(input())\nsys.stdout.close()",
  "import sys\nprint(int(sys.stdin.buffer.readline()))\nexit()",
  "import os\nprint(input(), flush=True)\nos._exit(0)",
  "import threading\nthreading.stack_size(2**26)\nthreading.Thread(target=lambda: print(input())).start()",
  "import fileinput\nread = fileinput.input().readline\nprint(read().strip())",
  'class Streams:\n  out = open(1, "w")\nStreams.out.write(input() + "\\n")',
  "import io, sys\nwrite = io.TextIOWrapper(sys.stdout.buffer).write\nwrite(sys.stdin.read())",
  "def main():\n  print(input())\nif __name__ == '__main__':\n  main()",
];

test("each way to read and write works, and works again", async () => {
  for (const source of WAYS_TO_READ_AND_WRITE) {
    await build("python", source);
    for (const input of ["7\n", "80\n"]) {
      const { stdout, stderr, status } = await run(input);
      assert.deepEqual([stdout, stderr, status], [input, "", 0], source);
    }
  }
});

test("the quick deepcopy copies as the usual one does", async () => {
  const { stdout, stderr } = await runOnce(`import copy, pickle
row, loop = [2, 0], []
loop.append(loop)
for value in [[[2, 0], [4, 4]], [row, row], [[row], [1]], [[2], (row,)], [[]], [], row, loop, {1: [row]}]:
    quick, usual = copy.deepcopy(value), copy.deepcopy(value, {})
    # A pickle also tells which parts are shared, within the copy and with the original.
    print(pickle.dumps([value, quick]) == pickle.dumps([value, usual]))`);
  assert.deepEqual([stdout, stderr], ["True\n".repeat(9), ""]);
});

test("a run sees nothing of the run before", async () => {
  const source = `import builtins, os, sys
print("seen" in [*globals(), *dir(builtins)], os.path.exists("left"), sys.getrecursionlimit(), max(1, 2))
seen = builtins.seen = builtins.max = sys.stdin = 1
sys.setrecursionlimit(1500)
os.close(os.open("left", os.O_CREAT))`;
  const first = await runOnce(source);
  assert.equal(first.stdout, "False False 1000 2\n");
  assert.equal((await run("")).stdout, first.stdout);
});

test("the garbage of a run is gone by the next", async () => {
  await runOnce(`import gc
print(sum(type(each) is list and each[:1] == ["mine"] for each in gc.get_objects()))
gc.disable()
circle = ["mine"]
circle.append(circle)`);
  assert.equal((await run("")).stdout, "0\n");
});
