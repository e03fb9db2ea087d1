import assert from "node:assert/strict";
import { test } from "node:test";
import { readLesson } from "../../src/api/lesson/markdown.js";
import { unpackLesson } from "../../src/api/lesson/packed.js";
import { readFragment } from "../../src/api/link.js";
import { assertRefused, cli } from "../support/cli.js";
import { engine } from "../support/engine.js";
import { LESSON_FILE } from "../support/lessons.js";

test("lesson prints a link to the file's first slide, from UTF-8 and UTF-16 alike", () => {
  const args = ["lesson", "--base", "https://example.org/class/"];
  const printed = cli(args, `\ufeff${LESSON_FILE}`);
  assert.deepEqual([printed.status, printed.stderr], [0, ""]);
  const [, fragment] = /^https:\/\/example\.org\/class\/#(\S+)\n$/.exec(printed.stdout);
  const { view } = readFragment(engine, fragment);
  assert.equal(view.slide, 1);
  assert.deepEqual(
    unpackLesson(engine, view.lesson).lesson,
    readLesson(engine, LESSON_FILE).lesson,
  );
  assert.deepEqual(cli(args, Buffer.from(`\ufeff${LESSON_FILE}`, "utf16le")), printed);
});

test("lesson says what it leaves out, and refuses a bad or huge file", () => {
  const { status, stderr } = cli(["lesson"], "## Q\nIn pairs.\n1\n2");
  assert.equal(status, 0);
  assert.match(stderr, /Line 2 was skipped/);
  assertRefused(
    cli(["lesson"], "## Q\n\n## R\n1\n2", { LC_ALL: "ko_KR" }),
    /1.*문제가 빠져 있습니다/,
  );
  assertRefused(cli(["lesson"], "가".repeat(340_000)), /too large/);
});
