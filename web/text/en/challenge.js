import { html } from "lit-html";
import { WAYS, way } from "../../../src/api/words/grammar-en.js";
import { number } from "../shared/format.js";
import { counted } from "./plural.js";

/** @import { Direction } from "../../../src/api/types.js" */
/** @import { Phrase } from "../shared/format.js" */

/** @typedef {Record<"tiles" | "gears", (count: number) => Phrase>} Counting */

export const challenge = {
  origins: {
    link: "A challenge for you",
    today: "Today's challenge",
    new: "A new challenge",
    own: "Your own challenge",
  },
  /** @type {Counting} */
  left: {
    tiles: (count) => html`<b>${counted(count, "move")}</b> left`,
    gears: (count) => html`<b>${counted(count, "turn")}</b> left`,
  },
  takeBack: "Undo one step",
  rules: {
    tiles: "Merge equal tiles. No new tile appears.",
    gears:
      "S on top scores 1, 2, 4, 8 from the left. Where touching poles differ (≠), the neighbour turns the other way.",
    counted:
      "Each gear with S on top counts. Where touching poles differ (≠), the neighbour turns the other way.",
  },
  judgesRules:
    "Any sequence that does so wins. Below is the original problem, whose moves are the same.",
  swipeGears: "Press a button, or swipe a gear right or left.",
  keyGears: "Keys: ← → choose a gear, ↑ turns it clockwise, ↓ anticlockwise.",
  /** @type {(gear: number, turn: number) => string} */
  turn: (gear, turn) => `Turn gear ${gear} ${way(turn)}`,
  /** @type {Record<"gears" | "counted", (answer: Phrase) => Phrase>} */
  now: {
    gears: (answer) => html`Score ${answer}`,
    counted: (answer) => html`S on top: ${answer}`,
  },

  /** @type {Record<"tiles" | "gears" | "counted", (reached: number, goal: number) => string>} */
  lost: {
    tiles: (reached, goal) =>
      `${2 * reached === goal ? "So close!" : "Not yet."} You got to ${reached}`,
    gears: (reached) => `Not yet. You scored ${reached}`,
    counted: (reached) => `Not yet. You got ${reached} S on top`,
  },
  /** @type {Counting} */
  nth: { tiles: (move) => `Move ${move}`, gears: (move) => `Turn ${move}` },
  /** @type {(nth: Phrase) => Phrase} */
  slipped: (nth) => html`<b class="danger">${nth}</b> let the goal slip away.`,
  /** @type {(nth: Phrase) => Phrase} */
  fine: (nth) => html`<em>${nth}</em> kept the goal in reach.`,
  /** @type {(nth: Phrase) => Phrase} */
  late: (nth) => html`<b>${nth}</b> came too late to help.`,
  before: { tiles: "The board just before it.", gears: "The gears just before it." },
  fineUntilHere: "So far, so good.",
  looking: "Looking for where it slipped away",
  cannotTell: "I cannot tell where the goal slipped away.",
  impossible: "No sequence reaches this goal within the limit.",
  hint: "Hint",
  moreHint: "More",
  gather: "Bring the tiles marked ◆ together.",
  /** @type {(move: number, direction: Direction) => string} */
  tryMove: (move, direction) => `On move ${move}, slide ${WAYS[direction]}.`,
  /** @type {(move: number, gear: number) => string} */
  whichGear: (move, gear) => `On turn ${move}, try gear ${gear}.`,
  /** @type {(move: number, gear: number, turn: number) => string} */
  tryTurn: (move, gear, turn) => `On turn ${move}, try gear ${gear} ${way(turn)}.`,
  retry: "Try again",

  /** @type {Record<"tiles" | "gears", (goal: Phrase, count: number) => Phrase>} */
  won: {
    tiles: (goal, count) => html`Solved! ${goal} in ${counted(count, "move")}`,
    gears: (goal, count) => html`Solved! ${goal} in ${counted(count, "turn")}`,
  },
  shortest: "No solution is shorter.",
  /** @param {number} fewest */
  shorter: (fewest) => `It can also be done in ${fewest}.`,
  /** @type {(gear: number, turn: number, chips: number) => string} Five must fit a phone. */
  gearChip: (gear) => `Gear ${gear}`,
  again: "Play again",
  myMoves: "My moves",
  myMovesRemark: "choose one to see that step",

  sendRemark: "Can a friend do it? The link has no answer in it.",
  send: "Send this challenge",
  sendShort: "Send",
  /** @param {string} aim */
  dare: (aim) => `${aim}. Can you do it?`,
  see: { solve: "See a solution", learn: "Learn how" },
  level: "Level",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  next: "Next one",
  /** @param {string} level */
  newOne: (level) => `New challenge: ${level}`,
  otherPuzzle: { tiles: "A 2048 challenge", gears: "A gears challenge" },
  leave: "Exit to Solve",

  goal: "Goal",
  tryIt: "Try it",
  linkIntro: "The link opens the challenge, without the solution.",
  seekingGoals: "Looking for goals",
  noGoal: {
    tiles: "No larger tile was found within the move limit, so there is no goal to set.",
    gears: "No command changes the answer, so there is no goal to set.",
  },
  /** @type {Record<"tiles" | "gears", string>} */
  onPaper: {
    tiles: "Write each move as an arrow.",
    gears: "Write each command, and the teeth after it.",
  },
};

export const homework = {
  name: "Homework",
  offer: "Homework for a class…",
  count: "Students",
  seed: "Seed",
  /** @type {(field: string, lowest: number, highest: number) => string} */
  outOfRange: (field, lowest, highest) =>
    `${field}: enter a whole number from ${lowest} to ${number(highest)}.`,
  making: "Making the puzzles",
  linksTab: "Links and key",
  links: "A link for each student",
  codes: "A code for each student, to paste into Input",
  key: "The key, for you",
  showKey: "Show the key",
  sameAgain:
    "Each student gets a different puzzle that needs the same number of moves. The same level and seed give the same puzzles again.",
  saveText: "Save the key as text",
  saveCsv: "Save as CSV",
  /** @type {(level: string, seed: string) => string} */
  keyTitle: (level, seed) => `Homework · ${level} · seed ${seed}`,
};
