import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, expectText, openPage } from "../support/browser.js";

/** Measuring the cuts on the largest board takes seconds, and nothing waits for it but a figure. */
const settled = (page) =>
  page.locator("#app:not([data-working]), .topic-savings .stage.large").first().waitFor();

const slideOnScreen = (page) =>
  page.evaluate(() => {
    const text = (id) => document.querySelector(`[data-testid=${id}]`).textContent;
    const caption = document.querySelector(".caption");
    const late = document.querySelector(".topic-savings .stage.large");
    return {
      said: `${text("slide")} | ${text("question")} | ${late ? "" : text("caption")}`,
      size: Number.parseFloat(getComputedStyle(caption).fontSize),
      clipped: caption.firstElementChild.clientHeight > caption.clientHeight,
      nextAt: JSON.stringify(
        document.querySelector("[data-testid=step-back]").getBoundingClientRect(),
      ),
      ended: document.querySelector("[data-testid=step-next]").ariaDisabled === "true",
    };
  });

for (const puzzle of ["tiles", "gears", "ten"]) {
  for (const [locale, lessons, present] of [
    ["en-US", "Lessons", "Present"],
    ["ko-KR", "수업", "발표"],
  ]) {
    test(`the ${puzzle} lesson can be presented with PageDown and PageUp alone: ${locale}`, async (t) => {
      const page = await openPage(t, { locale });
      await page.getByRole("button", { name: lessons }).click();
      await page.getByTestId(`lesson-${puzzle}`).click();
      const slides = await page.getByTestId("plan").locator("li").count();
      assert.ok(slides >= 6);
      await page.getByTestId(`slide-${puzzle}-1`).click();
      await page.getByRole("button", { name: present }).click();

      const seen = [];
      do {
        if (seen.length > 0) await page.keyboard.press("PageDown");
        await settled(page);
        seen.push(await slideOnScreen(page));
        await assertFits(page);
      } while (!seen.at(-1).ended && seen.length < 200);

      assert.match(seen.at(-1).said, new RegExp(`^${slides} / ${slides}`));
      const questionsAndAnswers = new Set(seen.map(({ said }) => said.split(" | ")[1]));
      assert.equal(questionsAndAnswers.size, 2 * slides);
      for (const { said, size, clipped, nextAt } of seen) {
        assert.ok(size >= 24 && !clipped && !/undefined|NaN|null/.test(said), said);
        assert.equal(nextAt, seen[0].nextAt);
      }
      for (const { said } of seen.reverse().slice(1)) {
        await page.keyboard.press("PageUp");
        await settled(page);
        assert.equal((await slideOnScreen(page)).said, said);
      }
    });
  }
}

test("a slide can be edited, and the lesson goes on from it", async (t) => {
  const page = await openPage(t);
  await page.getByRole("button", { name: "Lessons" }).click();
  await page.getByTestId("slide-tiles-7").click();
  await page.getByTestId("edit").click();
  await page.getByTestId("input").fill("2\n8 8\n0 0");
  await page.keyboard.press("Escape");
  await page.getByLabel("Position").fill("21");
  for (let i = 0; i < 3; i++) await page.keyboard.press("PageDown");
  assert.match((await slideOnScreen(page)).said, /^7 \/ \d+.*changed.*The answer is 16/);
  await page.keyboard.press("PageDown");
  assert.match((await slideOnScreen(page)).said, /^8 \/ \d+/);
});

test("PageDown rejoins the slide after a guess or a look around", async (t) => {
  const page = await openPage(t);
  await page.getByRole("button", { name: "Lessons" }).click();
  await page.getByTestId("slide-tiles-1").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("PageDown");
  assert.match((await slideOnScreen(page)).said, /^1 \/ \d+.*end up as one/);

  await page.getByRole("button", { name: "Lessons" }).click();
  await page.getByTestId("slide-tiles-8").click();
  await page.getByTestId("leaf-map").click();
  await page.keyboard.press("PageDown");
  assert.match((await slideOnScreen(page)).said, /After up, up, up, up, up/);
});

test("in Present, PageDown shows a hidden answer", async (t) => {
  const page = await openPage(t);
  await page.getByTestId("hide-answer").click();
  await page.getByRole("button", { name: "Present" }).click();
  assert.equal(await page.getByTestId("answer").count(), 0);
  await page.keyboard.press("PageDown");
  await expectText(page, "answer", "512");
});
