import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readLesson } from "../../src/api/lesson/markdown.js";
import { writeFields } from "../../src/api/link.js";
import { engine } from "../support/engine.js";

/** The lesson, the slide's number in links, its title, its puzzle's checksum and its first stop. */
const SLIDES = [
  ["tiles", 10, "One copy for each branch", "1o6cmb8", "mlearn-sUUUUUcall"],
  ["ten", 1, "Ten moves", "0seticf", "h-n10"],
  ["ten", 2, "A thousand times the calls", "0seticf", "mlearn-sdone-fmap"],
  ["ten", 3, "Unchanged moves", "0seticf", "mlearn-c1-sUcall"],
  ["ten", 4, "Branches that cannot win", "0seticf", "mlearn-c2-sUURUmove"],
  ["ten", 5, "Boards seen before", "0seticf", "mlearn-c4-sUDcall"],
  ["ten", 6, "The sum bound", "0seticf", "h-n10-pURULULDRUL"],
  ["ten", 7, "The largest board", "2628sta", "mlearn-h-n10-tsavings"],
  ["ten", 8, "Into the code", "0seticf", "mlearn-n10-tsavings-fcode"],
];

test("the slides that slides.json does not have keep their numbers too", () => {
  for (const [name, number, ...expected] of SLIDES) {
    const file = new URL(`../../web/lessons/ready/${name}.en.md`, import.meta.url);
    const { slides } = readLesson(engine, readFileSync(file, "utf8")).lesson;
    const { title, code, stops } = slides[number - 1];
    assert.deepEqual([title, code.slice(-7), writeFields(engine, stops[0])], expected);
  }
});
