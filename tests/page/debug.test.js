import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  expectText,
  LOOKS,
  linkOf,
  openPage,
  textOf,
  viewOf,
} from "../support/browser.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { answersByDepth } from "../support/reference.js";

const GEARS = "10101011\n11000010\n10011010\n10000011\n2\n4 -1\n1 -1";

async function openDebug(t, options) {
  const page = await openPage(t, options);
  await page.getByTestId("mode-debug").click();
  return page;
}
const suspects = (page) =>
  page
    .locator("[data-testid^=mistake-]")
    .evaluateAll((all) => all.map((each) => each.dataset.testid.slice(8)));

/** Answers the page's tests as a program that makes this many moves would. */
async function answerTests(page, moves) {
  for (let asked = 0; ; asked++) {
    await page.locator(".tests h2").waitFor();
    if ((await page.getByTestId("test-answer").count()) === 0) return asked;
    const lines = (await page.getByTestId("test-text").textContent()).trim().split("\n");
    const rows = lines.slice(1).map((line) => line.split(" ").map(Number));
    if (asked === 0) await page.getByTestId("test-answer").focus();
    await page.keyboard.type(`${answersByDepth(rows, moves)[moves]}\n`);
  }
}

test("an answer lists the mistakes that fit it, and one opens where it goes wrong", async (t) => {
  const page = await openDebug(t);
  await page.getByTestId("input").fill("2\n256 256\n0 0");
  await page.getByTestId("my-answer").fill("256");
  await page.getByTestId("mistake-boxed-equality").waitFor();
  assert.equal(await page.getByTestId("mistake-merge-twice").count(), 0);
  await page.getByRole("button", { name: "Show me" }).click();
  await expectText(page, "caption", /They part at move 1/);
  assert.match(await textOf(page, "side-right"), /answer 256/);
  assert.match(await textOf(page, "side-faulty"), /answer 128/);

  await page.getByTestId("step-back").click();
  const other = await openPage(t, { url: await linkOf(page) });
  await other.getByTestId("mistake-boxed-equality").waitFor();
  assert.equal(await viewOf(other), await viewOf(page));
});

test("gears that score 2, answered 12, are consistent with turning first", async (t) => {
  const page = await openDebug(t);
  await page.getByTestId("puzzle-gears").click();
  await page.getByTestId("input").fill(GEARS);
  await expectText(page, "answer", "2");
  await page.getByTestId("my-answer").fill("12");
  await page.getByTestId("mistake-turn-first").click();
  await expectText(page, "caption", /should/);
});

test("the dialogue finds a program that makes four moves, and is in the link", async (t) => {
  const page = await openDebug(t);
  assert.ok((await answerTests(page, 4)) <= 5);
  assert.deepEqual(await suspects(page), ["move-count"]);
  const other = await openPage(t, { url: await linkOf(page) });
  await other.getByTestId("right-way").waitFor();
  assert.equal(await textOf(other, "asked"), await textOf(page, "asked"));
  await other.getByTestId("step-back").click();
  await other.getByTestId("test-answer").waitFor();
});

test("a right program has passed these tests, and is not called correct", async (t) => {
  const page = await openDebug(t);
  const { tests } = engine.call("debugPack", boardCode([[2]]), 5);
  assert.equal(await answerTests(page, 5), tests.length);
  await expectText(page, "caption", new RegExp(`passed these ${tests.length} tests`));
  assert.deepEqual(await suspects(page), []);
});

test("when nothing fits, the page says so and shows the way to the answer", async (t) => {
  const page = await openDebug(t);
  await page.getByTestId("my-answer").fill("7 tiles");
  await expectText(page, "error", /whole number/);
  await page.getByTestId("my-answer").fill("7");
  await page.getByTestId("none-fits").waitFor();
  await expectText(page, "right-way", /Up\s*512/);
});

test("one move can be compared instead of an answer", async (t) => {
  const page = await openDebug(t);
  await page.getByTestId("my-answer").fill("256");
  await page.getByTestId("closer").click();
  assert.equal((await suspects(page)).length, 4);
  await assertAccessible(page);
  await page.getByTestId("outcome").first().click();
  await page.getByTestId("right-way").waitFor();
  assert.deepEqual(await suspects(page), ["merge-before-slide"]);
});

for (const [name, options] of LOOKS) {
  test(`Debug fits and has no axe violations: ${name}`, async (t) => {
    const page = await openDebug(t, options);
    for (const [puzzle, printed] of [
      ["2048", "256"],
      ["gears", "12"],
    ]) {
      await page.getByTestId(`puzzle-${puzzle}`).click();
      if (puzzle === "gears") await page.getByTestId("input").fill(GEARS);
      await page.getByTestId("my-answer").fill(printed);
      for (const view of [".tests h2", ".sides"]) {
        if (view === ".sides") await page.locator(".mistake.fits").first().click();
        await page.locator(view).waitFor();
        await assertFits(page);
        await assertAccessible(page);
      }
    }
  });

  test(`every mistake can be shown, with its caption whole: ${name}`, async (t) => {
    const page = await openDebug(t, options);
    for (const puzzle of ["2048", "gears"]) {
      await page.getByTestId(`puzzle-${puzzle}`).click();
      for (const entry of await page.locator(".mistake").all()) {
        await entry.dispatchEvent("click");
        await page.locator(".sides").waitFor();
        await assertFits(page);
        const whole = await page
          .getByTestId("caption")
          .evaluate((box) => box.scrollHeight <= box.clientHeight + 2);
        assert.ok(whole, await textOf(page, "caption"));
      }
    }
  });
}

test("answers are dropped when they no longer apply, and undo brings them back", async (t) => {
  const page = await openDebug(t);
  await page.getByTestId("my-answer").fill("256");
  await page.getByLabel("Move limit").selectOption("2");
  assert.equal(await page.getByTestId("my-answer").inputValue(), "");
  await page.getByTestId("mode-debug").press("Control+z");
  await page.getByTestId("mistake-no-copy").waitFor();

  await page.getByTestId("input").fill("2\n256 256\n0");
  assert.deepEqual(await suspects(page), []);
  await page.getByTestId("input").fill("2\n256 256\n0 0");
  await page.getByTestId("mistake-boxed-equality").waitFor();
});

test("a hidden answer stays hidden until the program's own is typed", async (t) => {
  const page = await openPage(t);
  await page.getByTestId("hide-answer").click();
  await page.getByTestId("mode-debug").click();
  await page.getByTestId("my-answer").waitFor();
  assert.equal(await page.getByTestId("answer").count(), 0);
  await page.getByTestId("my-answer").fill("256");
  await expectText(page, "answer", "512");
});
