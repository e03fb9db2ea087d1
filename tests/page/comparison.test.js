import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_VIEW, writeFragment } from "../../src/api/link.js";
import {
  assertAccessible,
  assertFits,
  expectText,
  openPage,
  PAGE_URL,
  PHONE,
  PROJECTOR,
  textOf,
} from "../support/browser.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";

const BOARD = boardCode([[2]]);
const GEARS = engine.call("gearsRandom", false, 4, 1, 1).code;
const idsOf = (code) => engine.call("debugMistakes", code).mistakes.map(({ id }) => id);

const linkTo = (code, mistake, view) =>
  `${PAGE_URL}#${writeFragment(engine, code, { ...DEFAULT_VIEW, mode: "debug", mistake, ...view })}`;

async function show(page, code, mistake, view) {
  await page.goto(linkTo(code, mistake, view));
  await page.locator("#app:not([data-working]) .sides").waitFor();
}

const marked = (page, side, selector) =>
  page.getByTestId(`side-${side}`).locator(selector).allTextContents();
const trimmed = (texts) => texts.map((text) => text.trim());

test("the pictures point at the tile, the branch or the teeth that the mistake is about", async (t) => {
  const page = await openPage(t);
  await show(page, BOARD, "merges-only", {
    example: boardCode([
      [0, 8],
      [2, 2],
    ]),
  });
  assert.deepEqual(await marked(page, "right", ".ringed"), ["8"]);
  assert.deepEqual(await marked(page, "faulty", ".ringed"), ["4"]);

  await show(page, BOARD, "leaves-only");
  await expectText(page, "caption", /depth 5 is never reached/);
  assert.equal((await marked(page, "faulty", ".compass .dropped")).length, 4);

  await show(page, BOARD, "missing-direction", { variant: 2 });
  await expectText(page, "note-faulty", "Never tries left");
  assert.deepEqual(trimmed(await marked(page, "faulty", ".compass .dropped")), [
    "Left, not followed",
  ]);

  await show(page, GEARS, "wrong-teeth", { variant: 1 });
  await expectText(page, "note-faulty", "Left tooth 2 against right tooth 5");
  const rings = await page
    .locator(".side.faulty .tooth-rings circle")
    .evaluateAll((all) => all.map((ring) => ring.getAttribute("transform")));
  assert.deepEqual(rings, ["rotate(90)", "rotate(225)"]);

  await show(page, GEARS, "wrong-score");
  await expectText(page, "note-faulty", /0 \+ 2 \+ 3 \+ 4 = 9/);
});

test("a student's own input opens at its wrong move, at ten moves too", async (t) => {
  const example = boardCode([
    [2, 0, 0],
    [0, 0, 0],
    [0, 0, 2],
  ]);
  const page = await openPage(t, { url: linkTo(example, "no-slide", { example, limit: 10 }) });
  await expectText(page, "caption", /move 1, up: column 3 should become 2\s0\s0, not 0\s0\s2/);
  await page.getByTestId("step-next").click();
  await expectText(page, "caption", /The two have parted/);
  assert.equal(await textOf(page, "note-faulty"), "");
});

const AXE_SAMPLE = ["greedy", "wrong-teeth"];

for (const [name, options] of [
  ["projector, English, light", PROJECTOR],
  ["phone, Korean, dark", { ...PHONE, locale: "ko-KR", colorScheme: "dark" }],
]) {
  test(`every mistake fits, and says what each side does: ${name}`, async (t) => {
    const page = await openPage(t, options);
    for (const code of [BOARD, GEARS]) {
      for (const id of idsOf(code)) {
        await show(page, code, id);
        await assertFits(page);
        const { notes, clipped } = await page.evaluate(() => ({
          notes: [...document.querySelectorAll(".side-note")].map((note) => note.textContent),
          clipped: [...document.querySelectorAll(".side, [data-testid=caption]")].some(
            (box) => box.scrollHeight > box.clientHeight + 2,
          ),
        }));
        assert.ok(notes[0] && notes[1] && notes[0] !== notes[1], `${id}: ${notes}`);
        assert.ok(!clipped, id);
        if (AXE_SAMPLE.includes(id)) await assertAccessible(page);
      }
    }
  });
}
