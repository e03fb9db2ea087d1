import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  expectText,
  LOOKS,
  linkOf,
  openAgain,
  openPage,
  textOf,
} from "../support/browser.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { learn, SHORT_PHONE } from "../support/learn.js";

const BOARD = boardCode([
  [16, 16, 16],
  [8, 2, 4],
  [16, 2, 0],
]);
const LINES = boardCode([
  [2, 2, 2, 2],
  [0, 2, 2, 2],
  [0, 0, 0, 0],
  [2, 4, 8, 16],
]);
const LONE_TURN = gearsCode({
  counted: false,
  gears: Array(4).fill("00000000"),
  commands: [[2, 1]],
});

async function verdictOf(page) {
  await page.getByTestId("check").click();
  return textOf(page, "verdict");
}

test("gears: an untouched form is no prediction, even if only the commanded gear turns", async (t) => {
  const page = await openPage(t, { url: learn(LONE_TURN, { hidden: true }) });
  assert.match(await verdictOf(page), /^Not yet\. Choose what gear 1 does/);
  for (const [choice, verdict] of [
    ["guess-2-1", /gear 1 does/],
    ["guess-1-0", /gear 3 does/],
    ["guess-3-0", /^That is right/],
    ["guess-4-1", /^Not yet\. Compare/],
  ]) {
    await page.getByTestId(choice).click();
    assert.match(await verdictOf(page), verdict);
  }
});

test("gears: a single gear is not filled in", async (t) => {
  const code = gearsCode({ counted: true, gears: ["00000000"], commands: [[1, -1]] });
  const page = await openPage(t, { url: learn(code, { hidden: true }) });
  assert.match(await verdictOf(page), /gear 1 does/);
  await page.getByTestId("guess-1--1").click();
  assert.match(await verdictOf(page), /^That is right/);
});

const [RIGHT, WRONG, UNREADABLE, COUNT] = [
  /^That is right/,
  /Drop the gaps/,
  /^Type the/,
  /has 4 cells/,
];
const LINE_GUESSES = [
  ["L", 0, RIGHT, "4 4 0 0", "4 4", "[4, 4, ., .]", "４　４"],
  ["L", 0, UNREADABLE, "-4 -4", "x4y4z", "4.4", "4 4 x", ""],
  ["L", 0, COUNT, "4 4 0 0 0"],
  ["L", 0, /against the left wall/, "0 0 4 4"],
  ["L", 0, WRONG, "8 0 0 0"],
  ["L", 2, UNREADABLE, ""],
  ["L", 2, RIGHT, "0 0 0 0"],
  ["R", 0, RIGHT, "0 0 4 4", "4 4 0 0", "4 4"],
  ["R", 1, RIGHT, "0 0 2 4", "4 2 0 0"],
  ["R", 1, WRONG, "0 0 4 2", "2 4 0 0"],
  // Either could be the right line, or the pair taken from the wrong end.
  ["R", 1, COUNT, "4 2", "2 4"],
  ["D", 3, RIGHT, "0 0 4 16", "16 4 0 0"],
  ["U", 3, /against the top wall/, "0 0 16 4"],
];

test("a line: only a list of cells is read, from the wall or as it stands on the board", async (t) => {
  const page = await openPage(t);
  for (const [direction, line, verdict, ...guesses] of LINE_GUESSES) {
    const view = { topic: "move", direction, position: `${line}lift`, hidden: true };
    await openAgain(page, learn(LINES, view));
    for (const guess of guesses) {
      await page.getByTestId("guess").fill(guess);
      assert.match(await verdictOf(page), verdict, `${direction} ${line}: ${guess}`);
    }
  }
});

test("the slide about the order of reading keeps that order back until Reveal", async (t) => {
  const page = await openPage(t);
  await page.getByRole("button", { name: "Lessons" }).click();
  await page.getByTestId("slide-tiles-5").click();
  await expectText(page, "question", /In what order/);
  assert.doesNotMatch(await page.locator("#app").innerText(), /wall|bottom/);
  assert.equal(await page.locator(".strip").count(), 0);
  await page.keyboard.press("PageDown");
  await expectText(page, "stage-lift", /from the wall\s*228/);
});

test("the search: no moves are no prediction, even where no move helps", async (t) => {
  const page = await openPage(t, { url: learn(boardCode([[2]]), { hidden: true }) });
  assert.match(await verdictOf(page), /at least one move/);
  await page.getByTestId("move-U").click();
  assert.match(await verdictOf(page), RIGHT);
  await page.getByTestId("step-next").click();
  await expectText(page, "caption", /^No sequence beats the 2/);
});

test("the search: Reveal shows a best sequence under the student's, which Back returns", async (t) => {
  const first = await openPage(t, { url: learn(BOARD, { hidden: true }) });
  for (const move of "LD") await first.getByTestId(`move-${move}`).click();
  await first.getByTestId("step-next").click();

  const page = await openPage(t, { url: await linkOf(first) });
  const wordsOf = async (id) =>
    (await textOf(page, id)).match(/tile \d+|Up|Down|Left|Right/g).join(" ");
  assert.equal(await wordsOf("sequence-yours"), "tile 32 Left Down");
  assert.equal(await wordsOf("sequence-best"), "tile 64 Up Left Left Up Up");
  await expectText(page, "caption", /^Moving up, left, left, up, up makes 64/);

  await page.getByTestId("step-back").click();
  assert.match(await page.locator(".sequence").innerText(), /^Left\s+Down\s+3/);
  for (let press = 0; press < 2; press++) await page.keyboard.press("PageDown");
  await expectText(page, "counter", "Call 1 of 1,365");
});

/** Whether all of it is on screen, and nothing lies over its top or bottom. */
const inSight = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 1, bottom - 1].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  });

for (const locale of ["en-US", "ko-KR"]) {
  test(`on a short phone, the answer's controls, Check and the verdict are in sight: ${locale}`, async (t) => {
    const page = await openPage(t, { ...SHORT_PHONE, locale });
    for (const [url, control] of [
      [learn(LINES, { topic: "move", hidden: true, slide: 5 }), "guess"],
      [learn(BOARD, { hidden: true }), "move-R"],
      [learn(LONE_TURN, { hidden: true, slide: 7 }), "guess-4-0"],
    ]) {
      await openAgain(page, url);
      assert.ok(await inSight(page.getByTestId(control)), control);
      assert.ok(await inSight(page.getByTestId("check")), control);
      assert.deepEqual(
        await page
          .locator(".step-bar .primary")
          .evaluateAll((all) => all.map((each) => each.dataset.testid)),
        ["check"],
      );
      await page.getByTestId("check").click();
      assert.ok(await inSight(page.getByTestId("verdict")), control);
    }
  });
}

for (const [name, options] of LOOKS) {
  test(`questions and answers fit and have no axe violations: ${name}`, async (t) => {
    const crowded = boardCode(Array(12).fill(Array(12).fill(2)));
    const page = await openPage(t, options);
    for (const url of [
      learn(BOARD, { revealed: true, played: "LDLDLD", limit: 6, slide: 8 }),
      learn(BOARD, { revealed: true, played: "L", present: "work", slide: 8 }),
      learn(BOARD, { topic: "move", caller: "Lmove", slide: 8 }),
      learn(crowded, { topic: "move", hidden: true }),
    ]) {
      await openAgain(page, url);
      await page.locator("#app:not([data-working])").waitFor();
      await assertFits(page);
      await assertAccessible(page);
    }
  });
}
