import assert from "node:assert/strict";
import { test } from "node:test";
import { writeFragment } from "../../src/api/link.js";
import { cli } from "../support/cli.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { gearsText } from "../support/puzzles.js";

const BASE = "https://example.org/class/?room=2";
const line = (base, code, view = {}) => `${base}#${writeFragment(engine, code, view)}\n`;
const row = (count) => ({
  counted: true,
  gears: Array(count).fill("10000010"),
  commands: [[1, 1]],
});

test("each case gets a link to the built page", () => {
  const page = new URL("../../build/index.html", import.meta.url);
  const expected = line(page, boardCode([[2]])) + line(page, boardCode([[8]]));
  assert.equal(cli(["link"], "1\n2\n1\n8\n").stdout, expected);
});

test("the puzzle is detected, and --base loses its own fragment", () => {
  const { stdout } = cli(["link", "--base", `${BASE}#old`], gearsText(row(3)));
  assert.equal(stdout, line(BASE, gearsCode(row(3))));
});

test("a link keeps its view on the way to another host", () => {
  const shared = [boardCode([[2]]), { limit: 9, played: "UL", hidden: true }];
  const { stdout } = cli(["link", "--base", BASE], line("file:///old/index.html", ...shared));
  assert.equal(stdout, line(BASE, ...shared));
});

test("a very long link comes with a warning", () => {
  assert.match(cli(["link"], gearsText(row(1000))).stderr, /chat apps may cut it/);
});
