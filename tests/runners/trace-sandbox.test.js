// The tracer inside the pack, in Chromium. trace.test.js has the many styles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openRunner } from "../support/runner.js";
import { edited } from "./trace/programs.js";

const { examine } = await openRunner();

test("a wrong move is found with no print, and the link carries it", async () => {
  const source = edited("tiles-returned", "i += 2", "i += 1");
  const { finding, stages } = await examine("python", source);
  const { seen, trace } = finding.diagnosis;
  assert.ok(stages.includes("tracing"));
  assert.deepEqual([seen.kind, finding.view.seen], ["wrong-move", seen.token]);
  assert.deepEqual([trace.variable, trace.function, trace.likely[0]], ["grid", "search", 11]);
});

test("so is a wrong command", async () => {
  const source = edited("gears-recursive", "i + 1, -way", "i + 1, way");
  const { finding } = await examine("python", source, { puzzle: "gears" });
  const { tracedCommand, trace } = finding.diagnosis;
  assert.equal(finding.view.seen, tracedCommand.token);
  assert.deepEqual([trace.variable, trace.likely[0]], ["wheels", 10]);
});

test("a right program is not traced", async () => {
  const source = edited("gears-recursive", "rotate(way)", "rotate(way + 8)");
  const { finding, stages } = await examine("python", source, { puzzle: "gears" });
  assert.deepEqual([finding, stages.includes("tracing")], [undefined, false]);
});
