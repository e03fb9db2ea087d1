// From Run to the result, with the real runtimes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES } from "../listings/programs.js";
import { program } from "../programs/edits.js";
import {
  assertAccessible,
  assertFits,
  expectText,
  linkOf,
  openPage,
  PHONE,
  textOf,
} from "../support/browser.js";
import { scratch } from "../support/scratch.js";
import { gearsProgram, tilesProgram } from "../support/students.js";
import { click, reload } from "../support/visitor.js";

const PATIENCE = { timeout: 180_000 };
const [PYTHON, JAVA] = ["py", "java"].map((wanted) =>
  LANGUAGES.find(({ extension }) => extension === wanted),
);

async function openEditor(t, puzzle, options) {
  const page = await openPage(t, { allowPacks: true, ...options });
  await click(page, "mode-debug", `puzzle-${puzzle}`);
  return page;
}

async function verdictOf(page) {
  await page.getByTestId("verdict").waitFor(PATIENCE);
  return page.getByTestId("verdict").getAttribute("data-verdict");
}

async function run(page, source) {
  if (source) await page.getByTestId("source").fill(source);
  await click(page, "run");
  return verdictOf(page);
}

const markedLines = (page) =>
  page.locator("mark[data-line]").evaluateAll((marks) => marks.map((mark) => +mark.dataset.line));

/** The answer that the page states is the reference's. */
async function assertCounterexample(page, reference) {
  const answer = reference(await page.getByTestId("counterexample").textContent());
  assert.match(await textOf(page, "verdict"), new RegExp(`The answer is ${answer}\\.`));
}

test("Python, the whole way", async (t) => {
  const page = await openEditor(t, "2048");
  const source = page.getByTestId("source");

  await t.test("Stop ends a run, and a double click on Run does not", async () => {
    await source.fill("while True:\n    pass");
    await page.getByTestId("run").dblclick();
    await page.getByTestId("progress").waitFor();
    await click(page, "run");
    await expectText(page, "trouble", /^Stopped/);
  });

  await t.test("an error marks its line, until the source is edited", async () => {
    assert.equal(await run(page, "n = 1\ndef f(:"), "compile-error");
    assert.deepEqual(await markedLines(page), [2]);
    assert.equal(await run(page, "n = int(input())\n\nraise OSError('<b>판</b>')"), "crash");
    assert.match(await textOf(page, "verdict"), /Line 3/);
    assert.match(await page.getByTestId("counterexample").textContent(), /^1\n\d+\n$/);
    await page.getByText("OSError: <b>판</b>").waitFor();
    assert.deepEqual(await markedLines(page), [3]);

    await page.getByTestId("line-3").first().press("Enter");
    await page.keyboard.type("#");
    assert.match(await source.inputValue(), /\n#raise/);
    assert.deepEqual([await markedLines(page), await page.getByTestId("verdict").count()], [[], 0]);
    await page.keyboard.press("Backspace");
    assert.deepEqual(await markedLines(page), [3]);
  });

  await t.test("a wrong 2048 program is traced, and the link carries the finding", async (t) => {
    await source.fill("");
    await click(page, "example");
    assert.equal(await run(page), "wrong-answer");
    await assertCounterexample(page, tilesProgram());
    await expectText(page, "wrong-step", /First wrong step\s+watching b in/);
    await page.getByTestId("mistake-merge-twice").waitFor();
    const slip = (await source.inputValue()).split("\n").findIndex((line) => line.includes("*= 2"));
    assert.ok((await markedLines(page)).includes(slip + 1));
    await expectText(page, "likely-lines", /Lines that ran in wrong steps/);
    assert.equal(await page.locator("mark.fault, [data-testid=none-right]").count(), 0);
    await assertFits(page);
    await assertAccessible(page);

    const other = await openPage(t, { url: await linkOf(page) });
    for (const id of ["verdict", "step-before", "step-got", "mistake-merge-twice"])
      assert.equal(await textOf(other, id), await textOf(page, id));
    assert.equal(await other.getByTestId("source").inputValue(), "");
  });

  await t.test("a clue counts all the tests, though the link holds only a few", async () => {
    await run(page, "input()\nprint(0)");
    const [, tests] = /in (\d+) tests/.exec(await textOf(page, "verdict"));
    await expectText(page, "clue-same-answer", new RegExp(`to all ${tests} tests`));
  });

  await t.test("a program for the other puzzle is asked whether it is one", async () => {
    assert.equal(await run(page, program("gears-walk", PYTHON, {}).source), "crash");
    await expectText(page, "none-right", /not a program for 2048/);
  });

  await t.test("a gears program is told of its form and its file, then traced", async () => {
    await click(page, "puzzle-gears");
    const opening = [/^/, 'import sys; sys.stdin = open("input.txt")\n'];
    const swea = (...edits) => program("gears-walk", PYTHON, { form: "swea" }, ...edits).source;
    await run(page, swea(opening));
    await expectText(page, "objections", /Line 1\s+It opens an input file/);
    assert.equal(await page.getByTestId("counterexample").count(), 0);
    await page.getByTestId("switch-form").press("Enter");
    await page.locator(".source-result:focus [data-verdict=passed]").waitFor(PATIENCE);
    assert.equal(await run(page, swea(["-turn[i - 1]", "turn[i - 1]"])), "wrong-answer");
    await expectText(page, "wrong-step", /command 1.*watching gear/s);

    const shown = async () => [await textOf(page, "wrong-step"), await markedLines(page)];
    const before = await shown();
    await reload(page);
    assert.deepEqual(await shown(), before);
    assert.equal(await page.locator("iframe").count(), 0);
  });
});

test("C++ that looks like C is run as C++, and a crash marks its line", async (t) => {
  const page = await openEditor(t, "2048");
  const source =
    "#include <stdio.h>\nstruct Row { int n; };\nint main() {\n  Row *row = 0;\n  __builtin_trap();\n}";
  assert.equal(await run(page, source), "crash");
  assert.deepEqual(await markedLines(page), [5]);
  assert.equal(await page.getByTestId("source-language-cpp").getAttribute("aria-pressed"), "true");

  // A right program that also reads past an array passes, and the caption must not stop at that.
  const { source: right } = program(
    "tiles",
    LANGUAGES.find(({ extension }) => extension === "c"),
    {},
  );
  const stray =
    "int spare[2], at = 2;\n__attribute__((constructor)) void peek(void) { at = spare[at]; }\n";
  await page.getByTestId("source").fill(stray + right);
  await click(page, "source-language-c");
  assert.equal(await run(page), "passed");
  await expectText(page, "caption", /Look at line 2\./);
});

test("Java takes one round trip, on a phone's screen too", async (t) => {
  const page = await openEditor(t, "gears", { ...PHONE, colorScheme: "dark" });
  const { source } = program("gears-walk", JAVA, {}, [/-turn\[/g, "turn["]);
  await page.getByTestId("source").fill(source);
  await click(page, "run");
  const file = join(scratch(t), "Main.java");
  writeFileSync(file, await page.getByTestId("java-file").inputValue());
  const quick = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
  const output = execFileSync("java", [...quick, file], { encoding: "utf8" });

  await reload(page);
  await page.getByTestId("java-output").fill(output.slice(0, output.length / 2));
  await expectText(page, "error", /cut short/);
  await assertFits(page);
  await assertAccessible(page);
  await page.getByTestId("java-output").fill(output);
  assert.equal(await verdictOf(page), "wrong-answer");
  await assertCounterexample(page, gearsProgram());
  await page.getByTestId("mistake-same-direction").waitFor();
  await assertFits(page);
});
