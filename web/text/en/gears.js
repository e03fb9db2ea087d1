import { html } from "lit-html";
import { way } from "../../../src/api/words/grammar-en.js";
import { both, number } from "../shared/format.js";
import { counted } from "./plural.js";
import { shell } from "./shell.js";

/** @import { Phrase } from "../shared/format.js" */

export const gears = {
  name: shell.gears,
  title: "Magnetic gears",
  statement: {
    rules: [
      "Four gears stand in a row, numbered from 1 at the left. Each has 8 teeth, and each tooth is an N or an S pole. A gear's tooth at 3 o'clock touches the next gear's at 9 o'clock.",
      "A command turns one gear by one tooth. The commands are carried out in order.",
      "A neighbour turns one tooth the other way if the touching poles differed before anything moved in that command. That goes on outwards until an equal pair.",
      "At the end, gears 1 to 4 score 1, 2, 4 and 8 if they have S at 12 o'clock, and otherwise 0. What is the total?",
    ],
    input:
      "Four lines give the gears, each as 8 digits without spaces, clockwise from 12 o'clock: 0 is N and 1 is S. The next line has K. Each of the next K lines has a gear's number and a direction: 1 is clockwise, -1 anticlockwise.",
    output: "Print the total score.",
    limits: "1 ≤ K ≤ 100.",
    judges: [
      "Baekjoon (BOJ) 14891 is this problem.",
      "BOJ 15662 starts with the number of gears, T (1 ≤ T, K ≤ 1,000). Print how many end with S at 12 o'clock.",
      "SWEA 4013 starts with the number of cases. Each has K, four gears with spaces between the digits, and K commands (1 ≤ K ≤ 20). Print “#case score” for each, from #1.",
    ],
  },
  /** @type {(teeth: string, sum: string) => string} */
  sampleWhy: (teeth, sum) => `The gears end as ${teeth}, which scores ${sum}.`,

  size: "Number of gears",
  /** @param {number} count */
  count: (count) => counted(count, "gear"),
  scoredChoice: "4 gears, scored 1, 2, 4, 8",
  /** @param {number} count */
  countedChoice: (count) => `${counted(count, "gear")}, S poles counted`,
  clearCommands: "Clear the commands",
  examples: {
    threeCommands: "Three commands",
    allTurn: "All four turn",
    neverReached: "Different, but never reached",
    compareFirst: "Compare before turning",
    twelve: "12 gears",
    thousand: "1,000 gears",
  },

  /** @param {string} pole */
  pole: (pole) => `${pole} pole`,
  /** @param {number} hour */
  clock: (hour) => (hour % 1 ? `${Math.floor(hour)}:30` : `${hour} o'clock`),
  /** @param {number} hour */
  shortClock: (hour) => `${hour}:00`,
  /** @type {(gear: number, poles: string) => string} */
  gear: (gear, poles) => `Gear ${gear}: ${poles}`,
  /** @type {(gear: number, time: string, pole: string) => string} */
  tooth: (gear, time, pole) => `${pole} at ${time} on gear ${gear}`,
  /** @param {number} gear */
  teethOf: (gear) => `Teeth of gear ${gear}`,
  contacts: {
    differs: "Different poles",
    passes: "Different poles: the turn passes",
    unreached: "Different poles, but the turn never gets here",
    stops: "Equal poles: a turn stops here",
  },
  contactKey: { passes: "passes the turn", unreached: "not reached", stops: "stops it" },

  start: "Start",
  /** @param {number} done */
  after: (done) => `After command ${number(done)}`,
  clickToEdit: "click a tooth to flip it, or an arrow to add a command",
  tapToEdit: "tap a gear to edit it",
  rewindToEdit: "choose a gear to go back and edit",
  /** @type {(gear: number, turn: number) => string} */
  add: (gear, turn) => `Add a command: gear ${gear} ${way(turn)}`,
  /** @param {number} turn */
  addShort: (turn) => `Add ${way(turn)}`,

  commands: "Commands",
  commandsRemark: "choose one to edit or move it",
  noCommands: "No commands yet. Turn a gear to add one.",
  /** @type {(gear: number, turn: number) => string} */
  command: (gear, turn) => `${gear} ${way(turn)}`,
  /** @param {number} index */
  editCommand: (index) => `Edit command ${index}`,
  gearNumber: "Gear number",
  reverse: "Reverse",
  moveEarlier: "Move earlier",
  moveLater: "Move later",
  deleteCommand: "Delete the command",

  scoreTitle: "The score",
  countTitle: "Gears with S on top",
  /** @param {number} count */
  afterAll: (count) => `after ${counted(count, "command")}`,
  result: "Result",
  resultRemark: "S at 12 o'clock earns the points",
  otherScores: "Other scores",
  /** @param {number} count */
  reachable: (count) => (count === 16 ? "all 16 can be reached" : `${count} of 16 can be reached`),
  otherScoresRemark:
    "A shortest command list from the starting gears to each score. Choose one to use it.",
  unreachable: "cannot be reached",
  noCommandNeeded: "no command needed",
  picture: "Text picture",
  pictureRemark: "Print your own gears like this to compare them.",
  /** @type {(done: number, total: number) => Phrase} */
  counter: (done, total) => html`<b>${number(done)}</b> of ${counted(total, "command")} done`,

  captions: {
    both,
    /** @type {(index: number, gear: number, turn: number) => Phrase} */
    command: (index, gear, turn) =>
      html`Command ${number(index)} turns <em>gear ${gear} ${way(turn)}</em>.`,
    /** @type {(index: number, gear: number, turn: number) => Phrase} */
    added: (index, gear, turn) =>
      html`Added command ${number(index)}: <em>gear ${gear} ${way(turn)}</em>. The result includes it.`,
    alone: "It only touches equal poles, so it turns alone.",
    /** @param {number} gear */
    withOne: (gear) => `Gear ${gear} touches it with a different pole, so it turns the other way.`,
    /** @type {(first: number, last: number) => string} */
    withMany: (first, last) => `Gears ${first} to ${last} all turn, each against its neighbour.`,
    whichTurn: "Which other gears will turn?",
    endHidden: "No commands are left. What is the answer?",
    /** @type {(sum: string, score: number, commands: number) => Phrase} */
    endScored: (sum, score, commands) =>
      html`After ${counted(commands, "command")}, the teeth at 12 o'clock score ${sum} = <em>${score}</em>.`,
    /** @type {(count: number, commands: number) => Phrase} */
    endCounted: (count, commands) =>
      html`After ${counted(commands, "command")}, <em>${counted(count, "gear has", "gears have")}</em> S at 12 o'clock.`,
  },
};
