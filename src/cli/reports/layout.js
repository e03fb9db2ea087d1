// Lays text out in a terminal, where a Korean letter takes two columns.

import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "../terminal/output.js";

const WIDEST_PARAGRAPH = 100;
const NARROWEST_PARAGRAPH = 24;
const SHOWN_LINES = 10;
const SHOWN_COLUMNS = 200;

/** Only a terminal has a width. In a file or a pipe, a sentence stays on one line. */
export const terminalWidth = () => process.stdout.columns || undefined;

/** The width for what is drawn, which cannot be left to wrap by itself. */
export const drawingWidth = () => terminalWidth() ?? 80;

/** @param {string[]} lines */
export const widthOf = (lines) => Math.max(0, ...lines.map((line) => stringWidth(line)));

/** @type {(text: string, width: number) => string} */
export const padded = (text, width) => text + " ".repeat(Math.max(0, width - stringWidth(text)));

/**
 * @param {string} text
 * @param {string} [lead] Goes before the first line, and as much space before the others.
 */
export function paragraph(text, lead = "") {
  const indent = stringWidth(lead);
  const width = terminalWidth();
  const room = width && Math.max(Math.min(width, WIDEST_PARAGRAPH) - indent, NARROWEST_PARAGRAPH);
  const lines = room ? wrapAnsi(printable(text), room).split("\n") : [text];
  return lines.map((line, index) => (index === 0 ? lead : " ".repeat(indent)) + line);
}

/** @param {string[]} lines */
export const indented = (lines) => lines.map((line) => line && `  ${line}`);

/**
 * Joins the parts that have any lines, with an empty line between them.
 * @param {string[][]} parts
 */
export const spaced = (parts) =>
  parts.filter((part) => part.length > 0).flatMap((part, index) => (index ? ["", ...part] : part));

/**
 * Sets blocks of lines side by side, and starts a new row of them where the width runs out.
 * @param {string[][]} blocks
 * @param {number} room
 * @param {number} gap
 */
export function sideBySide(blocks, room, gap) {
  /** @type {string[][]} */
  const rows = [];
  for (const block of blocks) {
    const row = rows.at(-1) ?? [];
    const left = widthOf(row);
    if (rows.length === 0 || left + gap + widthOf(block) > room) {
      rows.push([...block]);
      continue;
    }
    for (const [index, line] of block.entries()) {
      row[index] = (padded(row[index] ?? "", left + gap) + line).trimEnd();
    }
  }
  return spaced(rows);
}

/** @param {string} text */
export const linesOf = (text) => (text.trim() === "" ? [] : text.trimEnd().split(/\r?\n/));

/** @param {string} input */
export const oneLine = (input) => linesOf(input).join(" / ");

/** @param {string} line */
export const clipped = (line) =>
  line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}…` : line;

/** @type {(text: string, count?: number) => string[]} */
export const head = (text, count = SHOWN_LINES) => linesOf(text).slice(0, count).map(clipped);

/** @param {string} text */
export const tail = (text) => linesOf(text).slice(-SHOWN_LINES).map(clipped);

/** @type {(title: string, lines: string[]) => string[]} */
export const quoted = (title, lines) =>
  lines.length === 0
    ? []
    : [...paragraph(title), ...lines.map((line) => `  ${line.replace(/\t/g, "  ")}`)];

export const COMPILER_LINES = 20;
