// The browser's Back and Forward, and the titles of their entries.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, expectText, linkOf, openPage, PAGE_URL, textOf } from "../support/browser.js";
import { boardCode } from "../support/codes.js";
import { click, go, inputOf, linkTo, reload } from "../support/visitor.js";

const BOARD = "# mine\n2\n8 8\n0 4\n답: 16";
const GEARS = "# mine\n10101011\n11000010\n10011010\n10000011\n1\n4 -1";
const OTHER = boardCode([
  [2, 2],
  [4, 0],
]);
const entriesOf = (page) => page.evaluate(() => history.length);

async function openSlide(page, slide) {
  await page.getByRole("button", { name: "Lessons" }).click();
  await click(page, `lesson-${slide.split("-")[0]}`, `slide-${slide}`);
}

test("Back and Forward walk through the places, each at its step and under its title", async (t) => {
  const page = await openPage(t);
  const entries = await entriesOf(page);
  const ways = [
    async () => {
      await page.getByTestId("input").fill(BOARD);
      await click(page, "move-L", "move-U");
    },
    () => click(page, "mode-learn", "step-next", "step-next"),
    async () => {
      await page.getByRole("button", { name: "Skip to" }).click();
      await page.getByText("Inside this move").click();
      await click(page, "step-next");
    },
    () => click(page, "mode-debug"),
    () => click(page, "by-hand"),
    () => click(page, "mistakes", "browse-no-copy"),
    () => click(page, "puzzle-gears"),
    async () => {
      await openSlide(page, "tiles-1");
      for (let i = 0; i < 7; i++) await page.getByRole("button", { name: "Next slide" }).click();
    },
    () => page.goto(linkTo(OTHER, { played: "L" })),
  ];
  const look = async () => [await page.title(), await textOf(page, "caption")];
  const places = [];
  for (const way of ways) {
    await way();
    await page.locator("#app:not([data-working])").waitFor();
    places.push([await linkOf(page), ...(await look())]);
  }
  assert.equal(await entriesOf(page), entries + ways.length - 1);
  assert.equal(new Set(places.map(([, title]) => title)).size, ways.length - 1);

  async function walk(way, expected) {
    for (const place of expected.slice(1)) {
      await go(page, way);
      await page.locator("#app:not([data-working])").waitFor();
      assert.deepEqual([await page.evaluate(() => location.href), ...(await look())], place);
    }
  }
  await walk(-1, places.toReversed());
  assert.equal(await inputOf(page), BOARD);
  await reload(page);
  await walk(1, places);
});

test("what is typed or chosen at a later place is still there after Back", async (t) => {
  const page = await openPage(t);
  await click(page, "move-L", "mode-debug", "by-hand");
  await page.getByTestId("input").fill(BOARD);
  await page.getByLabel("Move limit").selectOption("3");
  await page.getByTestId("my-answer").fill("8");
  await click(page, "puzzle-gears");
  await page.getByTestId("input").fill(GEARS);
  await go(page, -3);
  assert.equal(await inputOf(page), BOARD);
  assert.deepEqual(await cellsOf(page), [8, 8, 0, 4]);
  assert.match(await linkOf(page), /-n3-/);
  await click(page, "mode-debug");
  assert.equal(await page.getByTestId("my-answer").inputValue(), "8");
  await click(page, "puzzle-gears");
  assert.equal(await inputOf(page), GEARS);
});

const COVERS = {
  "a lesson": (page) => openSlide(page, "tiles-2"),
  "an opened link": (page) => page.goto(linkTo(OTHER)),
  "a pasted link": (page) => page.getByTestId("input").fill(linkTo(OTHER)),
  "a board that was pasted into gears": async (page) => {
    await click(page, "puzzle-gears");
    await page.getByTestId("input").fill("2\n2 2\n4 0");
    await page.getByRole("button", { name: "Open as 2048" }).click();
  },
  "another site": (page) => page.goto("about:blank"),
};
for (const [what, cover] of Object.entries(COVERS)) {
  test(`Back returns the text that ${what} covered, even after a reload`, async (t) => {
    const page = await openPage(t);
    await page.getByTestId("input").fill(BOARD);
    const entries = await entriesOf(page);
    await cover(page);
    await page.reload();
    for (let left = (await entriesOf(page)) - entries; left > 0; left--) await page.goBack();
    await expectText(page, "answer", "16");
    assert.equal(await inputOf(page), BOARD);
  });
}

test("Back from a lesson's later slide finds the earlier slide's own board", async (t) => {
  const page = await openPage(t);
  await openSlide(page, "tiles-1");
  const first = await linkOf(page);
  await click(page, "puzzle-gears", "puzzle-2048");
  await page.getByRole("button", { name: "Next slide" }).click();
  await go(page, -2);
  assert.equal(await linkOf(page), first);
});

test("a history entry of the first release opens with its text and its case", async (t) => {
  const page = await openPage(t);
  const text = "# two cases\n1\n8\n\n2\n2 2\n4 0";
  await page.evaluate(
    ([entry, url, later]) => {
      history.pushState(entry, "", url);
      history.pushState(entry, "", url);
      history.pushState({ text: "not a board", caseIndex: 0 }, "", later);
    },
    [{ text, caseIndex: 1 }, linkTo(OTHER, { played: "L" }), linkTo(boardCode([[32]]))],
  );
  await reload(page);
  assert.deepEqual([await inputOf(page), await cellsOf(page)], ["not a board", [32]]);
  for (const arrive of [() => go(page, -1), () => go(page, -1), () => reload(page)]) {
    await arrive();
    assert.deepEqual([await inputOf(page), await cellsOf(page)], [text, [4, 0, 4, 0]]);
  }
});

test("the title follows the place and the language", async (t) => {
  const page = await openPage(t, { url: `${PAGE_URL}#v1-cut` });
  assert.equal(await page.title(), "This link cannot be opened · Tiles & Gears");
  await page.getByRole("button", { name: "Open an example instead" }).click();
  assert.equal(await page.title(), "2048 · Solve · Tiles & Gears");
  await click(page, "puzzle-gears", "mode-learn");
  assert.equal(await page.title(), "Gears · Learn · Tiles & Gears");
  await page.getByRole("button", { name: "한국어" }).click();
  assert.equal(await page.title(), "톱니바퀴 · 배우기 · Tiles & Gears");
});
