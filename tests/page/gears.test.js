import assert from "node:assert/strict";
import { test } from "node:test";
import { expectText, linkOf, openPage, PHONE, textOf, viewOf } from "../support/browser.js";
import { gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { meshedRow } from "../support/puzzles.js";
import { picture, run, score } from "../support/reference.js";
import { linkTo } from "../support/visitor.js";

const GEARS = ["00100101", "01011000", "01100101", "10011000"];
const COMMANDS = [
  [1, 1],
  [2, 1],
  [4, -1],
];

async function openGears(t, options) {
  const page = await openPage(t, options);
  await page.getByTestId("puzzle-gears").click();
  return page;
}
const typedLines = async (page) => (await page.getByTestId("input").inputValue()).split("\n");
const shownGears = (page) => page.locator(".current code").allTextContents();

test("flipping a tooth and adding a command change the text, the answer and the link", async (t) => {
  const page = await openGears(t);
  await expectText(page, "answer", "13");
  await page.getByTestId("tooth-2-2").click();
  await page.getByTestId("turn-3--1").click();
  const gears = GEARS.with(1, "01111000");
  const commands = [...COMMANDS, [3, -1]];
  assert.deepEqual(await typedLines(page), [...gears, "4", ...commands.map((c) => c.join(" "))]);
  await expectText(page, "answer", `${score(run(gears, commands))}`);

  await page.getByTestId("step-next").click();
  await page.keyboard.press("PageDown");
  assert.deepEqual(await shownGears(page), run(gears, commands.slice(0, 2)));
  const other = await openPage(t, { url: await linkOf(page) });
  assert.equal(await viewOf(other), await viewOf(page));
});

test("contacts have three looks", async (t) => {
  const page = await openGears(t);
  const looks = await page
    .locator(".current .badge")
    .evaluateAll((all) => all.map((b) => b.classList[1]));
  assert.deepEqual(looks, ["passes", "stops", "unreached"]);
  assert.match(await textOf(page, "caption"), /gear 1 clockwise\. Gear 2 /);
});

test("commands can be edited, moved, dragged and deleted", async (t) => {
  const page = await openGears(t);
  const chips = page.locator(".command-list .chip");
  const commands = async () => (await typedLines(page)).slice(5);
  await chips.nth(1).click();
  await page.getByRole("button", { name: "Reverse" }).click();
  await page.getByLabel("Gear number").fill("3");
  await page.getByRole("button", { name: "Move earlier" }).click();
  assert.deepEqual(await commands(), ["3 -1", "1 1", "4 -1"]);
  await chips.nth(0).dragTo(chips.nth(2));
  assert.deepEqual(await commands(), ["1 1", "4 -1", "3 -1"]);
  await page.getByRole("button", { name: "Delete the command" }).click();
  assert.deepEqual(await commands(), ["1 1", "4 -1"]);
});

test("the row is one tab stop, and teeth flip from the keyboard", async (t) => {
  const page = await openGears(t);
  assert.equal(await page.locator('.current [tabindex="0"]').count(), 1);
  await page.getByTestId("tooth-1-0").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await shownGears(page), GEARS.with(1, "00011000"));
});

test("on a phone, a gear opens its teeth as buttons", async (t) => {
  const page = await openGears(t, PHONE);
  await page.getByTestId("gear-4").tap();
  await page.getByTestId("tooth-4-0").tap();
  assert.deepEqual(await shownGears(page), GEARS.with(3, "00011000"));
});

test("another score can be chosen, and unreachable ones are struck out", async (t) => {
  const page = await openGears(t);
  await page.getByTestId("other-scores").click();
  await page.locator("button.score").nth(6).click();
  await expectText(page, "answer", "6");
  await page.getByTestId("input").fill("11111111\n00000001\n00000000\n00000000\n0");
  await page.getByTestId("other-scores").click();
  assert.equal(await page.locator(".score s").count(), 14);
});

test("the text picture is one click away", async (t) => {
  const page = await openGears(t);
  await page.getByRole("button", { name: "More actions" }).click();
  await page.getByRole("button", { name: "Text picture" }).click();
  assert.equal(
    await page.getByTestId("picture").inputValue(),
    picture(run(GEARS, COMMANDS)).trimEnd(),
  );
});

test("1,000 gears draw only those in view, and follow the command", async (t) => {
  const page = await openGears(t);
  await page.getByLabel("Examples").selectOption("thousand");
  await page.getByTestId("step-next").click();
  const gear = (await typedLines(page))[1003].split(" ")[0];
  await page.getByTestId(`tooth-${gear}-0`).waitFor();
  assert.ok((await page.locator(".gear").count()) < 40);

  await page.getByTestId("puzzle-2048").click();
  await page.getByTestId("puzzle-gears").click();
  await page.locator(".ended").waitFor();
  await linkOf(page);
  for (const row of [".current", ".ended"]) {
    const { x } = await page.locator(`${row} [aria-label^="Gear ${gear}:"]`).boundingBox();
    assert.ok(x > 0 && x < 800, `${row} at ${x}`);
  }
});

test("on the largest puzzle, every one of many quick key presses is a step", async (t) => {
  const { gears, commands } = engine.call("gearsRandom", true, 10000, 10000, 1);
  const code = gearsCode({ counted: true, gears: meshedRow(gears, () => false), commands });
  const page = await openPage(t, { url: linkTo(code, { done: 9950 }) });
  await page.getByTestId("answer").waitFor();
  await page.evaluate(
    async (keys) => {
      for (const key of keys) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    },
    ["PageUp", "PageUp", ...Array(10).fill("PageDown")],
  );
  await expectText(page, "counter", /^9,958 of/);
  const [gear] = commands[9958];
  const slot = page.locator(".current .gear-slot", { has: page.locator(".commanded") });
  const teeth = engine.call("gearsRun", code, 9958).gears[gear - 1];
  assert.equal(await slot.locator(".gear-number").textContent(), `${gear}`);
  assert.equal(await slot.locator("code").textContent(), teeth);
  const middle = ({ x, width }) => x + width / 2;
  const [row, own] = [await page.locator(".current").boundingBox(), await slot.boundingBox()];
  assert.ok(Math.abs(middle(own) - middle(row)) < 5, `${middle(own)} in ${middle(row)}`);
});

test("text of the other puzzle can be opened as that one", async (t) => {
  const page = await openPage(t);
  await page.getByTestId("input").fill(`${GEARS.join("\n")}\n1\n1 1`);
  await page.getByRole("button", { name: "Open as gears" }).click();
  await expectText(page, "answer", "11");
});
