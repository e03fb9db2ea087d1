// The compact view, in a host page on a local server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { newSlide } from "../../src/api/lesson/index.js";
import { lessonFragment } from "../../src/api/lesson/packed.js";
import { readFragment, writeFragment } from "../../src/api/link.js";
import { addressOf } from "../../web/embed/address.js";
import { snippetOf } from "../../web/embed/snippet.js";
import { assertAccessible, expectText, openPage, PAGE_URL } from "../support/browser.js";
import { engine } from "../support/engine.js";

const board = (size) => engine.call("tilesRandom", size, 80, 64, size).code;
const gears = (count) => engine.call("gearsRandom", count !== 4, count, 8, count).code;
const link = (code, view = {}) => writeFragment(engine, code, view);
const slide = (puzzle, code, words) =>
  lessonFragment(engine, { title: "", slides: [newSlide(puzzle, code, words)] });
const learn = { mode: "learn" };

const HOST = `<!doctype html><title>Host</title><link rel="icon" href="data:,"><main style="height:3000px">
  <input autofocus>${snippetOf("app.html?course=1&week=2", link(board(4)), "tiles", '"><b>')}
  ${snippetOf("app.html", link(gears(4), { hidden: true, done: 7 }), "gears", "Gears").replace(" ", ' sandbox="allow-scripts" ')}`;

const server = createServer(({ url }, response) => {
  response.setHeader("content-type", "text/html");
  response.end(url.startsWith("/app.html") ? readFileSync(new URL(PAGE_URL)) : HOST);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close());
const ORIGIN = `http://127.0.0.1:${server.address().port}`;

test("an address gains or loses `embed`, and keeps the rest of its query", () => {
  for (const [address, embedded, expected] of [
    ["https://a.example/", true, "https://a.example/?embed#f"],
    ["./a.html?x=%20?&embed=1#old", true, "./a.html?x=%20?&embed#f"],
    ["/?embed&embedded=no", false, "/?embedded=no#f"],
    ["/?embed#old", false, "/#f"],
  ]) {
    assert.equal(addressOf(address, embedded, "f"), expected);
  }
});

/** Runs in the page: the parts that lie outside the frame, or under the step bar. */
function misfits() {
  const bar = document.querySelector("footer").getBoundingClientRect();
  const parts = document.querySelectorAll(
    ".stage, .gear-row:not(.scrolls) .gear, .answer, .way-step, .move, .turn-guess, .learn-work > *, .side, .outcome, .lesson-bar, .caption span, footer button, .full-page",
  );
  const outside = [...parts].filter((part) => {
    const { left, right, top, bottom, width } = part.getBoundingClientRect();
    const floor = part.closest("footer") ? innerHeight : bar.top;
    return width > 0 && (left < 0 || right > innerWidth || top < 0 || bottom > floor);
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...outside.map((part) => part.getAttribute("class")), ...(scrolls ? ["scrolls"] : [])];
}

/** Each with the number of cells or gears in its picture. */
const LINKS = [
  [link(board(1)), 1],
  [link(board(5), { limit: 10 }), 25],
  [link(board(32), { hidden: true, limit: 2 }), 1024],
  [link(gears(1)), 1],
  [link(gears(12)), 12],
  [link(board(4), { ...learn, topic: "move", position: "0gather" }), 16],
  [link(board(4), { ...learn, position: "ULcopy" }), 16],
  [link(board(4), { ...learn, hidden: true }), 16],
  [link(gears(12), { ...learn, position: "1decide9" }), 12],
  [link(gears(4), { ...learn, method: "walk", hidden: true }), 4],
  [link(board(3), { ...learn, slide: 9, position: "done" }), 9],
  [slide("gears", gears(9), { question: "어느 톱니바퀴가 돌까요? ".repeat(21).trim() }), 9],
  [link(board(4), { mode: "debug", editor: true }), 16],
  [link(board(4), { mode: "debug", mistake: "noCopy" }), 0],
  [link(gears(4), { mode: "debug", printed: "99" }), 0],
];

test("any link fits its frame whole, a slide plays, and a damaged link shows no puzzle", async (t) => {
  const page = await openPage(t, { url: `${PAGE_URL}?embed`, locale: "ko-KR" });
  const drawn = () => page.evaluate(() => new Promise(requestAnimationFrame));
  for (const [index, [fragment, pieces]] of LINKS.entries()) {
    await page.evaluate((hash) => location.replace(`#${hash}`), fragment);
    await page.locator(`#app:not([data-working]) a[href$="${fragment}"]`).waitFor();
    const picture = page.getByTestId("puzzle-picture");
    assert.equal(await picture.locator("[data-cell], .gear").count(), pieces);
    for (const [width, height] of [
      [320, 400],
      [390, 560],
      [700, 400],
    ]) {
      await page.setViewportSize({ width, height });
      await drawn();
      assert.deepEqual(await page.evaluate(misfits), [], `link ${index} at ${width}`);
    }
    if ([1, 4, 10].includes(index)) await assertAccessible(page);
  }

  const words = { question: "Which way first?", note: "See the last move." };
  await page.evaluate((hash) => location.replace(`#${hash}`), slide("tiles", board(3), words));
  await expectText(page, "question", /^Which way/);
  // The reveal, and then each move.
  for (const _ of `?${engine.call("tilesSolve", board(3), 5).moves}`)
    await page.keyboard.press("PageDown");
  await expectText(page, "question", words.note);

  await page.evaluate((hash) => location.replace(`#${hash}`), LINKS[1][0].slice(0, -1));
  await page.getByTestId("error").waitFor();
  assert.equal(await page.getByTestId("puzzle-picture").count(), 0);
});

test("two embeds leave each other and their host alone", async (t) => {
  const viewport = { width: 800, height: 900 };
  // The browser logs the new tab that the sandbox refuses.
  const page = await openPage(t, { url: `${ORIGIN}/`, viewport, allowErrors: true });
  const [open, sandboxed] = [0, 1].map((index) => page.frameLocator("iframe").nth(index));
  const host = () =>
    page.evaluate(() => [history.length, scrollY, sessionStorage.length, localStorage.length]);
  await expectText(sandboxed, "counter", "7 / 8");
  await open.getByTestId("answer").waitFor();
  assert.equal(await page.locator("iframe").first().getAttribute("title"), '"><b>');
  assert.equal(await page.locator("input:focus").count(), 1);
  const [entries] = await host();

  await open.getByTestId("step-next").click();
  await open.locator("[data-cell]").first().click();
  await expectText(open, "counter", /Move 1 of/);
  await sandboxed.getByTestId("step-next").click();
  assert.equal(await sandboxed.getByTestId("answer").count(), 0);
  await sandboxed.getByRole("button", { name: "Reveal" }).click();
  await expectText(sandboxed, "answer", `${engine.call("gearsRun", gears(4), 8).answer}`);
  assert.deepEqual(await host(), [entries, 0, 0, 0]);

  const name = "Open in Tiles & Gears";
  const opening = page.context().waitForEvent("page");
  await open.getByRole("link", { name }).click();
  const tab = await opening;
  await expectText(tab, "counter", /^1 \//);
  assert.equal(new URL(tab.url()).search, "?course=1&week=2");
  await tab.close();

  await sandboxed.getByRole("link", { name }).click();
  const address = new URL(await sandboxed.getByTestId("address").inputValue());
  assert.equal(readFragment(engine, address.hash.slice(1)).view.done, 8);

  const stage = open.getByTestId("puzzle-picture");
  assert.equal(await stage.evaluate((element) => getComputedStyle(element).touchAction), "auto");
  await stage.hover();
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});
