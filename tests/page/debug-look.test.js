import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits, LOOKS, linkOf, openPage } from "../support/browser.js";
import { runDialogue } from "../support/dialogue.js";
import { gearsProgram, lastGoesAlong, mergesTwiceDown, tilesProgram } from "../support/students.js";
import { click } from "../support/visitor.js";

async function assertTidy(page) {
  await page.locator("#app:not([data-working])").waitFor();
  await assertFits(page);
  await assertAccessible(page);
  const spilling = await page.evaluate(() =>
    [...document.querySelectorAll(".caption, .debug-card")]
      .filter((box) => box.scrollHeight > box.clientHeight + 2)
      .map((box) => box.textContent),
  );
  assert.deepEqual(spilling, []);
}

/** Between the header and the step bar, without scrolling. */
async function assertAnswerFieldOnScreen(page) {
  await page.evaluate(() => scrollTo(0, 0));
  const field = await page.getByTestId("test-answer").boundingBox();
  assert.ok(field.y + field.height <= (await page.locator(".step-bar").boundingBox()).y);
}

/** The first look runs each puzzle's dialogue, and the others open its link. */
const links = {};
async function linkAfter(page, program, puzzle) {
  links[puzzle] ??= await runDialogue(page, program, { puzzle }).then(() => linkOf(page));
  return links[puzzle];
}

for (const [name, look] of LOOKS) {
  test(`Debug fits and has no axe violations: ${name}`, async (t) => {
    const page = await openPage(t, { ...look, viewport: { ...look.viewport, height: 720 } });
    await click(page, "mode-debug", "example");
    await assertTidy(page);
    await click(page, "by-hand");
    await page.getByTestId("my-answer").fill("256");
    await assertTidy(page);
    await assertAnswerFieldOnScreen(page);

    await page.goto(await linkAfter(page, tilesProgram({ move: mergesTwiceDown }), "2048"));
    await click(page, "printed-boards");
    await page.locator(".clues summary").first().click();
    await assertTidy(page);

    await page.goto(await linkAfter(page, gearsProgram({ turns: lastGoesAlong }), "gears"));
    await page.getByTestId("wrong-step").waitFor();
    await assertFits(page);
    await click(page, "mistakes");
    await assertTidy(page);
  });
}
