// What an exercise is made of. Lengths are in the sheet's em, which is 3.5 mm on paper.
import { html } from "lit-html";

/**
 * @typedef {object} Row
 * @property {number} height
 * @property {(key: boolean) => unknown} draw For the worksheet, or for its key.
 */

/**
 * @typedef {object} Figure What a slide's puzzle asks, without the teacher's words.
 * @property {string} id The same for slides that would ask the very same.
 * @property {string} task
 * @property {Row[]} rows
 * @property {number} [width] If it needs less than the page.
 * @property {string} [tooLarge] The puzzle's size, if it is left out for that.
 * @property {string} [remark] Under it in the key.
 * @property {import("../state/compute.js").Job<unknown> | null} [unsettled] The call that has not
 *   proven its answer.
 */

/**
 * @typedef {object} Purpose
 * @property {boolean} keyed Whether to work out the answers that can take long.
 * @property {"alone" | "brief"} [layout] For a challenge: it is alone on a page, or one of many in a key.
 */

export const PAGE_WIDTH = 52;
/** Between rows, and between the things in one. sheet.css has the same. */
export const GAP = 0.8;
/** The rest of a Letter page holds the rule, the task and the longest question. */
export const TALLEST_ROWS = 46;

/** @type {(rows: { height: number }[]) => number} */
export const heightOf = (rows) => rows.reduce((sum, { height }) => sum + height + GAP, 0);

/** @type {<Item>(items: Item[], size: number) => Item[][]} */
export const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );

/** @type {(width: number, content: unknown, kind?: string) => unknown} */
export const box = (width, content, kind = "") =>
  html`<div class=${kind} style="width:${width}em">${content}</div>`;

/** @type {(key: boolean, answer: unknown) => unknown} A line to write on, which the key fills in. */
const blank = (key, answer) => html`<b class="blank">${key ? answer : ""}</b>`;

/** @type {(label: string, answer: unknown, parts?: number[]) => Row} The parts add up to it. */
export const answerRow = (label, answer, parts = []) => ({
  height: 2.2,
  draw: (key) =>
    html`<p class="sheet-answer"><span>${label}</span>${parts.map(
      (part, i) => html`${blank(key, part)} ${i + 1 < parts.length ? "+" : "="} `,
    )}${blank(key, answer)}</p>`,
});
