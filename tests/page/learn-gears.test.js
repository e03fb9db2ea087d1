import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertFits,
  expectText,
  linkOf,
  openAgain,
  openPage,
  PROJECTOR,
  textOf,
} from "../support/browser.js";
import { gearsCode } from "../support/codes.js";
import { currentLine, learn, SHORT_PHONE, skipTo } from "../support/learn.js";
import { linkTo } from "../support/visitor.js";

const NORTH = "00000000";
const fourGears = (gears, ...commands) => gearsCode({ counted: false, gears, commands });
const ALL_NORTH = fourGears(Array(4).fill(NORTH), [1, 1]);

const listingOf = (page) => page.locator(".listing").innerText();

test("the listing names its input form, and follows what is pasted", async (t) => {
  const page = await openPage(t, { url: learn(ALL_NORTH) });
  const paste = async (text) => {
    await page.getByTestId("edit").click();
    await page.getByTestId("input").fill(text);
    await page.keyboard.press("Escape");
  };
  await expectText(page, "input-form", /^Reads BOJ 14891 input/);
  assert.doesNotMatch(await listingOf(page), /cases/);

  await paste(`1\n2\n${"0 0 1 0 0 1 0 0\n".repeat(4)}1 1\n3 -1`);
  await expectText(page, "input-form", /^Reads SWEA 4013 input/);
  assert.match(await listingOf(page), /"#%d %d/);

  await paste("2\n10000000\n01000000\n1\n1 1");
  await expectText(page, "input-form", /^Reads BOJ 15662 input/);
  assert.match(await listingOf(page), /n = number\(\)/);
});

test("a chosen input form travels in the link, and lasts through a lesson", async (t) => {
  const page = await openPage(t, { url: learn(ALL_NORTH, { listing: "java" }) });
  await page.getByLabel("Input form").selectOption("swea");
  const other = await openPage(t, { url: await linkOf(page) });
  await other.getByRole("button", { name: "Lessons" }).click();
  await other.getByTestId("slide-gears-1").click();
  await other.getByTestId("step-next").click();
  await expectText(other, "question", /^Clockwise moves/);
  assert.match(await listingOf(other), /class Solution/);
});

test("the line that adds to the score is marked only if it runs", async (t) => {
  const scoring = ["10000000", NORTH, NORTH, NORTH];
  const page = await openPage(t);
  for (const [url, line] of [
    [learn(ALL_NORTH, { position: "1score" }), /if \(gear/],
    [learn(fourGears(scoring, [4, 1]), { position: "1score" }), /score \+=/],
    // Nor may the mark give a hidden score away.
    [learn(fourGears(scoring), { hidden: true }), /if \(gear/],
  ]) {
    await openAgain(page, url);
    assert.match(await currentLine(page), line);
  }
});

const SEVEN = gearsCode({ counted: true, gears: Array(7).fill("00100000"), commands: [[4, 1]] });

/** The numbers of the gears that are wholly within the row's frame. */
const gearsInSight = (page) =>
  page.locator(".gear-row").evaluate((row) => {
    const frame = row.getBoundingClientRect();
    const first = Number(row.firstElementChild.style.getPropertyValue("--first")) + 1;
    return [...row.querySelectorAll(".gear-slot")].flatMap((slot, i) => {
      const { left, right } = slot.getBoundingClientRect();
      return left >= frame.left - 1 && right <= frame.right + 1 ? [first + i] : [];
    });
  });

for (const [method, options, steps] of [
  ["union", PROJECTOR, 20],
  ["walk", SHORT_PHONE, 14],
]) {
  test(`${method}: among 7 gears, those that a caption names are in sight, both ways`, async (t) => {
    const page = await openPage(t, { ...options, url: learn(SEVEN, { method }) });
    for (const key of [...Array(steps).fill("PageDown"), ...Array(steps).fill("PageUp")]) {
      await page.keyboard.press(key);
      const caption = await textOf(page, "caption");
      // The root of a long group may be further away than the row is wide.
      const [sentence] = caption.split("the root");
      const named = sentence.match(/(?<=gears? |gears \d and )\d/gi).map(Number);
      const inSight = await gearsInSight(page);
      assert.deepEqual(
        named.filter((gear) => !inSight.includes(gear)),
        [],
        caption,
      );
    }
  });
}

test("a link opens with the last two gears in sight, if it compares them", async (t) => {
  const page = await openPage(t, { url: learn(SEVEN, { position: "1compare6" }) });
  assert.deepEqual((await gearsInSight(page)).slice(-2), [6, 7]);
});

test("the picture stays put, whatever the length of the command's title", async (t) => {
  const code = fourGears(Array(4).fill(NORTH), [1, 1], [4, -1]);
  for (const width of [1000, 1280]) {
    const page = await openPage(t, { viewport: { width, height: 720 }, url: learn(code) });
    const boxes = () =>
      Promise.all([".gear-room", ".methods"].map((part) => page.locator(part).boundingBox()));
    const before = await boxes();
    await skipTo(page, "The next command");
    await expectText(page, "caption", /gear 4 anticlockwise/);
    assert.deepEqual(await boxes(), before);
    await assertFits(page);
  }
});

test("Present shows six gears whole, in Solve and beside the code", async (t) => {
  const code = gearsCode({ counted: true, gears: Array(6).fill(NORTH), commands: [[1, -1]] });
  const page = await openPage(t, { url: linkTo(code) });
  const hiddenWidth = () =>
    page.locator(".gear-row:visible").evaluate((row) => row.scrollWidth - row.clientWidth);
  await page.getByRole("button", { name: "Present" }).click();
  assert.equal(await hiddenWidth(), 0);
  await openAgain(page, linkTo(code, { mode: "learn", position: "1turn", present: "code" }));
  await page.locator(":root[data-panel=code]").waitFor();
  assert.equal(await hiddenWidth(), 0);
});
