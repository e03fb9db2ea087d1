import assert from "node:assert/strict";
import { test } from "node:test";
import { expectText, linkOf, openPage, PAGE_URL, textOf } from "../support/browser.js";
import { recorded } from "./recorded.js";

const fragmentOf = async (page) => (await linkOf(page)).split("#")[1];

for (const [puzzle, slides] of Object.entries(recorded("slides"))) {
  test(`${puzzle}: each slide has the links that it had, and they open it`, async (t) => {
    const page = await openPage(t);
    for (const [i, { title, question, answer, presses }] of slides.entries()) {
      const heading = new RegExp(`^${i + 1} / \\d+ · ${title.replace(/[?.()]/g, "\\$&")}$`);
      await page.goto(`${PAGE_URL}#${answer}`);
      await expectText(page, "slide", heading);
      assert.equal(await page.locator(".lesson-bar.answered").count(), 1, title);

      await page.getByRole("button", { name: "Lessons" }).click();
      await page.getByTestId(`slide-${puzzle}-${i + 1}`).click();
      assert.equal(await fragmentOf(page), question, title);
      for (let press = 0; press < presses; press++) await page.keyboard.press("PageDown");
      assert.equal(await fragmentOf(page), answer, title);
    }
  });
}

const STORED = '{"language":"ko","theme":"dark","host":"https://example.org/class/"}';
const stored = (page) => page.evaluate(() => localStorage.getItem("tiles-and-gears"));

test("stored settings open whole, and a change keeps the others", async (t) => {
  const before = `localStorage["tiles-and-gears"] ??= ${JSON.stringify(STORED)}`;
  const page = await openPage(t, { before });
  assert.equal(await textOf(page, "mode-solve"), "풀기");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");

  await page.getByRole("button", { name: "English" }).click();
  assert.deepEqual(JSON.parse(await stored(page)), { ...JSON.parse(STORED), language: "en" });
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByTestId("share-link").inputValue();
  assert.match(link, /^https:\/\/example\.org\/class\/#v1-/);
});

test("stored settings that choose nothing follow the browser", async (t) => {
  const before = `localStorage["tiles-and-gears"] = '{"language":null,"theme":null,"host":""}'`;
  const page = await openPage(t, { before, locale: "ko-KR", colorScheme: "dark" });
  assert.equal(await textOf(page, "mode-solve"), "풀기");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});
