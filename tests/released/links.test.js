import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_VIEW, readFragment, writeFragment } from "../../src/api/link.js";
import { engine } from "../support/engine.js";
import { LEFT_OUT, RELEASED } from "./links.js";

test("released links open the same puzzle at the same step, and are still written so", () => {
  for (const [fragment, code, step] of RELEASED) {
    const puzzle = code[0] === "t" ? "tiles" : "gears";
    const view = { ...LEFT_OUT, ...step };
    assert.deepEqual(readFragment(engine, fragment), { ok: true, puzzle, code, view });
    assert.equal(writeFragment(engine, code, view), fragment);
  }
});

test("every field is pinned by a link that uses it", () => {
  const used = RELEASED.flatMap(([, , step]) =>
    Object.keys(step).filter((name) => step[name] !== LEFT_OUT[name]),
  );
  assert.deepEqual([...new Set(used)].sort(), Object.keys(DEFAULT_VIEW).sort());
});
