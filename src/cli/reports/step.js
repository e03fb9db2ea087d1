// Draws the first wrong step: before, should be, and the program's. Brackets mark what differs.

import { describeWrongCommand } from "../../api/words/clues.js";
import { describeSeen } from "../../api/words/printed.js";
import { language, words } from "../words/index.js";
import { drawingWidth, indented, paragraph, sideBySide, spaced } from "./layout.js";

/** @import { WrongCommand } from "../../api/clues.js" */
/** @import { Engine } from "../../api/engine.js" */
/** @import { Seen } from "../../api/printed.js" */

const GEAR_COLUMNS = 6; // of each gear in the engine's picture
const EMPTY_CELL = ".";

/** @type {(text: string, differs: boolean) => string} */
const marked = (text, differs) => (differs ? `[${text}]` : ` ${text} `);

/** @type {(blocks: string[][], gap: number) => string[]} */
const drawn = (blocks, gap) => indented(sideBySide(blocks, drawingWidth() - 2, gap));

/**
 * Each board with its label, and with a test for the cells to mark.
 * @param {Seen} seen
 * @returns {[string, number[][] | undefined, ((row: number, column: number) => boolean)?][]}
 */
function boardsOf({ step, missed, before, started, got, tile }) {
  const { report } = words;
  /** @type {(a?: number[][], b?: number[][]) => (row: number, column: number) => boolean} */
  const differing = (a, b) => (row, column) => a?.[row][column] !== b?.[row][column];
  const move = step ?? missed;
  const wrong = step && differing(step.expected, step.got);
  return [
    [report.before, move?.before ?? before],
    [report.startedFrom, started, differing(started, before)],
    [move ? report.shouldBe[move.direction] : "", move?.expected, wrong],
    [report.yours, step?.got ?? got, wrong ?? ((row, column) => got?.[row][column] === tile)],
  ];
}

/** @param {Seen} seen */
export function seenAsLines(seen) {
  const { title, detail } = describeSeen(seen, language);
  const boards = boardsOf(seen);
  const digits = Math.max(
    ...boards.flatMap(([, rows = []]) => rows.flat().map((n) => `${n}`.length)),
  );
  const blocks = boards.flatMap(([label, rows, isMarked]) => {
    const lines = rows?.map((cells, row) =>
      cells
        .map((cell, column) => marked(`${cell || EMPTY_CELL}`, isMarked?.(row, column) ?? false))
        .map((cell) => cell.padStart(digits + 2))
        .join(""),
    );
    return lines ? [[` ${label}`, ...lines]] : [];
  });
  const heading = seen.faulty ? words.report.wrongStep : words.report.printedBoards;
  return spaced([[...paragraph(heading(title)), ...paragraph(detail, "  ")], drawn(blocks, 4)]);
}

/** @type {(wrongCommand: WrongCommand, engine: Engine) => string[]} */
export function wrongCommandAsLines(wrongCommand, engine) {
  const { code, command, expected, got } = wrongCommand;
  const { report } = words;
  const picture = engine.call("gearsRun", code, 0)?.picture.trimEnd().split("\n") ?? [];
  const middle = picture.length >> 1;
  const labels = picture.map((_, row) => (row === middle ? report.before : ""));
  const gears = expected.map((turn, index) => [
    ` ${report.gear(index + 1)}`,
    ...picture.map((line) => ` ${line.slice(index * GEAR_COLUMNS, (index + 1) * GEAR_COLUMNS)}`),
    "",
    ...[turn, got[index]].map((each) => marked(report.turns[each + 1], turn !== got[index])),
  ]);
  return spaced([
    [
      ...paragraph(report.wrongStep(report.command(command.join(" ")))),
      ...paragraph(describeWrongCommand(wrongCommand, language), "  "),
    ],
    drawn([["", ...labels, "", report.shouldTurn, report.yours], ...gears], 1),
  ]);
}
