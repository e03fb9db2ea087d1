import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { openRunner } from "../support/runner.js";
import { FAULTS, lineOf } from "./clang-programs.js";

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
      const { site, status, byCheck } = await run(input);
      assert.deepEqual(
        [site?.line, site?.kind, status, byCheck],
        [lineOf(FAULTS, input.split(" ")[0]), kind, survives ? 0 : null, survives],
      );
    });
  }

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
  });
});
