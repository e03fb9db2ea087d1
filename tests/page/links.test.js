import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { writeFragment } from "../../src/api/link.js";
import { cellsOf, expectText, linkOf, openPage, PAGE_URL } from "../support/browser.js";
import { boardCode, seal } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { scratch } from "../support/scratch.js";
import { openHosted } from "../support/visitor.js";

const CODE = boardCode([
  [2, 2],
  [4, 0],
]);
const FRAGMENT = writeFragment(engine, CODE, { limit: 3, played: "L" });
const LINK = `${PAGE_URL}#${FRAGMENT}`;
const share = (page) => page.getByRole("button", { name: "Share" }).click();

test("a cut link says so, shows no puzzle, and stays in the address bar", async (t) => {
  const cut = LINK.slice(0, -4);
  const page = await openPage(t, { url: cut });
  await expectText(page, "error", /cut short/);
  assert.deepEqual(await cellsOf(page), []);
  assert.equal(await linkOf(page), cut);
  await page.getByRole("button", { name: "Open an example instead" }).click();
  await expectText(page, "answer", "512");
});

test("a link from a newer version says so", async (t) => {
  const page = await openPage(t, { url: `${PAGE_URL}#${seal(`v2-${CODE}-`)}` });
  await expectText(page, "error", /newer/);
});

test("a cut link in an open page loses nothing, and a whole one opens", async (t) => {
  const page = await openPage(t);
  await page.getByTestId("input").fill("2\n8 8\n8");
  await page.goto(LINK.slice(0, -9));
  await page.getByText(/cut short/).waitFor();
  assert.equal(await page.getByTestId("input").inputValue(), "2\n8 8\n8");
  await page.goto(LINK);
  await expectText(page, "answer", "8");
  assert.deepEqual(await cellsOf(page), [4, 0, 4, 0]);

  await page.goto(LINK.slice(0, -2));
  await page.getByTestId("step-next").click();
  assert.match(await linkOf(page), /-pL[UD]-/);
});

test("Back returns to the text that was typed, and closes a dialog", async (t) => {
  const page = await openPage(t);
  await page.getByTestId("input").fill("1\n2\n1\n4");
  await linkOf(page);
  await page.goto(LINK);
  await share(page);
  await page.goBack();
  await expectText(page, "cases", /2 cases/);
  assert.equal(await page.locator("dialog").count(), 0);
});

test("a link pasted as input opens at its step, whichever puzzle was showing", async (t) => {
  const page = await openPage(t);
  await page.getByTestId("puzzle-gears").click();
  await page.getByTestId("input").fill(`https://example.org/page#${FRAGMENT}`);
  assert.deepEqual(await cellsOf(page), [4, 0, 4, 0]);
  assert.equal(await linkOf(page), LINK);
});

test("from a file, Share offers the code, a hosted link and a copy", async (t) => {
  const page = await openPage(t, { url: LINK });
  await share(page);
  assert.equal(await page.getByTestId("share-code").inputValue(), FRAGMENT);
  await page.getByLabel("Where is this page hosted?").fill("javascript:alert(1)");
  assert.equal(await page.getByTestId("share-link").count(), 0);
  await page.getByLabel("Where is this page hosted?").fill("https://example.org/tg/");
  await page.reload();
  await share(page);
  const link = await page.getByTestId("share-link").inputValue();
  assert.equal(link, `https://example.org/tg/#${FRAGMENT}`);

  const folder = scratch(t);
  const download = page.waitForEvent("download");
  await page.getByTestId("save-copy").click();
  await (await download).saveAs(join(folder, "copy.html"));
  const copy = await openPage(t, { url: pathToFileURL(join(folder, "copy.html")).href });
  assert.deepEqual(await cellsOf(copy), [4, 0, 4, 0]);
  assert.ok((await linkOf(copy)).endsWith(FRAGMENT));
});

test("from a static host, Share gives the page's own link, and warns when it is long", async (t) => {
  const url = `https://example.org/class/#${FRAGMENT}`;
  const page = await openPage(t);
  await openHosted(page, url);
  await share(page);
  assert.equal(await page.getByTestId("share-link").inputValue(), url);
  assert.equal(await page.getByTestId("long-link").count(), 0);

  await page.keyboard.press("Escape");
  await page.getByTestId("puzzle-gears").click();
  await page.getByLabel("Examples").selectOption("thousand");
  await share(page);
  await expectText(page, "long-link", /2,000 characters/);
});

test("a link made in Solve leaves the Debug dialogue behind", async (t) => {
  const tests = [{ code: CODE, ask: "x", outcome: "4" }];
  const view = { mode: "debug", printed: "4", tests, mistake: "greedy" };
  const page = await openPage(t, { url: `${PAGE_URL}#${writeFragment(engine, CODE, view)}` });
  await page.getByTestId("mode-solve").click();
  assert.equal(await linkOf(page), `${PAGE_URL}#${writeFragment(engine, CODE, {})}`);
  await page.getByTestId("input").fill("1\n2");
  await page.getByTestId("mode-debug").click();
  await page.getByTestId("by-hand").click();
  assert.equal(await page.getByTestId("my-answer").inputValue(), "");
});
