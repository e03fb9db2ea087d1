import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import jsQR from "jsqr";
import { newSlide } from "../../src/api/lesson/index.js";
import { lessonFragment } from "../../src/api/lesson/packed.js";
import { DEFAULT_VIEW } from "../../src/api/link.js";
import { assertAccessible, openPage, PAGE_URL, textOf } from "../support/browser.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { inkOf, pagePictures, pageTexts, pageWords, printedPdf, unspaced } from "../support/pdf.js";
import { boardText, endlessBoard, gearPuzzlesOf } from "../support/puzzles.js";
import * as reference from "../support/reference.js";
import { click } from "../support/visitor.js";

const DIRECTION_OF = { "↑": "U", "↓": "D", "←": "L", "→": "R" };
const DOTS_PER_INCH = 36;
const CLEAR_MARGIN = (DOTS_PER_INCH * 8) / 25.4; // no printer loses what is 8 mm from the edge

const sample = (arbitrary, seed) => fc.sample(fc.noBias(arbitrary), { seed, numRuns: 1 })[0];
function fullBoard(size, seed, tiles = [2, 4, 8]) {
  const exactly = (item) => fc.array(item, { minLength: size, maxLength: size });
  return sample(exactly(exactly(fc.constantFrom(...tiles))), seed);
}
const gearPuzzle = (gears, commands) => sample(gearPuzzlesOf(gears !== 4, gears, commands), gears);
const oneMove = (direction, played = "") => ({ mode: "learn", topic: "move", direction, played });
const LONGEST = { question: "가".repeat(290), note: "W".repeat(990) };

/** `kind` says how its key is checked. */
const CASES = [
  { kind: "move", rows: fullBoard(4, 1), view: oneMove("L") },
  { kind: "move", rows: fullBoard(4, 2), view: oneMove("D") },
  { kind: "repeat", rows: fullBoard(4, 1), view: oneMove("L"), question: "<b>&amp;</b>" },
  { kind: "move", rows: fullBoard(3, 3, [2, 4]), view: oneMove("R", "U") },
  { kind: "search", rows: fullBoard(4, 4), view: {}, ...LONGEST },
  { kind: "search", rows: fullBoard(3, 5), view: { limit: 10 } },
  { kind: "search", rows: fullBoard(3, 11), view: { played: "LU" } },
  { kind: "search", rows: fullBoard(3, 6), view: { mode: "learn", limit: 2 } },
  { kind: "search", rows: fullBoard(2, 7, [2 ** 28]), view: { mode: "debug" } },
  { kind: "search", rows: [[2 ** 30]], view: { limit: 0 } },
  { kind: "search", rows: fullBoard(20, 8, [2, 1024]), view: { limit: 2 }, ...LONGEST },
  { kind: "search", rows: fullBoard(32, 9, [2 ** 18, 2 ** 19]), view: { limit: 1 }, large: true },
  { kind: "merges", rows: fullBoard(32, 10), view: oneMove("U") },
  { kind: "run", ...gearPuzzle(4, 100), view: {}, ...LONGEST },
  { kind: "run", ...gearPuzzle(1, 0), view: { mode: "learn" } },
  { kind: "run", ...gearPuzzle(30, 5), view: {} },
  { kind: "run", ...gearPuzzle(5, 2), view: { mode: "learn", position: "9read" } },
  { kind: "command", ...gearPuzzle(9, 3), view: { mode: "learn", position: "2read" } },
  { kind: "run", ...gearPuzzle(500, 500), view: {}, large: true },
];

// Q and E mark where an exercise starts and ends.
const slides = CASES.map((each, i) => {
  const { rows, view, question = "", note = "" } = each;
  return newSlide(rows ? "tiles" : "gears", rows ? boardCode(rows) : gearsCode(each), {
    stops: [{ ...DEFAULT_VIEW, ...view }],
    question: `Q${i + 1}: ${question}?`,
    note: `${note} E${i + 1}.`,
  });
});

const urlOf = (lesson) => `${PAGE_URL}#${lessonFragment(engine, lesson)}`;
const settled = (page) => page.locator("#app:not([data-working])").waitFor();
const openShare = (page) => page.getByRole("button", { name: /^(Share|공유)$/ }).click();

/** The board in the grid that stands one cell to the right of a board without an empty corner. */
function boardBeside(words, number, size) {
  const { x, y } = words.find(({ text }) => text === `Q${number}:`);
  const end = words.find(({ text }) => text === `E${number}.`);
  const tiles = words.filter(
    (word) =>
      /^\d+$/.test(word.text) &&
      word.y > y + 20 &&
      word.y < end.y &&
      word.x > x - 30 &&
      word.x < x + 220,
  );
  const [left, top] = ["x", "y"].map((axis) => Math.min(...tiles.map((tile) => tile[axis])));
  const pitch = tiles.map((tile) => tile.x - left).filter((dx) => dx > 5);
  const cellsFrom = (distance) => Math.round(distance / Math.min(...pitch));
  const rows = Array.from({ length: size }, () => Array(size).fill(0));
  for (const tile of tiles) {
    const column = cellsFrom(tile.x - left) - size - 1;
    if (column >= 0) rows[cellsFrom(tile.y - top)][column] = Number(tile.text);
  }
  return rows;
}

function assertKeyAgrees(each, number, text, words, labels) {
  const { kind, rows, gears, commands, counted, view, large } = each;
  const after = (label) => text.split(`\n${label}`).slice(1);
  const numberAfter = (label) => Number(/\d+/.exec(after(label)[0]));
  const teeth = () =>
    after(labels.after)
      .flatMap((rest) => rest.split("\n")[0].match(/^\d+$/)?.[0].split("") ?? [])
      .join("");
  assert.equal(text.includes(labels.tooLarge), Boolean(large));
  if (kind === "repeat") assert.ok(text.includes(each.question) && text.includes(labels.first));
  if (kind === "move") {
    const moved = reference.play(rows, view.played + view.direction);
    assert.deepEqual(boardBeside(words, number, rows.length), moved);
  }
  if (kind === "merges")
    assert.equal(numberAfter(labels.merges), reference.slide(rows, view.direction).merges);
  if (kind === "search") {
    const { played = "" } = view;
    const [here, limit] = [reference.play(rows, played), (view.limit ?? 5) - played.length];
    const answer = reference.answersByDepth(here, limit)[limit];
    const arrows = text.split(`\n${labels.largest}`)[0].match(/[↑↓←→]/g) ?? [];
    const moves = arrows.map((arrow) => DIRECTION_OF[arrow]);
    assert.equal(numberAfter(labels.largest), answer);
    assert.ok(moves.length <= limit);
    assert.equal(reference.largest(reference.play(here, moves)), answer);
  }
  if (kind === "run") {
    const end = reference.run(gears, commands);
    if (!large) assert.equal(teeth(), end.join(""));
    const [, answer] = /(\d+)[\sW]*$/.exec(text.replace(/\n\d+\nW[\sW]*$/, ""));
    assert.equal(Number(answer), reference.score(end, counted));
  }
  if (kind === "command") {
    const before = reference.run(gears, commands.slice(0, 1));
    const leftmost = (i) => (i > 0 && reference.polesDiffer(before, i - 1) ? leftmost(i - 1) : i);
    assert.equal(teeth(), reference.run(before, [commands[1]]).join(""));
    assert.deepEqual(
      after(labels.group).flatMap(
        (rest) => rest.split("\n")[0].match(/^\d+$/)?.[0].split("") ?? [],
      ),
      gears.map((_, i) => `${leftmost(i) + 1}`),
    );
  }
}

const PRINTS = [
  {
    paper: "a4",
    points: [595, 842],
    look: { locale: "ko-KR", colorScheme: "dark" },
    labels: {
      footer: /(학습지|정답)\d+\/\d+/g,
      key: "정답",
      first: unspaced("1번 문제를 보세요"),
      largest: unspaced("가장 큰 블록"),
      merges: unspaced("합쳐지는 쌍"),
      after: unspaced("실행 후"),
      group: "그룹",
      tooLarge: unspaced("너무 큽니다"),
    },
  },
  {
    paper: "letter",
    points: [612, 792],
    look: {},
    labels: {
      footer: /(Worksheet|Key)\d+\/\d+/g,
      key: "Key",
      first: unspaced("See exercise 1."),
      largest: unspaced("Largest tile"),
      merges: "Pairs",
      after: "After",
      group: "Group",
      tooLarge: unspaced("Too large"),
    },
  },
];

for (const { paper, points, look, labels } of PRINTS) {
  test(`a lesson prints whole, and its key agrees with the reference: ${paper}`, async (t) => {
    const page = await openPage(t, { ...look, url: urlOf({ title: "<i>제목</i>", slides }) });
    await openShare(page);
    await click(page, "tab-share-print", `paper-${paper}`);
    await settled(page);
    const pdf = await printedPdf(page);
    const [texts, words] = [pageTexts(pdf), pageWords(pdf)];

    // A page that ran over would have pushed its footer on to the next.
    const footers = texts.map((text) => [...text.matchAll(labels.footer)].map(([all]) => all));
    const firstKey = footers.findIndex(([footer]) => footer?.startsWith(labels.key));
    const keyPages = texts.length - firstKey;
    assert.deepEqual(
      footers.map((found) => found.map((footer) => footer.replace(/^\D+/, ""))),
      texts.map((_, i) => [
        i < firstKey ? `${i + 1}/${firstKey}` : `${i - firstKey + 1}/${keyPages}`,
      ]),
    );
    for (const picture of pagePictures(pdf, DOTS_PER_INCH)) {
      const { margin, coloured } = inkOf(picture);
      assert.ok(margin >= CLEAR_MARGIN && !coloured);
      assert.ok(Math.abs(picture.width - points[0] / 2) <= 1);
      assert.ok(Math.abs(picture.height - points[1] / 2) <= 1);
    }

    const worksheet = texts.slice(0, firstKey).join("");
    assert.ok(worksheet.includes("<i>제목</i>"));
    assert.equal(worksheet.match(/Q\d+:/g).length, CASES.length);
    assert.doesNotMatch(worksheet, /E\d+\.|\n[↑↓←→]/);
    CASES.forEach((each, i) => {
      const [start, end] = [`Q${i + 1}:`, `E${i + 1}.`];
      const at = texts.findLastIndex((text) => text.includes(start));
      // Only a note that cannot share a page with its exercise may follow on the next.
      assert.ok(texts[at].includes(end) || (each.note && texts[at + 1].includes(end)), start);
      const text = texts[at].slice(texts[at].indexOf(start)).split(end)[0];
      assertKeyAgrees(each, i + 1, text.split("\nTiles&Gears")[0].trim(), words[at], labels);
    });

    // What no text shows: the circled turns, and that nothing reaches out of its own box.
    await page.emulateMedia({ media: "print" });
    const drawn = await page.evaluate(() => {
      dispatchEvent(new Event("beforeprint"));
      const all = (selector) => [...document.querySelectorAll(`#paper ${selector}`)];
      // Only a QR code's white border may reach into the margin.
      for (const qr of all(".qr")) qr.style.margin = "0";
      return {
        turns: all(".circled").map((way) => [...way.parentNode.children].indexOf(way) - 1),
        spilling: all(":is(.exercise, .figure-row, .sheet-head)")
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.textContent),
      };
    });
    const { gears, commands } = CASES.find(({ kind }) => kind === "command");
    const turns = reference.turnsOf(reference.run(gears, commands.slice(0, 1)), commands[1]);
    assert.deepEqual(drawn, { turns, spilling: [] });
  });
}

test("pasted cases print, a QR code scans from paper, and an unproven key says so", async (t) => {
  const page = await openPage(t);
  await page.getByTestId("input").fill(`First\n${boardText([[2]])}Second\n${boardText([[4]])}`);
  await openShare(page);
  await page.locator("#host").fill("https://school.example/");
  await click(page, "tab-share-print", "print-worksheet");
  await assertAccessible(page);
  assert.match(pageTexts(await printedPdf(page)).join("\f"), /^[^\f]*First[^\f]*Second[^\f]*$/);

  const stops = [{ ...DEFAULT_VIEW, limit: engine.call("limits").moves }];
  const endless = newSlide("tiles", boardCode(endlessBoard()), { stops });
  const url = urlOf({ title: "", slides: [slides[0], endless] });
  await page.keyboard.press("Escape");
  await page.goto(url);
  await openShare(page);
  await click(page, "tab-share-print", "print-key");
  await page.getByTestId("unsettled").getByTestId("cancel").click();
  assert.match(await textOf(page, "unsettled"), /not yet proven: 1/);
  const pdf = await printedPdf(page);
  assert.match(pageTexts(pdf).join(""), /Largesttile(≥\d+\nNotproven|\?\nThisanswerhasnot)/);

  const corner = "-l 1 -x 1150 -y 50 -W 450 -H 500".split(" ");
  const [{ width, height, pixels }] = pagePictures(pdf, 200, ...corner);
  const rgba = Uint8ClampedArray.from(
    { length: 4 * width * height },
    (_, i) => pixels[3 * (i >> 2)],
  );
  assert.equal(jsQR(rgba, width, height)?.data, `https://school.example/${new URL(url).hash}`);
});

test("other screens print in light colours, whole, and without their controls", async (t) => {
  const page = await openPage(t, { colorScheme: "dark" });
  const letters = (text) => text.replace(/[^A-Za-z]/g, "");
  async function assertPrints(...selectors) {
    await settled(page);
    const pdf = await page.pdf({ format: "A4", printBackground: true });
    const text = pageTexts(pdf).join("");
    for (const selector of selectors) {
      const shown = await page.locator(selector).allTextContents();
      assert.notEqual(shown.length, 0);
      for (const part of shown) assert.ok(letters(text).includes(letters(part)), part);
    }
    assert.doesNotMatch(text, /Share|Present|Next|Copy|Examples|Hide|PageDown/);
    for (const picture of pagePictures(pdf, DOTS_PER_INCH)) {
      assert.ok(inkOf(picture).margin >= CLEAR_MARGIN);
      assert.ok(reference.sum(picture.pixels) / picture.pixels.length > 200);
    }
    return text;
  }
  const solved = await assertPrints(".caption");
  assert.ok(solved.includes(await textOf(page, "answer")));
  await click(page, "mode-learn");
  await assertPrints(".caption", ".listing .line");
  await click(page, "mode-debug", "example");
  const source = await page.getByTestId("source").inputValue();
  assert.ok(letters(await assertPrints(".caption")).includes(letters(source)));
  await page.getByRole("button", { name: "Rules" }).click();
  assert.ok(!letters(await assertPrints(".statement li")).includes(letters(source)));
});
