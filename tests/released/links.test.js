import assert from "node:assert/strict";
import { test } from "node:test";
import { readLesson } from "../../src/api/lesson/markdown.js";
import { unpackLesson } from "../../src/api/lesson/packed.js";
import { DEFAULT_VIEW, readFragment, writeFragment } from "../../src/api/link.js";
import { engine } from "../support/engine.js";
import { LEFT_OUT, LESSON_FILE, PACKED_LESSON, RELEASED } from "./links.js";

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

test("a stored lesson opens whole, from a link or a draft and from a file", () => {
  const stops = [{ ...LEFT_OUT, mode: "learn", position: "Ucall" }];
  const words = { question: "답은?", note: "1024", title: "첫 문제", minutes: 5 };
  const slide = { puzzle: "tiles", code: "t11101a133ggig", stops, playsOn: false, ...words };
  const lesson = { title: "3주차", slides: [slide] };
  assert.deepEqual(unpackLesson(engine, PACKED_LESSON).lesson, lesson);
  assert.deepEqual(readLesson(engine, LESSON_FILE).lesson, lesson);
});
