import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { readFragment } from "../../src/api/link.js";
import { bundleScript } from "../../web/bundle.js";
import { recorded } from "../released/recorded.js";
import { openPage } from "../support/browser.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { scratch } from "../support/scratch.js";

const folder = scratch();
const script = bundleScript("tests/page/many-puzzles.js");
const wasm = readFileSync(new URL("../../build/engine.wasm", import.meta.url), "base64");
// Strict, so that a write to a frozen value throws.
writeFileSync(
  join(folder, "index.html"),
  `<!doctype html><meta charset="utf-8"><main>Parts</main><script>"use strict";
  window.base64Engine = "${wasm}"; ${script}</script>`,
);
const url = pathToFileURL(join(folder, "index.html")).href;

const SMALL = boardCode([
  [2, 2],
  [4, 0],
]);
const LARGE = boardCode([
  [256, 256],
  [512, 0],
]);
const GEARS = engine.call("gearsRandom", true, 9, 4, 1).code;

test("one draw shows many states, each as it shows alone, and changes none", async (t) => {
  const page = await openPage(t, { url });
  const slides = Object.values(recorded("slides")).map((lesson) => lesson.at(-1).answer);
  const puzzles = [
    { code: SMALL },
    { code: LARGE, language: "ko", narrow: true },
    { code: LARGE, view: { mode: "learn", topic: "move" } },
    { code: LARGE, view: { mode: "debug", printed: "512" } },
    { code: SMALL, view: { mode: "debug", mistake: "greedy" } },
    { code: GEARS, view: { done: 2 }, language: "ko" },
    { code: GEARS, view: { mode: "debug" } },
    ...slides.map((fragment) => readFragment(engine, fragment)),
  ];
  const draw = (some) => page.evaluate((all) => window.drawTogether(all), some);
  const together = await draw(puzzles);
  assert.match(together[0], /Solve.* 8 /);
  assert.match(together[1], /풀기.* 1024 /);
  assert.equal(new Set(together).size, puzzles.length);
  for (const [i, puzzle] of puzzles.entries())
    assert.deepEqual(await draw([puzzle]), [together[i]]);
});

test("two stores on one page are edited and undone apart", async (t) => {
  const page = await openPage(t, { url });
  await page.evaluate((all) => window.startEach(all), [{ code: SMALL }, { code: LARGE }]);
  const [first, second] = [0, 1].map((i) => page.locator("body > section").nth(i));
  const expectAnswers = async (...answers) => {
    for (const [i, root] of [first, second].entries()) {
      await root.getByTestId("answer").getByText(`${answers[i]}`, { exact: true }).waitFor();
    }
  };
  await expectAnswers(8, 1024);
  await second.locator('[data-cell="3"]').dispatchEvent("click");
  await page.keyboard.type("1024");
  await expectAnswers(8, 2048);
  assert.equal(await first.getByLabel("Undo").getAttribute("aria-disabled"), "true");
  await second.getByLabel("Undo").click();
  await expectAnswers(8, 1024);
});

test("the checker runs in a page, on a program that it is handed", async (t) => {
  const page = await openPage(t, { url });
  const { finding, stages } = await page.evaluate(() =>
    window.checkInPage("tiles", (input) => Math.max(...input.trim().split(/\s+/).slice(1))),
  );
  assert.deepEqual(stages, ["pack", "running", "narrowing", "shrinking"]);
  const { fault, input, expected, outcome } = finding.trial;
  assert.deepEqual([fault, input[0], expected, outcome], ["wrong-answer", "2", 4, "2"]);
  assert.equal(finding.view.mode, "debug");
});
