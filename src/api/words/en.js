// The reader's sentences in English, and the shape that every language fills.
import { some } from "./grammar-en.js";

/** @import { ErrorCode, Form, NoteCode, ReadError } from "../reading.js" */
/** @import { BeyondJudge, LinkFault, Puzzle } from "../types.js" */

/**
 * @typedef {object} Words
 * @property {(line: number) => string} line
 * @property {Record<ErrorCode, (error: ReadError) => string>} errors
 * @property {string} unreadable
 * @property {Record<Puzzle, string>} otherPuzzle
 * @property {Record<NoteCode, (number: number, line: number) => string>} notes
 * @property {Record<Form, string>} forms
 * @property {(form: string, cases: number) => string} readAs
 * @property {Record<BeyondJudge, string>} beyondJudge
 * @property {Record<LinkFault, string>} linkFaults
 */

const linkFaults = {
  damaged: "This link or puzzle code was cut short or altered. Copy all of it again.",
  newer: "This link or puzzle code comes from a newer version. Open it in the latest one.",
};

/** @type {Words["errors"]} */
const errors = {
  empty: () => "The input is empty.",
  "no-data": (e) => `“${e.text}” was read as a title, and no puzzle follows it.`,
  brackets: (e) => `The brackets at “${e.text}” do not pair up, or nest too deep.`,
  answer: (e) => `“${e.text}” is not an answer. Expected one whole number.`,
  "answer-case": (e) => `The answer “${e.text}” has no case of its own above it.`,
  "answer-count": (e) =>
    `The output starting at “${e.text}” has ${some(e.found, "answer")} for ${some(e.expected, "case")}.`,
  "ambiguous-output": (e) =>
    `“${e.text}” could be an answer or the start of the next case. Write the answer after “=>”.`,
  "text-limit": (e) => `The text is longer than the limit of ${e.expected / 2 ** 20} MiB.`,
  "note-limit": (e) => `“${e.text}” goes past the limit of ${e.expected} lines of notes.`,
  "case-limit": (e) => `“${e.text}” goes past the limit of ${e.expected} cases.`,
  "case-count": (e) =>
    `“${e.text}” announces ${some(e.expected, "case")}, but the text has ${e.found}.`,
  leftover: (e) => `“${e.text}” follows a complete case but does not start another like it.`,
  typo: (e) =>
    `“${e.text}” stands inside a case, but is not one of its values. Mend it, or move it out.`,
  "ambiguous-one": () =>
    "“1” could be a case count or the size of a 1×1 board. Delete it if it is a count; otherwise give the next board its own size line.",
  size: (e) => `“${e.text}” is not a board size. Expected a number from 1 to ${e.expected}.`,
  "size-limit": (e) =>
    `“${e.text}” has ${e.found} values, past the board size limit of ${e.expected}.`,
  "row-length": (e) =>
    `“${e.text}” has ${some(e.found, "value")}; expected ${e.expected}. Write 0 for an empty cell.`,
  "rows-missing": (e) =>
    `The board starting at “${e.text}” needs ${some(e.expected, "row")} but has ${e.found}.`,
  "row-extra": (e) =>
    `“${e.text}” is a row too many for a ${e.expected}×${e.expected} board. Start another board with its size or a blank line.`,
  "empty-rows": (e) =>
    `The empty rows around the table at “${e.text}” may or may not belong to the board. Put the size above it.`,
  "tile-text": (e) => `“${e.text}” is not a plain number. Expected 0 or a tile: 2, 4, 8, …`,
  tile: (e) => `“${e.text}” is not a tile. Expected 0 or a power of two: 2, 4, 8, …`,
  "tile-sum": (e) => `“${e.text}” takes the sum of the tiles past the limit of ${e.expected}.`,
  "gear-count": (e) =>
    `“${e.text}” is not a gear count. Expected a number from 1 to ${e.expected}.`,
  "gears-mismatch": (e) =>
    `“${e.text}” announces ${some(e.expected, "gear")}, but the case has ${e.found}.`,
  "gears-four": (e) =>
    `Expected 4 gears from “${e.text}” on, but found ${e.found}. Any other number of gears needs its count in front.`,
  "gear-teeth": (e) =>
    `“${e.text}” has ${some(e.found, "tooth", "teeth")}; a gear has ${e.expected}.${
      e.found < e.expected ? " A spreadsheet may have dropped leading zeros." : ""
    }`,
  "gear-pole": (e) => `“${e.text}” is not a gear. Expected 8 teeth, each 0 (N) or 1 (S).`,
  "command-count": (e) =>
    `“${e.text}” is not a command count. Expected a number from 0 to ${e.expected}.`,
  "command-limit": (e) => `“${e.text}” goes past the limit of ${e.expected} commands.`,
  "commands-missing": (e) =>
    `“${e.text}” announces ${some(e.expected, "command")}, but the case has ${e.found}.`,
  "command-extra": (e) => `“${e.text}” is a command too many: the count says ${e.expected}.`,
  command: (e) => `“${e.text}” is not a command. Expected a gear and a direction, like “3 -1”.`,
  "command-gear": (e) => `There is no gear “${e.text}”. Gears count from 1 to ${e.expected}.`,
  "command-direction": (e) =>
    `“${e.text}” is not a direction. Expected 1 (clockwise) or -1 (anticlockwise).`,
  "link-damaged": () => linkFaults.damaged,
  "link-newer": () => linkFaults.newer,
  "link-extra": (e) =>
    `“${e.text}” is a second puzzle beside a link or puzzle code. Keep only one.`,
  "other-puzzle": (e) => `“${e.text}” belongs to the other puzzle.`,
};

/** @type {Words["notes"]} */
const notes = {
  "case-count": (count, line) => `The ${count} on line ${line} was read as the number of cases.`,
  "no-size": (size, line) =>
    `The board on line ${line} has no size line, so its rows were read as ${size}×${size}.`,
  "no-command-count": (count, line) =>
    `The case on line ${line} has no command count; it was read with ${some(count, "command")}.`,
  "leading-four": (_, line) =>
    `The 4 on line ${line} was read as a gear count (BOJ 15662), so the answer counts S poles. Delete it for the 1, 2, 4, 8 score.`,
  "leading-k": (count, line) =>
    `The ${count} on line ${line} was read as the number of commands, as in SWEA's form.`,
  "zeros-are-board": () => "These zeros were read as an empty board, though they could be gears.",
  "one-line": (_, line) => `Line ${line} was read as a case written on one line.`,
  "table-size": (size, line) =>
    `The ${size} alone in the table row on line ${line} was read as the board’s size.`,
  "empty-columns": (size, line) =>
    `The table on line ${line} has ${size} rows, so the empty columns at its right were left out.`,
  "empty-cells": (_, line) => `Empty cells were read as 0, first on line ${line}.`,
  "mixed-forms": (_, line) =>
    `The case on line ${line} differs in form from the first: with a gear count the answer counts S poles, and without one it is a score.`,
  "bare-answer": (answer, line) =>
    `The ${answer} on line ${line} was read as the stated answer of the case above it.`,
  "unreadable-answer": (answer, line) =>
    `The ${answer} on line ${line} follows a label that cannot be read, and was taken as the stated answer. Save the file as UTF-8 to keep its words.`,
  titles: (count, line) =>
    count === 1
      ? `Line ${line} was skipped as a title or comment.`
      : `${count} lines were skipped as titles or comments, starting with line ${line}.`,
  "around-link": (_, line) =>
    `The words around the link or puzzle code on line ${line} were skipped.`,
};

/** @type {Words} */
export const en = {
  line: (line) => `Line ${line}: `,
  errors,
  unreadable: "If this is a file in another encoding, save it as UTF-8.",
  otherPuzzle: {
    tiles: "The input reads as a 2048 board.",
    gears: "The input reads as a gears puzzle.",
  },
  notes,
  forms: {
    board: "a 2048 board",
    four: "four gears (BOJ 14891)",
    counted: "gears with a gear count (BOJ 15662)",
    swea: "SWEA 4013 input",
    code: "a puzzle code",
    link: "a share link",
  },
  readAs: (form, cases) =>
    cases === 1 ? `Read as ${form}.` : `Read ${cases} cases, each as ${form}.`,
  beyondJudge: {
    size: "This board is larger than the judge’s 20×20.",
    tile: "This board has a tile above the judge’s 1024.",
    empty: "This board is empty; the judge’s always have a tile.",
    gears: "There are more gears than the judge’s 1,000.",
    commands: "There are more commands than the judge’s 100 (1,000 with a gear count).",
  },
  linkFaults,
};
