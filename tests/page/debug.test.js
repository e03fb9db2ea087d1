// The by-hand dialogue, and the result that it leads to.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readFragment } from "../../src/api/link.js";
import { expectText, linkOf, openPage, PAGE_URL, textOf, viewOf } from "../support/browser.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { answerTests, runDialogue } from "../support/dialogue.js";
import { engine } from "../support/engine.js";
import {
  gearsProgram,
  lastGoesAlong,
  onlyLeft,
  rightMove,
  tilesProgram,
} from "../support/students.js";
import { click, go, inputOf, linkTo, reload } from "../support/visitor.js";

const TILES = { puzzle: "2048" };
const GEARS = { puzzle: "gears" };

async function openDebug(t, options) {
  const page = await openPage(t, options);
  await click(page, "mode-debug", "by-hand");
  return page;
}
const shown = (page) => answerTests(page, null, 0);
const rawText = (page, id) => page.getByTestId(id).textContent();
const answeredCount = (page) => page.getByTestId("asked").locator("li").count();
const linked = async (page) => readFragment(engine, (await linkOf(page)).split("#")[1]).view;

/** A bug that is not listed: moving right loses the tile at the end of the second row. */
const losesTile = tilesProgram({
  move: (rows, direction) =>
    rightMove(rows, direction).map((row, i) =>
      direction === "R" && i === 1 ? row.with(-1, 0) : row,
    ),
});

test("a cause is named once it has predicted the program, and opens on the input that failed", async (t) => {
  const page = await openDebug(t);
  const program = tilesProgram({ moves: 4 });
  let result = await shown(page);
  const purposes = [];
  while (!result.ended) {
    assert.equal(result.cause, null);
    purposes.push(result.purpose);
    result = await answerTests(page, program, 1);
  }
  assert.deepEqual([purposes[0], purposes.at(-1)], ["catch", "confirm"]);
  const { cause, verdict, wrongStep, counterexample } = result;
  assert.deepEqual([cause, verdict, wrongStep], ["move-count", "wrong-answer", "rule"]);
  const [got, right] = [program(counterexample), tilesProgram()(counterexample)];
  assert.notEqual(got, right);
  await expectText(page, "verdict", new RegExp(`It prints ${got}\\. The answer is ${right}\\.`));
  assert.equal(await inputOf(page), "", "the example of Solve is not shown");

  const other = await openPage(t, { url: await linkOf(page) });
  assert.equal(await viewOf(other), await viewOf(page));
  await click(page, "mistake-move-count", "example");
  assert.equal(await page.getByTestId("example-text").inputValue(), counterexample.trimEnd());
  await page.keyboard.press("Escape");
  await click(page, "by-hand", "by-hand", "step-back");
  assert.deepEqual((await shown(page)).cause, null);
  await page.getByTestId("test-answer").waitFor();
});

test("a mistake that only fits is folded away, and a program that never tries right is told so", async (t) => {
  const page = await openDebug(t);
  await page.getByTestId("input").fill("2\n256 256\n0 0");
  await page.getByTestId("my-answer").fill("256");
  const { cause, verdict, wrongStep } = await shown(page);
  assert.deepEqual([cause, verdict, wrongStep], [null, "wrong-answer", null]);
  assert.equal(await page.getByTestId("possible-boxed-equality").isVisible(), false);
  await click(page, "still-possible", "possible-boxed-equality");
  assert.match(await textOf(page, "side-faulty"), /answer 256/);
  assert.equal((await shown(page)).cause, null);

  const result = await runDialogue(page, tilesProgram({ directions: ["U", "D", "L"] }), TILES);
  assert.equal(result.cause, "missing-direction");
  assert.match(result.causeTitle, /right/i);
});

test("variants are told apart, so the counterexample fails on the student's program", async (t) => {
  const page = await openDebug(t);
  const program = gearsProgram({ turns: onlyLeft });
  await click(page, "puzzle-gears");
  await page.getByTestId("input").fill("11011011\n01111010\n01010001\n11100011\n2\n4 -1\n2 -1");
  await page.getByTestId("my-answer").fill("15");
  const { cause, causeTitle, counterexample } = await answerTests(page, program);
  assert.equal(cause, "one-side");
  assert.match(causeTitle, /left/);
  assert.notEqual(program(counterexample), gearsProgram()(counterexample));
  await click(page, "mistake-one-side");
  assert.match(
    await textOf(page, "side-faulty"),
    new RegExp(`answer ${program(counterexample)}\\b`),
  );
});

test("an unlisted bug gets clues with their runs, and the right way, but no cause", async (t) => {
  const page = await openDebug(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { ended, cause, clues, counterexample, tests } = await answerTests(page, losesTile);
  assert.deepEqual([ended, cause], [true, null]);
  await page.getByTestId(`clue-${clues[0]}`).locator("summary").click();
  const witness = await rawText(page, `witness-${clues[0]}-1`);
  await expectText(page, `clue-${clues[0]}`, new RegExp(`printed ${losesTile(witness)}\\b`));

  await click(page, "copy-counterexample");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), counterexample);
  assert.match(await rawText(page, "right-way-text"), /^Start\n[\d\s]+(Up|Down|Left|Right)\n/);

  assert.equal(await answeredCount(page), tests);
  await page.getByTestId("asked").getByRole("button").first().click();
  const inputs = await page.locator("dialog pre").allTextContents();
  assert.ok(inputs.length === tests && inputs.includes(counterexample));
});

test("a wrong command is drawn from the scores alone, and the log shows how a score is made", async (t) => {
  const page = await openDebug(t);
  const result = await runDialogue(page, gearsProgram({ turns: lastGoesAlong }), GEARS);
  assert.deepEqual([result.cause, result.wrongStep], [null, "program"]);
  const turns = (id) => page.getByTestId(id).locator("td").allTextContents();
  const [expected, got] = [await turns("step-expected"), await turns("step-got")];
  assert.deepEqual(
    expected.map((turn, i) => turn === got[i]),
    [true, true, true, false],
  );

  await click(page, "start-again");
  await page.getByTestId("input").fill("10101011\n11000010\n10011010\n10000011\n2\n4 -1\n1 -1");
  await page.getByTestId("my-answer").fill("99");
  assert.match(await rawText(page, "right-way-text"), /Points: 0 \+ 2 \+ 0 \+ 0 = 2/);
});

test("a right program is offered more and more tests, and is not called correct", async (t) => {
  const page = await openDebug(t);
  const asked = new Set();
  const program = (text) => asked.add(text) && tilesProgram()(text);
  const { ended, purpose, verdict, cause } = await answerTests(page, program, 14);
  assert.deepEqual([ended, purpose, verdict, cause], [false, "more", "passed", null]);
  assert.equal(asked.size, 14);
  await expectText(page, "verdict", /passed 14 tests\.\s+That does not prove it right/);
});

test("up to 10 moves can be chosen, and at 7 a program that makes five is named", async (t) => {
  const page = await openDebug(t);
  const { cause, counterexample } = await runDialogue(page, tilesProgram(), {
    ...TILES,
    limit: 7,
  });
  assert.equal(cause, "move-count");
  assert.ok(tilesProgram()(counterexample) < tilesProgram({ moves: 7 })(counterexample));
  assert.equal(
    await page.getByLabel("Move limit").locator("option").last().textContent(),
    "10 moves",
  );
});

test("tests come in the form that the program reads, which follows the pasted text", async (t) => {
  const page = await openDebug(t);
  for (const form of ["count", "swea"]) {
    const program = gearsProgram({ turns: onlyLeft, form });
    const { cause, counterexample } = await runDialogue(page, program, { ...GEARS, form });
    assert.equal(cause, "one-side");
    assert.notEqual(program(counterexample), gearsProgram({ form })(counterexample));
  }
  await runDialogue(page, null, { ...GEARS, most: 0 });
  await page.getByTestId("input").fill(`1\n1\n${"1 0 0 0 0 0 0 1\n".repeat(4)}1 1`);
  await page.getByTestId("my-answer").fill("#1 15");
  assert.equal((await answerTests(page, gearsProgram({ form: "swea" }), 1)).verdict, "passed");
  assert.equal((await linked(page)).form, "swea");

  await page.getByLabel("Input form").selectOption("count");
  await page.getByTestId("other-form").waitFor();
  assert.equal((await shown(page)).verdict, null);
});

test("of several cases, the page says which is judged, and each answered one counts", async (t) => {
  const page = await openDebug(t);
  await page.getByTestId("input").fill("2\n2 2\n0 0\n\n2\n8 0\n8 0");
  await expectText(page, "judged", "Judging case #1 of 2");
  await page.getByTestId("my-answer").fill("4");
  await page.getByRole("button", { name: "#2" }).click();
  await page.getByTestId("my-answer").fill("8");
  assert.equal((await shown(page)).counterexample, "2\n8 0\n8 0\n");
  await page.getByRole("button", { name: "#1" }).click();
  assert.equal(await page.getByTestId("my-answer").inputValue(), "4");
  await expectText(page, "verdict", /1 of its 2 answers is wrong/);
});

test("a program may print no number, and other text is refused", async (t) => {
  const page = await openDebug(t);
  await page.getByTestId("test-answer").fill("7 tiles");
  await page.keyboard.press("Enter");
  await expectText(page, "error", /whole number/);
  await click(page, "no-number");
  assert.equal((await shown(page)).verdict, "not-a-number");
  await click(page, "start-again", "my-no-number");
  await reload(page);
  await expectText(page, "verdict", /It prints no number\. The answer is 512\./);
});

test("starting again is suggested after a fix, and can be undone; a reload loses nothing", async (t) => {
  const page = await openDebug(t);
  const { counterexample, tests } = await answerTests(page, tilesProgram({ moves: 4 }));
  await expectText(page, "afresh", /After a fix/);
  await page.getByTestId("input").fill(counterexample);
  await page.getByTestId("my-answer").fill(String(tilesProgram()(counterexample)));
  await expectText(page, "afresh", /One input has two answers/);
  assert.equal((await shown(page)).cause, null);

  await page.getByTestId("by-hand").press("Home");
  assert.equal(await answeredCount(page), 0);
  await click(page, "undo-erasing");
  assert.equal(await answeredCount(page), tests);

  await click(page, "start-again");
  await page.getByTestId("test-answer").focus();
  for (let i = 0; i < 2; i++)
    await page.keyboard.type(`${tilesProgram()((await shown(page)).asked)}\n`);
  await shown(page);
  await page.keyboard.type("12");
  await reload(page);
  assert.equal(await page.getByTestId("test-answer").inputValue(), "12");
  await click(page, "mistakes", "browse-greedy");
  await go(page, -1);
  await click(page, "by-hand");
  await expectText(page, "verdict", /passed 2 tests/);
});

test("a link from check shows its counterexample, in the program's form", async (t) => {
  const code = gearsCode({ gears: Array(4).fill("10000001"), commands: [[1, 1]] });
  const page = await openPage(t, {
    url: linkTo(code, { mode: "debug", printed: "14", form: "swea" }),
  });
  assert.equal((await shown(page)).counterexample, `1\n1\n${"1 0 0 0 0 0 0 1\n".repeat(4)}1 1\n`);
  await expectText(page, "verdict", /It prints 14\. The answer is 15\./);
});

test("an input of one's own stays the counterexample beside a step that another test showed", async (t) => {
  const page = await openDebug(t);
  const program = gearsProgram({ turns: lastGoesAlong });
  const own = "00000000\n00000000\n00000000\n00000011\n1\n3 -1\n";
  await click(page, "puzzle-gears");
  await page.getByTestId("input").fill(own);
  await page.getByTestId("my-answer").fill(program(own));
  const { counterexample, wrongStep } = await answerTests(page, program);
  assert.deepEqual([counterexample, wrongStep], [own, "program"]);
  const other = await rawText(page, "step-input-1");
  assert.notEqual(program(other), gearsProgram()(other));
});

test("a released link that holds a closer look opens and lists it", async (t) => {
  const fragment =
    "v1-t1188000o58321-mdebug-y256-at1107071gdhthgx128Zt1107071gdhthgLnone-xboxedEquality-gt1107071gdhthg-o1-3coll55";
  const page = await openPage(t, { url: `${PAGE_URL}#${fragment}` });
  await click(page, "by-hand");
  await expectText(page, "asked", /Test 2.*step wrong.*Test 1.*printed 128, should be 256/s);
  assert.equal((await shown(page)).verdict, "wrong-answer");
});

test("answers are dropped when they no longer apply, and undo brings them back", async (t) => {
  const page = await openPage(t, {
    url: linkTo(
      boardCode([
        [4, 4],
        [0, 0],
      ]),
      { mode: "debug", printed: "4" },
    ),
  });
  await page.getByLabel("Move limit").selectOption("2");
  assert.equal(await page.getByTestId("my-answer").inputValue(), "");
  await page.getByTestId("mode-debug").press("Control+z");
  await expectText(page, "verdict", /It prints 4\./);

  await page.getByTestId("input").fill("2\n256 256\n0");
  assert.equal((await shown(page)).verdict, null);
  await page.getByTestId("input").fill("2\n256 256\n0 0");
  await expectText(page, "verdict", /It prints 4\. The answer is 512\./);
});

test("a hidden answer stays hidden until the program's own is typed", async (t) => {
  const page = await openPage(t);
  await click(page, "hide-answer", "mode-debug", "by-hand");
  await page.getByTestId("my-answer").waitFor();
  assert.equal(await page.getByTestId("answer").count(), 0);
  await page.getByTestId("my-answer").fill("256");
  await expectText(page, "answer", "512");
});
