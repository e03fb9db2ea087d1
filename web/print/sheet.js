// A worksheet or its key, as pages. The pages are filled here and not by the browser, so that the
// preview shows the same ones as the paper, and each can bear its number.
import { html, nothing } from "lit-html";
import { GAP, heightOf, PAGE_WIDTH } from "./figure.js";
import { paragraph } from "./words.js";

/** @import { Words } from "../text/index.js" */
/** @import { Exercise } from "./exercises.js" */
/** @import { Block } from "./words.js" */

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {Exercise[]} exercises
 * @property {{ view: unknown, side: number } | null} qr
 * @property {"worksheet" | "key"} part
 * @property {"a4" | "letter"} paper
 */

/** The height between a page's top margin and its footer. */
const ROOM = { a4: 75.5, letter: 70.5 };
const BETWEEN_BLOCKS = 1.4;
const HALF_WIDTH = 25;
const TALLEST_PAIR = 30;
const MOST_SIDE_BY_SIDE = 4;
const NUMBER_WIDTH = 2.4;
const NOTE_INDENT = 1;
/** It ends a sentence that asks for something, which the title of a pasted case is not. */
const ASKS = /[?？]|[요오라]\.|\w\.$/;

/** @type {(blocks: Block[], kind?: string) => Block} */
const stack = (blocks, kind = "") => ({
  height: heightOf(blocks) - GAP,
  draw: () => html`<div class="stack ${kind}">${blocks.map(({ draw }) => draw())}</div>`,
});

/** @type {(t: Words, sheet: Sheet) => Block} */
function heading(t, { title, qr, part }) {
  const key = part === "key";
  const width = PAGE_WIDTH - (qr ? qr.side + 6 : 0) - (key ? 5 : 0);
  const [name] = paragraph(title.trim() || t.print.worksheet, width, title.length > 40 ? 1.4 : 2);
  const draw = () => html`<div class="sheet-head">
    <div><div class="sheet-title">${name.draw()}${key ? html`<b>${t.print.key}</b>` : nothing}</div>
      <p class="student">${
        key ? t.print.forTeacher : t.print.student.map((label) => html`${label}<i></i>`)
      }</p></div>
    ${qr ? [html`<small>${t.print.scan}</small>`, qr.view] : nothing}</div>`;
  return { height: Math.max(name.height + 3, (qr?.side ?? 0) - 1), draw };
}

/** @type {(t: Words, puzzle: "tiles" | "gears") => Block} */
function ruleBlock(t, puzzle) {
  const { height, draw } = paragraph(t.print.rules[puzzle], PAGE_WIDTH - 5, 0.9, "quiet")[0];
  return {
    height: height + 1.4,
    draw: () => html`<div class="sheet-rule"><b>${t[puzzle].name}</b>${draw()}</div>`,
  };
}

/** @type {(number: number, words: Block[]) => Block} */
function numbered(number, words) {
  const { draw } = stack(words);
  return {
    height: Math.max(heightOf(words) - words.length * GAP, 1.7),
    draw: () => html`<div class="numbered-words"><b>${number}</b>${draw()}</div>`,
  };
}

/**
 * A bare number is what a pasted case states, which may not be the key's own answer.
 * @type {(t: Words, exercise: Exercise, width: number) => Block[]}
 */
const noteOf = (t, { slide: { note } }, width) =>
  paragraph(
    /^-?\d+$/.test(note) ? t.shell.stated(Number(note)) : note,
    width - NOTE_INDENT,
    0.9,
    "answer-note",
  );

/** @type {(t: Words, exercise: Exercise, key: boolean, width: number, noted?: boolean) => Block} */
function exerciseBlock(t, exercise, key, width, noted = key) {
  const { slide, number, task, rows, tooLarge, unsettled } = exercise;
  const remark = exercise.remark ?? (unsettled ? t.print.noAnswer : "");
  const beside = width - NUMBER_WIDTH;
  const lineToWriteOn = {
    height: 1.8,
    draw: () => html`<p class="writing-line quiet">${t.shell.answer}</p>`,
  };
  return stack(
    [
      numbered(number, [
        ...paragraph(slide.question || slide.title, beside, 1, "asked"),
        ...paragraph(`${task} ${tooLarge ? t.print.tooLarge(tooLarge) : ""}`, beside, 1),
      ]),
      ...rows.map(({ height, draw }) => ({
        height,
        draw: () => html`<div class="figure-row" style="height:${height}em">${draw(key)}</div>`,
      })),
      ...paragraph(key ? remark : "", width, 0.85, "quiet"),
      ...(noted ? noteOf(t, exercise, width) : []),
      ...(!key && ASKS.test(slide.question) ? [lineToWriteOn] : []),
    ],
    "exercise",
  );
}

/**
 * The first exercise at the left, and at its right as many of the next ones as suit its height.
 * @type {(t: Words, exercises: Exercise[], key: boolean) => (Block & { count: number }) | null}
 */
function sideBySide(t, exercises, key) {
  const end = exercises.findIndex(
    ({ width = PAGE_WIDTH, ruled }, i) => width > HALF_WIDTH || (i > 0 && ruled),
  );
  const narrow = end < 0 ? exercises : exercises.slice(0, end);
  if (narrow.length < 2 || narrow[0].rows.length === 0) return null;
  const [left, ...right] = narrow.map((each) => exerciseBlock(t, each, key, HALF_WIDTH));
  while (right.length > 1 && heightOf(right) > left.height + 3) right.pop();
  const column = stack(right);
  const height = Math.max(left.height, column.height);
  const { draw } = stack([left, column], "pair");
  return height > TALLEST_PAIR ? null : { height, draw, count: 1 + right.length };
}

/** @type {(t: Words, sheet: Sheet) => Block[]} Nothing in a block is parted by a page's end. */
function blocksOf(t, { exercises, part, paper }) {
  const key = part === "key";
  const blocks = [];
  for (let i = 0; i < exercises.length; i++) {
    const exercise = exercises[i];
    /** @param {Block} block */
    const ruled = (block) =>
      exercise.ruled ? stack([ruleBlock(t, exercise.slide.puzzle), block]) : block;

    const pair = sideBySide(t, exercises.slice(i, i + MOST_SIDE_BY_SIDE), key);
    if (pair) {
      blocks.push(ruled(pair));
      i += pair.count - 1;
      continue;
    }
    const whole = ruled(exerciseBlock(t, exercise, key, PAGE_WIDTH));
    if (whole.height <= ROOM[paper]) blocks.push(whole);
    else {
      // Only a long note makes it taller than a page. That follows by itself, under the same number.
      const note = numbered(exercise.number, noteOf(t, exercise, PAGE_WIDTH - NUMBER_WIDTH));
      blocks.push(ruled(exerciseBlock(t, exercise, key, PAGE_WIDTH, false)), note);
    }
  }
  return blocks;
}

/** @type {(t: Words, sheet: Sheet) => (() => unknown)[]} A page is drawn only when it is needed. */
export function pagesOf(t, sheet) {
  const { part, paper } = sheet;
  /** @type {Block[][]} */
  const pages = [];
  let room = 0;
  for (const block of [heading(t, sheet), ...blocksOf(t, sheet)]) {
    if (block.height > room) {
      pages.push([]);
      room = ROOM[paper];
    }
    pages[pages.length - 1].push(block);
    room -= block.height + BETWEEN_BLOCKS;
  }
  return pages.map(
    (blocks, i) => () =>
      html`<div class="sheet" style="page:${paper}" data-testid=${part}>
        <div style="min-height:${ROOM[paper]}em">${blocks.map(({ draw }) => draw())}</div>
        <p class="quiet"><span>Tiles & Gears</span>${t.print[part]} ${i + 1} / ${pages.length}</p>
      </div>`,
  );
}
