import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newSlide } from "../../src/api/lesson/index.js";
import { readLesson } from "../../src/api/lesson/markdown.js";
import { lessonFragment, unpackLesson } from "../../src/api/lesson/packed.js";
import { DEFAULT_VIEW, readFragment } from "../../src/api/link.js";
import {
  assertAccessible,
  assertFits,
  expectText,
  LOOKS,
  openPage,
  PAGE_URL,
  textOf,
} from "../support/browser.js";
import { engine } from "../support/engine.js";
import { BOARD, GEARS, LESSON_FILE, packedText } from "../support/lessons.js";
import { scratch } from "../support/scratch.js";
import { click, go, inputOf, linkTo, openHosted, reload } from "../support/visitor.js";

const { lesson: LESSON } = readLesson(engine, LESSON_FILE);
const LINK = `${PAGE_URL}#${lessonFragment(engine, LESSON)}`;

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const questionsOf = (page) => page.locator(".slide-face b").allTextContents();

async function addSlide(page, question) {
  await click(page, "add-slide");
  await page.keyboard.type(question);
  await page.keyboard.press("Enter");
}

/** The different words of the lesson's bar, from here to the end. */
async function wordsOnPageDown(page) {
  const seen = [await page.getByTestId("question").textContent()];
  while ((await page.getByTestId("step-next").getAttribute("aria-disabled")) === "false") {
    await page.keyboard.press("PageDown");
    await page.locator("#app:not([data-working])").waitFor();
    seen.push(await page.getByTestId("question").textContent());
    assert.ok(seen.length < 50);
  }
  return seen.filter((words, i) => words !== seen[i - 1]);
}

async function downloaded(page, id, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, id)]);
  await download.saveAs(path);
  return path;
}

test("a lesson is made, reworded, reordered and undone, survives a reload, and plays elsewhere", async (t) => {
  const page = await openPage(t);
  await press(page, "Lessons");
  await click(page, "new-lesson");
  await page.getByTestId("lesson-title").fill("Week 3");
  await addSlide(page, "A");
  await page.getByTestId("ask-first").uncheck();
  await expectText(page, "answer", "512");
  await page.getByTestId("ask-first").check();
  await page.getByTestId("slide-note").fill("512");
  await click(page, "puzzle-gears");
  assert.equal(await page.getByTestId("slide-question").count(), 0, "it would reword slide 1");
  await addSlide(page, "B");
  await click(page, "mode-learn");
  await addSlide(page, "C");

  const slides = page.getByTestId("slide-item");
  await slides.nth(2).focus();
  await page.keyboard.press("Alt+ArrowUp");
  await page.keyboard.press("Alt+ArrowUp");
  assert.deepEqual(await questionsOf(page), ["C", "A", "B"]);
  await slides.nth(0).dragTo(slides.nth(1));
  assert.deepEqual(await questionsOf(page), ["A", "C", "B"]);
  await slides.nth(1).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Delete");
  assert.deepEqual(await questionsOf(page), ["A", "C"]);
  await page.keyboard.press("Control+z");
  await page.getByTestId("slide-question").fill("B2");
  await reload(page);
  assert.deepEqual(await questionsOf(page), ["A", "C", "B2"]);
  assert.equal(await page.getByTestId("slide-question").inputValue(), "B2");

  await press(page, "Present");
  assert.equal(await page.getByTestId("answer").count(), 0);
  assert.deepEqual(await wordsOnPageDown(page), ["A", "512", "C", "B2"]);
  await page.keyboard.press("Escape");
  await press(page, "Share");
  const code = await page.getByTestId("share-code").inputValue();
  const other = await openPage(t, { url: `${PAGE_URL}#${code}` });
  await expectText(other, "slide", "1 / 3 · Week 3");
  assert.deepEqual(await wordsOnPageDown(other), ["A", "512", "C", "B2"]);

  await page.keyboard.press("Escape");
  await press(page, "Done");
  await reload(page);
  await press(page, "Lessons");
  await click(page, "lesson-own");
  await press(page, "Delete the lesson");
  assert.equal(await page.getByTestId("lesson-own").count(), 0);
  await page.locator("dialog").getByRole("button", { name: "Undo" }).click();
  await click(page, "lesson-own", "edit-lesson");
  assert.deepEqual(await questionsOf(page), ["A", "C", "B2"]);
});

test("link, Markdown file and saved page hold the same lesson, whose words stay text", async (t) => {
  const folder = scratch(t);
  const words = LESSON.slides.flatMap(({ question, note }) => [question, note]).filter(Boolean);
  const page = await openPage(t, { url: LINK });
  await press(page, "Share");
  const file = await downloaded(page, "save-markdown", join(folder, "lesson.md"));
  assert.deepEqual(readLesson(engine, readFileSync(file, "utf8")).lesson, LESSON);
  const copy = await downloaded(page, "save-copy", join(folder, "lesson.html"));
  await click(page, "share-questions");
  const { view } = readFragment(engine, await page.getByTestId("share-code").inputValue());
  const bare = LESSON.slides.map((slide) => ({ ...slide, note: "" }));
  assert.deepEqual(unpackLesson(engine, view.lesson).lesson.slides, bare);

  await page.goto(pathToFileURL(copy).href);
  await press(page, "Present");
  assert.deepEqual(await wordsOnPageDown(page), words);
  await reload(page);
  assert.equal(await textOf(page, "question"), words.at(-1));
  await page.keyboard.press("Escape");
  assert.equal(await page.getByTestId("listing-python").getAttribute("aria-pressed"), "true");

  const open = async (path) => {
    await press(page, "Lessons");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Open a file…"),
    ]);
    await chooser.setFiles(path);
  };
  writeFileSync(join(folder, "bad.md"), "## Q\n2\n2 3\n4 4");
  await open(join(folder, "bad.md"));
  await expectText(page, "error", /^Line 3: “3” is not a tile/);
  writeFileSync(file, `${readFileSync(file)}\n> <script type="application/json" id="saved">x`);
  await open(file);
  assert.equal(await page.getByTestId("lesson-title").inputValue(), LESSON.title);
  await press(page, "Print");
  await page.getByText(words[0]).last().waitFor({ state: "attached" });
  assert.deepEqual(await page.evaluate(() => [window.ran, document.images.length]), [undefined, 0]);
});

test("pasted cases become slides in one click, and Back returns to their text", async (t) => {
  const page = await openPage(t);
  const text =
    "1. 세 개\n2\n2 2\n4 0\n답: 8\n\n2. 오타\n2\n2 3\n0 0\n\n3. 빈칸\n2\n8 0\n0 8\n\n4. 톱니\n10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1";
  await page.getByTestId("input").fill(text);
  await press(page, "Share");
  await click(page, "tab-share-print");
  await expectText(page, "left-behind", /^1 case has an error/);
  await page.keyboard.press("Escape");
  await click(page, "make-slides");
  await expectText(page, "error", /^1 case has an error/);
  assert.deepEqual(await questionsOf(page), ["1. 세 개", "3. 빈칸", "4. 톱니"]);
  assert.equal(await page.getByTestId("slide-note").inputValue(), "8");
  await go(page, -1);
  assert.equal(await inputOf(page), text);
  await page.getByTestId("input").fill("1\n2\n\n".repeat(70).replace("1\n2", "2\n2 2\n2 2"));
  await click(page, "make-slides");
  await expectText(page, "error", /at most 60 slides/);
  assert.equal((await questionsOf(page)).length, 60);
});

test("a slide's stops can be chosen", async (t) => {
  const page = await openPage(t, { url: linkTo(BOARD, { mode: "learn", position: "Ucopy" }) });
  await press(page, "Lessons");
  await click(page, "new-lesson");
  await addSlide(page, "Q");
  const captions = [await textOf(page, "caption")];
  for (const steps of [3, 2]) {
    for (let i = 0; i < steps; i++) await click(page, "step-next");
    await press(page, "Not a stop");
    await press(page, "Stop at this step too");
    captions.push(await textOf(page, "caption"));
  }
  await press(page, "Previous stop");
  await press(page, "Stop 2 of 3");
  await press(page, "Skip this stop");
  await press(page, "Present");
  assert.equal(await textOf(page, "caption"), captions[0]);
  await page.keyboard.press("PageDown");
  assert.equal(await textOf(page, "caption"), captions[2]);
});

test("a mistake's slide fits in Present, and its exercise gives the wrong answer", async (t) => {
  const { code: example } = engine.call("debugCounterexample", GEARS, 5, "turn-first", 0);
  const stops = [{ ...DEFAULT_VIEW, mode: "debug", mistake: "turn-first", example }];
  const slides = [newSlide("gears", GEARS, { stops, question: "Why?" })];
  const page = await openPage(t, {
    url: `${PAGE_URL}#${lessonFragment(engine, { title: "", slides })}`,
  });
  await press(page, "Present");
  const side = page.getByTestId("side-faulty");
  assert.ok(await side.evaluate((card) => card.scrollHeight <= card.clientHeight));
  const wrong = await side.locator("h3 b").textContent();
  await press(page, "Share");
  await click(page, "tab-share-print");
  assert.ok((await textOf(page, "worksheet")).includes(`A wrong program answers ${wrong}.`));
});

test("a cut link, a bomb, a step that does not exist and an unknown lesson each say so", async (t) => {
  const page = await openPage(t, { url: LINK.slice(0, -40) });
  await expectText(page, "error", /cut short/);
  const lost = JSON.stringify(["", [BOARD, ["", "pLLLLLLL"], true, "Q", "", "", 0]]);
  for (const [lesson, sentence] of [
    [packedText(Buffer.alloc(50e6)), /too large: the limit is 100 kB/],
    ["twenty", /newer version/],
    [packedText(lost), /altered/],
  ]) {
    await page.goto(linkTo(BOARD, { slide: 1, lesson }));
    await page.keyboard.press("PageDown");
    await expectText(page, "error", sentence);
  }
});

test("Undo erases neither another tab's work nor, in Present, the lesson; a newer draft is left alone", async (t) => {
  const page = await openPage(t);
  await openHosted(page, "https://example.org/");
  await press(page, "Lessons");
  await click(page, "new-lesson");
  await addSlide(page, "A");
  const entries = await page.evaluate(() => history.length);
  await click(page, "mode-learn");
  assert.equal(await page.evaluate(() => history.length), entries + 1, "Back must not skip it");

  const other = await page.context().newPage();
  await openHosted(other, "https://example.org/");
  await press(other, "Lessons");
  await click(other, "lesson-own", "edit-lesson");
  await addSlide(other, "B");
  await page.getByTestId("slide-item").getByText("B", { exact: true }).waitFor();
  await page.keyboard.press("Control+z");
  assert.deepEqual(await questionsOf(page), ["A", "B"]);

  await press(other, "Present");
  for (let i = 0; i < 5; i++) await other.keyboard.press("Control+z");
  await reload(other);
  await other.keyboard.press("Escape");
  assert.deepEqual(await questionsOf(other), ["A", "B"]);

  await other.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = "1 2fromTheFuture";
  });
  await press(page, "Lessons");
  await page.getByText("cannot be opened in this version").waitFor();
});

test("a slide that was just added is embedded with its answer hidden", async (t) => {
  const page = await openPage(t);
  await press(page, "Lessons");
  await click(page, "new-lesson");
  await addSlide(page, "A");
  await expectText(page, "answer", "512");
  await press(page, "Share");
  await click(page, "tab-share-embed");
  await assertAccessible(page);
  const [, fragment] = /#([^"]+)/.exec(await page.getByTestId("embed-code").inputValue());
  await page.goto(`${PAGE_URL}?embed#${fragment}`);
  await expectText(page, "question", "A");
  assert.equal(await page.getByTestId("answer").count(), 0);
  await click(page, "step-next");
  await expectText(page, "answer", "512");
});

test("where the browser stores nothing, the editor says so and goes on", async (t) => {
  const before = `Storage.prototype.setItem = () => { throw new Error("full"); }`;
  const page = await openPage(t, { before });
  await press(page, "Lessons");
  await click(page, "new-lesson");
  await addSlide(page, "A");
  await page.getByText("will not store your lesson").waitFor();
  await press(page, "Done");
  await press(page, "Lessons");
  await page.getByText("will not store your lesson").waitFor();
  await click(page, "lesson-own", "edit-lesson");
  assert.deepEqual(await questionsOf(page), ["A"]);
});

for (const [name, options] of LOOKS.slice(1, 4)) {
  test(`the plan and the editor fit and have no axe violations: ${name}`, async (t) => {
    const page = await openPage(t, { ...options, url: LINK });
    if (options.isMobile) await page.locator("#menu-page").click();
    await page.getByRole("button", { name: /^(Lessons|수업)$/ }).click();
    await assertAccessible(page);
    await click(page, "edit-lesson");
    for (const index of [0, 1, 2]) {
      await page.getByTestId("slide-item").nth(index).click();
      await assertFits(page);
    }
    await assertAccessible(page);
  });
}
