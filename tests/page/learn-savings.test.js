import assert from "node:assert/strict";
import { test } from "node:test";
import { EVERY_CUT, MEASURED_CUTS } from "../../src/api/learn.js";
import { renderListing } from "../../web/listings/render.js";
import { sourceOf } from "../listings/programs.js";
import { assertAccessible, assertFits, expectText, openPage, textOf } from "../support/browser.js";
import { engine } from "../support/engine.js";
import { currentLine, learn, SHORT_PHONE, skipTo } from "../support/learn.js";

const { code: BOARD } = engine.call("tilesRandom", 4, 100, 64, 1);

/** Waits for the row to hold the engine's count, and a time. */
function expectCalls(page, row, cuts) {
  const calls = engine.call("searchCost", BOARD, 10, cuts).calls.toLocaleString("en");
  return expectText(page, `cost-${row}`, new RegExp(`[a-z]\\s*${calls}(< )?[\\d,]+ ms$`));
}

test("at 10 moves, the 6-move code leads to the cuts' savings and the code for 10", async (t) => {
  const page = await openPage(t, {
    url: learn(BOARD, { limit: 10, listing: "cpp" }),
    before: () => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    },
  });
  await page.getByText("This code stops at 6 moves.").waitFor();
  await page.getByTestId("full-code").click();
  await expectCalls(page, "none", 0);
  for (const [name, cut] of Object.entries(MEASURED_CUTS)) await expectCalls(page, name, cut);
  await expectCalls(page, "all", EVERY_CUT);
  await expectText(page, "answer", `${engine.call("tilesSolve", BOARD, 10).answer}`);

  await page.getByTestId("step-next").click();
  assert.match(await textOf(page, "caption"), /changes nothing.*% of the calls remain/);
  assert.match(await currentLine(page), /to == b/);

  const cuts = EVERY_CUT - MEASURED_CUTS.sum;
  await page.getByTestId("cut-sum").click();
  await expectCalls(page, "all", cuts);
  await page.getByRole("button", { name: "Copy the code" }).click();
  const lines = renderListing(sourceOf("tiles-ten", { extension: "cpp" }), { limit: 10, cuts });
  const source = lines.map(({ text }) => `${text}\n`).join("");
  assert.equal(await page.evaluate(() => window.copied), source);
  await assertFits(page);
  await assertAccessible(page);

  await page.getByTestId("predict").click();
  await expectText(page, "cost-sum", /\?\?$/);
  await page.getByTestId("step-next").click();
  await expectCalls(page, "unchanged", MEASURED_CUTS.unchanged);
  await expectText(page, "cost-sum", /\?\?$/);
  await skipTo(page, "The end");
  await expectCalls(page, "sum", MEASURED_CUTS.sum);

  await page.getByLabel("Move limit").selectOption("6");
  await page.getByTestId("topic-search").click();
  await page.getByTestId("stack").waitFor();
  assert.equal(await page.getByTestId(/topic-savings|full-code/).count(), 0);
});

test("on a phone, one Cancel stops every search, and what was counted stays", async (t) => {
  const { code } = engine.call("tilesRandom", 20, 100, 1024, 1);
  const url = learn(code, { limit: 30, topic: "savings" });
  const page = await openPage(t, { url, ...SHORT_PHONE });
  await expectText(page, "cost-all", /≥ [\d,]+≥/);
  await page.getByTestId("cancel").click();
  await page.locator("#app:not([data-working])").getByText("Stopped before the end.").waitFor();
  assert.match(await textOf(page, "cost-all"), /≥ [\d,]+≥/);
  assert.match(await textOf(page, "cost-none"), /……$/);
  await assertFits(page);
  await assertAccessible(page);
});
