// Boards that are one drawing, and whose searches go to the worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { writeFragment } from "../../src/api/link.js";
import { cellsOf, expectText, openAgain, openPage, PAGE_URL } from "../support/browser.js";
import { engine } from "../support/engine.js";

const { code } = engine.call("tilesRandom", 32, 90, 1024, 1);
const linkTo = (view, board = code) => `${PAGE_URL}#${writeFragment(engine, board, view)}`;

/** Runs in the page. The worker hears nothing until `release` is called. */
function holdWorker() {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (message) {
    held.push([this, message]);
  };
  window.release = () => {
    Worker.prototype.postMessage = postMessage;
    for (const [worker, message] of held) worker.postMessage(message);
  };
}

/** Runs in the page. The tiles as they are drawn: the number on the pattern that fills each square. */
function drawnCells(drawing) {
  const drawn = Array(16 * 16).fill(0);
  for (const path of drawing.querySelectorAll("g:not(.ghost) > path[fill]")) {
    const value = Number(drawing.querySelector(path.getAttribute("fill").slice(4, -1)).textContent);
    for (const [, x, y] of path.getAttribute("d").matchAll(/M(\d+) (\d+)/g)) {
      drawn[(y / 60) * 16 + x / 60] = value;
    }
  }
  return drawn;
}

test("the drawing and the cells over it show the same board, also after a move", async (t) => {
  const { code: animated, cells } = engine.call("tilesRandom", 16, 90, 1024, 1);
  const page = await openPage(t, { url: linkTo({ limit: 1 }, animated) });
  const drawing = page.locator(".board .drawing");
  assert.deepEqual(await drawing.evaluate(drawnCells), cells);
  await page.keyboard.press("ArrowLeft");
  const moved = engine.call("tilesPlay", animated, "L").frames[1].cells;
  assert.deepEqual(await drawing.evaluate(drawnCells), moved);
  assert.deepEqual(await cellsOf(page), moved);

  const onPaper = (event) =>
    drawing.evaluate((svg, type) => {
      dispatchEvent(new Event(type));
      return svg.querySelectorAll(".on-paper g:not(.ghost) > g[transform] text").length;
    }, event);
  assert.equal(await onPaper("beforeprint"), moved.filter(Boolean).length);
  assert.equal(await onPaper("afterprint"), 0);
});

test("keys pressed while the search is outlined count, and a step that it lacks is not shown", async (t) => {
  const learn = { mode: "learn", limit: 6 };
  const page = await openPage(t, {
    url: linkTo({ ...learn, position: "Dcall" }),
    before: holdWorker,
  });
  await page.getByTestId("cancel").waitFor();
  for (const key of [...Array(7).fill("PageDown"), "PageUp"]) await page.keyboard.press(key);
  await page.evaluate(() => window.release());
  await expectText(page, "counter", /Call 1,369 of 5,461/);

  await openAgain(page, linkTo({ ...learn, position: "Udone" }));
  await expectText(page, "caption", /cut short or altered/);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByTestId("tab-share-picture").click();
  await page.getByTestId("picture").waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Home");
  await expectText(page, "counter", /Call 1 of/);
});

test("a comparison is made in the worker, and keys pressed meanwhile count", async (t) => {
  const view = { mode: "debug", limit: 6, mistake: "merge-twice", example: code, shown: 0 };
  const page = await openPage(t, { url: linkTo(view), before: holdWorker });
  await page.getByTestId("cancel").waitFor();
  for (const key of ["PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await page.evaluate(() => window.release());
  await expectText(page, "counter", /Move 2 of/);

  await openAgain(page, linkTo({ ...view, shown: 50 }));
  await expectText(page, "caption", /cut short or altered/);
});
