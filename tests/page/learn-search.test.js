import assert from "node:assert/strict";
import { test } from "node:test";
import { readFragment } from "../../src/api/link.js";
import {
  expectText,
  linkOf,
  openAgain,
  openPage,
  PROJECTOR,
  textOf,
  viewOf,
} from "../support/browser.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { learn, SHORT_PHONE, skipTo } from "../support/learn.js";

const BOARD = boardCode([
  [16, 16, 16],
  [8, 2, 4],
  [16, 2, 0],
]);

test("Step out leaves one call", async (t) => {
  const page = await openPage(t, { url: learn(BOARD, { position: "Ucall" }) });
  await expectText(page, "counter", "Call 2 of 1,365");
  await skipTo(page, "Step out of this call");
  await expectText(page, "counter", "Call 342 of 1,365");
});

for (const wayBack of ["back-to-call", "topic-search"]) {
  test(`${wayBack} leads from inside a move to the step that was left, also after a reload`, async (t) => {
    const page = await openPage(t, { url: learn(BOARD, { position: "ULmove", cuts: 1 }) });
    const left = await viewOf(page);
    const [call] = (await textOf(page, "counter")).match(/\d+/);
    await skipTo(page, "Inside this move");
    await page.getByTestId("step-next").click();
    await linkOf(page);
    await page.reload();
    await expectText(page, "back-to-call", `Back to call ${call}`);
    await page.getByTestId(wayBack).click();
    assert.equal(await viewOf(page), left);
  });
}

test("the way back ends with its puzzle, and a link cannot name a step that is not there", async (t) => {
  const page = await openPage(t, { url: learn(BOARD, { topic: "move", caller: "Lmove" }) });
  await page.getByTestId("edit").click();
  await page.getByTestId("input").fill("2\n8 8\n0 0");
  await page.keyboard.press("Escape");
  assert.equal(await page.getByTestId("back-to-call").count(), 0);

  const [, fragment] = learn(BOARD, { topic: "move", caller: "ULmove", limit: 1 }).split("#");
  assert.deepEqual(readFragment(engine, fragment), { ok: false, fault: "damaged" });
});

test("looking inside a move does not count as editing the slide", async (t) => {
  const page = await openPage(t, { url: learn(BOARD, { position: "Umove", limit: 2, slide: 7 }) });
  await skipTo(page, "Inside this move");
  await page.getByTestId("back-to-call").waitFor();
  await expectText(page, "question", /^After trying one move/);
});

test("a click on the topic, direction or method that is on show keeps the step", async (t) => {
  const gears = gearsCode({ counted: true, gears: ["00000000"], commands: [[1, 1]] });
  const page = await openPage(t);
  for (const [url, chosen, counter] of [
    [learn(BOARD, { position: "Ucall" }), "topic-search", /^Call 2 /],
    [learn(BOARD, { topic: "move", position: "0gather" }), "direction-L", /^Step 2 /],
    [learn(gears, { position: "1decide1" }), "method-union", /^Step 2 /],
  ]) {
    await openAgain(page, url);
    await page.getByTestId(chosen).click();
    assert.match(await textOf(page, "counter"), counter);
  }
});

/** For each finished branch at depth 0, how much of its name shows, and whether its result fits. */
const branchesOf = (page) =>
  page.locator(".level:first-child .finished").evaluateAll((rows) =>
    rows.map((row) => {
      const [frame, name, result] = [".branch-name", ".branch-name span", "b"].map((part) =>
        row.querySelector(part).getBoundingClientRect(),
      );
      if (result.right > row.getBoundingClientRect().right) return "spills";
      if (name.top >= frame.bottom - 1) return "arrow only";
      return name.right <= frame.right + 0.5 ? "named" : "clipped";
    }),
  );

test("a branch's name is shown whole or not at all, beside any tile", async (t) => {
  for (const [options, tile, look] of [
    [PROJECTOR, 1024, "named"],
    [PROJECTOR, 2 ** 28, "arrow only"],
    [SHORT_PHONE, 1024, "arrow only"],
    [SHORT_PHONE, 2 ** 28, "arrow only"],
  ]) {
    const code = boardCode([
      [tile, tile],
      [tile, tile],
    ]);
    const page = await openPage(t, { ...options, url: learn(code, { position: "Rcopy" }) });
    assert.deepEqual(await branchesOf(page), [look, look, look], `${tile}`);
  }
});

test("on a short phone, the stage of a line that is under way is above the marked line", async (t) => {
  const url = learn(BOARD, { topic: "move", position: "0merge2" });
  const page = await openPage(t, { ...SHORT_PHONE, url });
  const stage = await page.locator(".line-stage.current .strip").boundingBox();
  const line = await page.getByTestId("marked-line").boundingBox();
  assert.ok(stage.y + stage.height <= line.y, `${stage.y + stage.height} > ${line.y}`);
});
