import { WAYS, way } from "../../../src/api/words/grammar-en.js";
import { number } from "../shared/format.js";
import { counted } from "./plural.js";

export const print = {
  name: "Print",
  parts: "Sheets",
  both: "Both",
  worksheet: "Worksheet",
  key: "Key",
  paper: "Paper",
  preview: "Preview",
  /** @type {(exercises: number, pages: number) => string} */
  count: (exercises, pages) => `${counted(exercises, "exercise")} on ${counted(pages, "page")}`,
  /** @param {number} pages */
  morePages: (pages) => `and ${counted(pages, "more page")}`,
  /** @param {number} count */
  unsettled: (count) => `Answers not yet proven: ${number(count)}. The key marks them.`,
  /** @param {number} count */
  tooLargeCount: (count) => `Puzzles too large for paper: ${number(count)}.`,
  noQr: "The link is too long for a QR code on paper.",

  student: ["Class", "No.", "Name"],
  forTeacher: "For the teacher. The answers are in bold.",
  scan: "Try it\non screen",
  rules: {
    tiles:
      "Tiles slide as far as they go. Equal pairs merge once, from the wall. No new tile appears.",
    gears:
      "A neighbour turns the other way if the touching poles differed before the turn. Teeth are written clockwise from 12 o'clock: 0 is N and 1 is S.",
  },
  /** @param {number} exercise */
  same: (exercise) => `See exercise ${exercise}.`,
  /** @param {string} size */
  tooLarge: (size) => `Too large for paper (${size}). Use the puzzle on screen.`,
  /** @param {number} answer */
  whyWrong: (answer) => `A wrong program answers ${answer}. What might it do wrong?`,
  noAnswer: "This answer has not been worked out to the end.",

  /** @type {(direction: import("../../../src/api/types.js").Direction, arrow: string) => string} */
  move: (direction, arrow) => `Move ${WAYS[direction]} (${arrow}) once.`,
  writeBoard: "Write the result.",
  countMerges: "How many pairs merge?",
  merges: "Pairs",
  /** @param {number} limit */
  search: (limit) =>
    limit
      ? `Make the largest tile in at most ${counted(limit, "move")}. Write each move as an arrow.`
      : "Find the largest tile, without a move.",
  /** @param {number} limit */
  guessCalls: (limit) =>
    `Guess the calls for ${counted(limit, "move")} with each cut alone. Then check on screen.`,
  oneWay: "One shortest way is shown.",
  /** @param {string} arrows */
  firstMoves: (arrows) => `The first move must be ${arrows}.`,
  or: " or ",

  run: "Carry out the commands in order, and write each gear's teeth.",
  findAnswer: "Carry out the commands in order, and find the answer.",
  /** @type {(gears: number, commands: number) => string} */
  gearsSize: (gears, commands) => `${counted(gears, "gear")}, ${counted(commands, "command")}`,
  /** @type {(gear: number, turn: number) => string} */
  command: (gear, turn) =>
    `Turn gear ${gear} ${way(turn)}. Circle how each gear turns, and write its teeth.`,
  groups: "For a gear's group, write the leftmost gear in it.",
  rows: "The gears form one row.",
  group: "Group",
  turn: "Turn",
  end: "After",
  /** @param {number} command */
  afterCommand: (command) => `After ${command}`,
  /** @param {number} command */
  commandBox: (command) => `Command ${command}`,
  oneList: "One shortest list is shown; others may reach the goal too.",
  points: "S (1) at 12 o'clock scores 1, 2, 4, 8",
};
