import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  expectText,
  LOOKS,
  openPage,
  PHONE,
} from "../support/browser.js";
import { boardText } from "../support/puzzles.js";

test("the security policy blocks scripts that are not the page's own", async (t) => {
  const page = await openPage(t, { allowErrors: true });
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
  });
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

// Every tile colour, and a six-digit tile.
const COLOURS = boardText(
  [0, 1, 2, 3].map((row) => [1, 2, 3, 4].map((i) => 2 ** (4 * row + i + (row > 2 && i > 3)))),
);

for (const [name, options] of LOOKS) {
  test(`Solve fits and has no axe violations: ${name}`, async (t) => {
    const page = await openPage(t, options);
    const check = async () => {
      await assertFits(page);
      await assertAccessible(page);
    };
    if (options.isMobile) await page.locator(".answer .pill").click();
    await page.getByTestId("input").fill(`${COLOURS}2\n2 2\n4 4`);
    await check();
    await page.getByTestId("input").fill("2\n2 3\n4 4");
    await check();
    await page.getByTestId("puzzle-gears").click();
    await page.locator(".command-list .chip").first().click();
    if (options.isMobile) await page.getByTestId("gear-2").click();
    await check();
    await page.getByTestId("other-scores").click();
    await check();
    await page.keyboard.press("Escape");
    await page.locator(".input-panel select").first().selectOption("thousand");
    await check();
  });
}

test("on a phone, buttons are 44 px tall and a large board zooms inside its frame", async (t) => {
  const page = await openPage(t, PHONE);
  await page.locator(".answer .pill").click();
  await page.getByLabel("Examples").selectOption("largest");
  await page.getByRole("button", { name: "Zoom in" }).click();
  await assertFits(page);
  const heights = await page
    .locator("button, select, [data-cell='0']")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));
  assert.ok(Math.min(...heights) >= 44, `${heights}`);
});

test("language and theme follow the browser, and a choice is remembered", async (t) => {
  const page = await openPage(t, { locale: "ko-KR", colorScheme: "dark" });
  await expectText(page, "mode-solve", "풀기");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Light theme" }).click();
  await page.reload();
  await expectText(page, "mode-solve", "Solve");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "light");
});
