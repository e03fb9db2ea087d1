// Boards that a 2048 program printed, pasted into Debug.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PRINT_LINES } from "../../src/api/print-lines.js";
import { expectText, linkOf, openPage, textOf } from "../support/browser.js";
import { mergesTwiceDown, printedBy, rightMove } from "../support/students.js";
import { click } from "../support/visitor.js";

async function openBoards(t) {
  const page = await openPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await click(page, "mode-debug", "by-hand", "printed-boards");
  return page;
}

const inputToRun = (page) => page.getByTestId("print-input").textContent();

async function paste(page, text) {
  await page.evaluate((all) => navigator.clipboard.writeText(all), text);
  await page.getByTestId("printed-text").press("Control+v");
}

async function rowsOf(page, id) {
  const rows = await page.getByTestId(id).getByRole("row").all();
  return Promise.all(
    rows.map(async (row) => (await row.getByRole("cell").allTextContents()).map(Number)),
  );
}

test("with no answer given, a bug in one direction is drawn in it, and goes into the link", async (t) => {
  const page = await openBoards(t);
  await click(page, "print-language-java");
  assert.equal(await page.getByTestId("print-line").textContent(), PRINT_LINES.java);
  const move = mergesTwiceDown;
  // A fault need not show on the first board that is offered, but must on one of them.
  for (;;) {
    await paste(page, printedBy({ move }, await inputToRun(page)));
    await expectText(page, "boards-read", /boards read/);
    if ((await page.getByTestId("wrong-step").count()) > 0) break;
    await click(page, "probe");
  }
  await expectText(page, "step-direction", "Down");
  const before = await rowsOf(page, "step-before");
  assert.deepEqual(await rowsOf(page, "step-expected"), rightMove(before, "D"));
  assert.deepEqual(await rowsOf(page, "step-got"), move(before, "D"));

  const other = await openPage(t, { url: await linkOf(page) });
  assert.equal(await textOf(other, "wrong-step"), await textOf(page, "wrong-step"));
  await click(other, "start-again");
  assert.equal(await other.getByTestId("wrong-step").count(), 0);
  await other.getByTestId("by-hand").press("Control+z");
  await expectText(other, "step-direction", "Down");
});

test("a right program is not accused, and is offered another board", async (t) => {
  const page = await openBoards(t);
  await paste(page, "Traceback (most recent call last)");
  await expectText(page, "error", /No board was found/);
  const first = await inputToRun(page);
  await paste(page, printedBy({}, first));
  await expectText(page, "boards-read", /1,365 boards read/);
  await page.getByTestId("seen").waitFor();
  assert.equal(await page.getByTestId("wrong-step").count(), 0);
  await click(page, "probe");
  assert.notEqual(await inputToRun(page), first);
  assert.equal(await page.getByTestId("printed-text").inputValue(), "");
});

test("after a wrong answer, the boards are those of the counterexample, however many", async (t) => {
  const page = await openBoards(t);
  await click(page, "by-hand");
  const counterexample = "3\n0 2 2\n2 4 2\n2 2 0\n";
  await page.getByTestId("input").fill(counterexample);
  await page.getByTestId("my-answer").fill("16");
  await expectText(page, "verdict", /It prints 16/);
  await click(page, "printed-boards");
  assert.equal(await inputToRun(page), counterexample);
  const move = (rows, way) =>
    rightMove(rows, way).map((row) => (way === "D" ? row.with(0, 0) : row));
  await paste(page, printedBy({ move, moves: 6 }, counterexample));
  await expectText(page, "boards-read", /5,461 boards read/);
  assert.equal(await page.getByTestId("wrong-step").getAttribute("data-source"), "program");
});

test("boards are read from a program that printed no answer, and Undo takes them away", async (t) => {
  const page = await openBoards(t);
  await click(page, "by-hand", "no-number", "printed-boards");
  await paste(
    page,
    printedBy(
      { move: (rows) => rows.toReversed().with(0, rows[0]), moves: 2 },
      await inputToRun(page),
    ),
  );
  await page.getByTestId("wrong-step").waitFor();
  await page.getByTestId("by-hand").press("Control+z");
  await page.getByTestId("wrong-step").waitFor({ state: "detached" });
  assert.equal(await page.getByTestId("printed-text").inputValue(), "");
});

test("the answer that ends a paste is judged with its boards", async (t) => {
  const page = await openBoards(t);
  await paste(page, `${printedBy({ moves: 3 }, await inputToRun(page))}2\n`);
  await page.getByText("Its search goes wrong.").waitFor();
});
