// Pasted notes on the page: what is marked, and what an edit leaves of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  cellsOf,
  expectText,
  openPage,
  PHONE,
} from "../support/browser.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { go, inputOf, linkTo, reload } from "../support/visitor.js";

const NOTES = "1. 첫 반례\n2\n. 16 // top\n0 16\n답: 32\n\n2. 둘째\n2\n4 4\n0 0\n답: 8\n내 출력: 4";
const ONE_BAD = "2\n10 0\n0 0\n\n2\n2 2\n0 0\n\n2\n8 8\n0 0";

async function pasted(t, text, options) {
  const page = await openPage(t, options);
  await page.getByTestId("input").fill(text);
  return page;
}
async function typeIn(page, cell, keys) {
  await page.locator(`[data-cell="${cell}"]`).click({ force: true });
  await page.keyboard.type(keys);
}
async function act(page, name) {
  await page.getByRole("button", { name: "More actions" }).click();
  await page.getByRole("button", { name, exact: true }).click();
}

test("typing in a cell changes only that value in the text", async (t) => {
  const page = await pasted(t, NOTES);
  await typeIn(page, 2, "128");
  await page.keyboard.press("Enter");
  assert.equal(await inputOf(page), NOTES.replace("0 16", "128 16"));
  await expectText(page, "stated", /states 32, which differs/);
});

test("Esc changes nothing, and leaves nothing to undo", async (t) => {
  const page = await openPage(t);
  const first = await inputOf(page);
  for (const text of [NOTES, "메모\n2\n2 x\n0 0"]) {
    await page.getByTestId("input").fill(text);
    await typeIn(page, 0, "256");
    assert.notEqual(await inputOf(page), text);
    await page.keyboard.press("Escape");
    assert.equal(await inputOf(page), text);
    await page.keyboard.press("Control+z");
    assert.equal(await inputOf(page), first);
  }
});

test("a cell edit under an error keeps the text, and adds the board to it", async (t) => {
  const page = await pasted(t, "2\n2 2\n0 0");
  const bad = "메모\n2\n2 x\n0 0";
  await page.getByTestId("input").fill(bad);
  await typeIn(page, 3, "16");
  assert.equal(await inputOf(page), `${bad}\n\n2\n 2  2\n 0 16`);
  assert.deepEqual(await cellsOf(page), [2, 2, 0, 16]);
});

test("a cell edit on a pasted link keeps the words around it", async (t) => {
  const page = await pasted(t, `이거 봐:${linkTo(boardCode([[2]]), {})}에서 틀려`);
  await typeIn(page, 0, "4");
  assert.equal(await inputOf(page), "이거 봐:\n1\n4\n에서 틀려");
});

test("Random, Clear, a size and an example keep the other cases and the notes", async (t) => {
  const page = await pasted(t, NOTES);
  const rest = NOTES.slice(NOTES.indexOf("답: 32"));
  for (const change of [
    () => act(page, "Random"),
    () => act(page, "Clear"),
    () => page.getByLabel("Board size").selectOption({ label: "3 × 3" }),
    () => page.getByLabel("Examples").selectOption({ index: 2 }),
  ]) {
    const before = await inputOf(page);
    await change();
    const text = await inputOf(page);
    assert.notEqual(text, before);
    assert.ok(
      text.startsWith("1. 첫 반례\n") && text.includes("// top") && text.endsWith(rest),
      text,
    );
    await expectText(page, "cases", /2 cases.*#2\s+8/s);
  }
});

test("clearing the commands leaves the gears as typed, and the title and answer", async (t) => {
  const page = await openPage(t);
  await page.getByTestId("puzzle-gears").click();
  const text = "TC 1\nNSSNSNNS\n10010110\n00111010\n11000101\n1\n2 1 // 시계\n답: 7";
  await page.getByTestId("input").fill(text);
  await act(page, "Clear the commands");
  assert.equal(await inputOf(page), text.replace("1\n2 1 // 시계", "0"));
});

test("one bad case is marked, and the good ones are solved", async (t) => {
  const page = await pasted(t, ONE_BAD);
  await expectText(page, "cases", /3 cases\s+1 has an error.*#1\s+Error\s*#2\s+4\s*#3\s+16/s);
  await expectText(page, "answer", "4");
  await expectText(page, "error", /^Line 2: “10” is not a tile/);
  await assertFits(page);
  await assertAccessible(page);
  await typeIn(page, 3, "4");
  assert.equal(await inputOf(page), ONE_BAD.replace("2 2\n0 0", "2 2\n0 4"));

  await page.getByTestId("bad-cases").click();
  await reload(page);
  assert.equal(await page.locator("main.stale").count(), 1);
  await page.getByTestId("input").fill((await inputOf(page)).replace("10", "64"));
  await expectText(page, "answer", "64");
});

test("the case that is being typed in stays on show while it is bad", async (t) => {
  const page = await pasted(t, "2\n2 2\n0 0\n\n2\n8 8\n0 0");
  await page.getByRole("button", { name: "#2" }).click();
  await page.getByTestId("input").press("Control+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1");
  assert.deepEqual(await cellsOf(page), [8, 8, 0, 0]);
  await page.keyboard.type("6");
  assert.deepEqual(await cellsOf(page), [8, 8, 0, 16]);
});

test("on a phone, a bad case leads to its message", async (t) => {
  const page = await pasted(t, ONE_BAD);
  await page.setViewportSize(PHONE.viewport);
  await page.getByTestId("bad-cases").click();
  await expectText(page, "error", /Line 2/);
  await assertFits(page);
});

test("the lines that were passed over are shaded, as are an error and the chosen case", async (t) => {
  const page = await pasted(t, `${NOTES}\n\n2\n3 0\n0 0`);
  const tops = await page.getByTestId("input").evaluate((area) => {
    const { backgroundPositionY, lineHeight, paddingTop } = getComputedStyle(area);
    const lineAt = (y) => (parseFloat(y) - parseFloat(paddingTop)) / parseFloat(lineHeight) + 1;
    return backgroundPositionY.split(", ").slice(0, -1).map(lineAt);
  });
  assert.deepEqual(tops, [15, 1, 7, 2]);
});

test("Back uncovers a text with an error that a pasted link of the other puzzle covered", async (t) => {
  const bad = "my note\n2\n8 8\n2 x";
  const page = await pasted(t, bad);
  await page
    .getByTestId("input")
    .fill(gearsCode({ gears: Array(4).fill("01101001"), commands: [] }));
  await go(page, -1);
  assert.equal(await inputOf(page), bad);
});

test("the text follows the chosen case, and the picture follows the case that is typed in", async (t) => {
  const page = await pasted(t, "2\n2 2\n0 0\n\n".repeat(20).trimEnd());
  const area = page.getByTestId("input");
  await page.getByRole("button", { name: "#11" }).click();
  const linesAbove = (each) => each.scrollTop / parseFloat(getComputedStyle(each).lineHeight);
  assert.equal(await area.evaluate(linesAbove), 39);
  await area.press("Control+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("8");
  assert.deepEqual(await cellsOf(page), [2, 2, 0, 8]);
});

test("an example keeps a text that has only errors", async (t) => {
  const bad = "my note\n2\n2 10\n4 4\nanswer: 8";
  const page = await pasted(t, bad);
  await page.getByLabel("Examples").selectOption({ index: 2 });
  assert.ok((await inputOf(page)).startsWith(`${bad}\n\n`));
});

test("text that an opened link has covered is offered back", async (t) => {
  const page = await pasted(t, NOTES);
  await page.goto(linkTo(boardCode([[2]]), {}));
  await page.getByTestId("uncover").click();
  assert.equal(await inputOf(page), NOTES);
  assert.equal(await page.getByTestId("uncover").count(), 0);
});

test("a click on the cell that Enter has opened types over it", async (t) => {
  const page = await pasted(t, "2\n2 32\n4 4");
  await typeIn(page, 0, "8\n");
  await typeIn(page, 1, "64");
  assert.deepEqual(await cellsOf(page), [8, 64, 4, 4]);
});

test("Debug starts from what the text says that the program printed", async (t) => {
  const page = await pasted(t, NOTES);
  await page.getByRole("button", { name: "#2" }).click();
  await page.getByTestId("mode-debug").click();
  assert.equal(await page.getByTestId("my-answer").inputValue(), "4");
  await page.getByTestId("input").fill(NOTES.replace("\n내 출력: 4", ""));
  assert.equal(await page.getByTestId("my-answer").inputValue(), "");
});
