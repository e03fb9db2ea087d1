// The C and C++ runtime, one build and one run at a time.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { openRunner } from "../support/runner.js";
import { FAULTS, GCC_C, GCC_CPP, lineOf, SLOW_C } from "./clang-programs.js";

const { build, run } = await openRunner();

describe("a C++ program that goes wrong", () => {
  before(async () => assert.equal((await build("cpp", FAULTS)).refusal, undefined));

  for (const [input, kind, survives = false] of [
    ["array 4", "index", true],
    ["array 400000000", "index"],
    ["vector 4", "index", true],
    ["at 4", "index"],
    ["null", "null"],
    ["back", "empty"],
    ["front", "empty", true],
    ["scanf", "null"],
    ["divide", "divide"],
    ["assert", "abort"],
    ["no-return", "no-return"],
    ["recursion", "recursion"],
    ["board-recursion", "recursion"],
    ["huge", "memory"],
    ["growing", "memory"],
  ]) {
    test(`gives the line and the kind of: ${input}`, async () => {
      const { site, status, caught } = await run(input);
      const told = survives ? caught : site;
      assert.deepEqual(
        [told?.line, told?.kind, status, Boolean(caught)],
        [lineOf(FAULTS, input.split(" ")[0]), kind, survives ? 0 : null, survives],
      );
    });
  }

  test("keeps what it printed just before the crash", async () => {
    assert.equal((await run("last-words")).stderr, "here");
  });

  test("is stopped in the loop that prints for ever", async () => {
    const { site, stopped } = await run("output");
    assert.deepEqual([stopped, site.line], ["endless-output", lineOf(FAULTS, "output")]);
  });

  test("is stopped in the endless loop, not in those inside it", async () => {
    const { site, stopped } = await run("loop", { seconds: 0.3 });
    assert.deepEqual([stopped, site.line], ["hang", lineOf(FAULTS, "loop")]);
  });

  test("runs as on the judge after all that", async () => {
    const outputs = { "gcd 18": "6", "long 40": "1099511627776 40", "deep 3000": "3000" };
    for (const [input, stdout] of Object.entries(outputs)) {
      assert.equal((await run(input)).stdout, stdout);
    }
    assert.equal((await run("exit 3")).status, 3);
    assert.equal((await run("file 0 7")).stdout, "7");
  });

  test("passes over a bad index, and crashes where the judge would", async () => {
    assert.equal((await run("array 4")).site, undefined);
    const { caught, site } = await run("both 4");
    assert.deepEqual([caught.kind, site.kind], ["index", "divide"]);
  });
});

test("a slow program is optimised, and keeps its lines", async () => {
  await build("c", SLOW_C);
  assert.equal((await run("0 1")).stdout, String((2 * 10 ** 12) % 2 ** 32));
  const { site } = await run("0 0");
  assert.deepEqual([site.line, site.kind], [lineOf(SLOW_C, "divide"), "divide"]);
  assert.equal((await run("4 0")).caught.line, lineOf(SLOW_C, "index"));
});

describe("what GCC takes is taken", () => {
  test("in C++", async () => {
    const { refusal, warnings, caveat } = await build("cpp", GCC_CPP);
    const objections = warnings.map(({ id, line }) => `${id} ${line}`);
    assert.deepEqual(
      [refusal, caveat, objections],
      [undefined, undefined, ["header 1", "visual-studio 10"]],
    );
    assert.equal((await run("18")).stdout, "6 0 1 2 4294967296");
  });

  test("in C, with files", async () => {
    const { refusal } = await build("c", GCC_C);
    assert.equal(refusal, undefined);
    const { stdout, status } = await run("21");
    assert.deepEqual([stdout, status], ["42 word", 0]);
  });

  test("with a caveat, where long cannot be widened", async () => {
    const { refusal, caveat } = await build(
      "cpp",
      "void f(long) {} void f(long long) {} int main() {}",
    );
    assert.deepEqual([refusal, caveat], [undefined, "long-32"]);
  });

  for (const [standard, code] of Object.entries({
    "C++14": "void f(bool b) { b++; }",
    "C++20": "void f(auto n) {}",
  }))
    test(`with a warning, as ${standard}`, async () => {
      const { refusal, warnings } = await build("cpp", `${code} int main() {}`);
      assert.deepEqual([refusal, warnings.map(({ name }) => name)], [undefined, [standard]]);
    });
});

describe("a refusal gives the line", () => {
  const refusalOf = async (language, ...lines) => (await build(language, lines.join("\n"))).refusal;

  test("of each error, in the student's own names", async () => {
    const { errors, text, beyondPage } = await refusalOf(
      "cpp",
      "#include <iostream>",
      "using namespace std; int count, row[4];",
      "int main() { count = 1 // 세미콜론",
      "  ; memset(row, 0, sizeof row);",
      "  count = missing;",
      "}",
    );
    assert.deepEqual(errors, [
      { line: 4, message: "'memset' needs #include <cstring>" },
      { line: 5, message: "use of undeclared identifier 'missing'" },
    ]);
    assert.match(text, /\| {3}; memset\(row.*\| {3}count = missing;/s);
    assert.equal(beyondPage, undefined);
  });

  test("of a function that is never defined", async () => {
    const { errors } = await refusalOf("c", "int main() {", "  slide(1);", "}");
    assert.deepEqual(errors, [{ line: 2, message: "undefined symbol: slide" }]);
  });

  test("of a template that never ends", async () => {
    const { errors } = await refusalOf(
      "cpp",
      "template <int N> struct A : A<N + 1> {};",
      "A<0> a;",
    );
    assert.equal(errors[0].line, 1);
  });

  test("of try, which is the page's limit", async () => {
    const { errors, beyondPage } = await refusalOf(
      "cpp",
      "int main() {",
      "try {} catch (...) {} }",
    );
    assert.deepEqual([errors[0].line, beyondPage], [2, "exceptions"]);
  });
});

test("a source without main is refused", async () => {
  assert.equal((await build("c", "// main\n")).refusal.text, "undefined symbol: main");
});

test("globals that cannot fit are told as a lack of memory", async () => {
  await build("c", "int seen[1000][1000][1000]; int main() { seen[1][1][1] = 1; }");
  assert.equal((await run("")).site.kind, "memory");
});
