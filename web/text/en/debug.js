import { html } from "lit-html";
import { WAYS, way } from "../../../src/api/words/grammar-en.js";
import { counted } from "./plural.js";

/** @import { Phrase } from "../shared/format.js" */

export const debug = {
  waysTitle: "Ways to find the bug",
  ways: {
    editor: "Editor",
    "by-hand": "Run it myself",
    "printed-boards": "Paste boards",
    mistakes: "Common mistakes",
  },
  /** @param {unknown} limit */
  moveLimit: (limit) => html`My program makes at most ${limit}`,
  /** @param {number} limit */
  limited: (limit) => `Debug goes up to ${limit} moves.`,
  /** @param {unknown} form */
  reads: (form) => html`My program reads ${form}`,
  forms: {
    four: "4 gears (BOJ 14891)",
    count: "T gears (BOJ 15662)",
    swea: "cases (SWEA 4013)",
  },

  /** @param {number} number */
  test: (number) => `Test ${number}`,
  purposes: {
    catch: "looks for the common mistakes",
    more: "one more, in case the bug is a rare one",
    narrow: "tells the possible mistakes apart",
    confirm: "checks a prediction",
    clue: "looks for a clue",
  },
  testAnswer: "For this test it prints",
  send: "Enter",
  noNumber: "It printed no number",
  notANumber: "Enter the one whole number that your program prints.",
  doneTitle: "That is enough tests",
  doneWithCause: "Fix the program and try the counterexample. Then press Start again.",
  done: {
    tiles: "More answers would add little. Follow the clues, or paste the boards that it prints.",
    gears: "More answers would add little. Follow the clues, or print its teeth and compare them.",
  },

  ownTitle: "An input of my own",
  ownRemark: "if you know one that fails",
  myAnswer: "My program prints",
  rightAnswer: "Right answer",
  otherForm: "This input is in another form than your program reads, so it is not judged.",
  /** @type {(chosen: number, count: number) => string} */
  judged: (chosen, count) => `Judging case #${chosen} of ${count}`,

  answered: "The tests so far",
  /** @type {(got: string | null, expected: string) => string} */
  said: (got, expected) => `printed ${got ?? "no number"}${expected && `, should be ${expected}`}`,
  /** @type {(right: boolean) => string} */
  lookedCloser: (right) => (right ? "step right" : "step wrong"),
  startAgain: "Start again",
  fixedIt: "After a fix, these answers no longer hold.",
  conflict: "One input has two answers. Has your program changed?",
  erased: "The answers are erased.",

  printing: ["1. Add this line", "2. Run it on this", "3. Paste all that it prints"],
  lineRemark: "at the top of your search function, with your own names",
  printLine: "The line that prints a board",
  noBoards: "No board was found in this text. Paste what the line prints, from its start.",
  /** @param {number} count */
  boardsRead: (count) => `${counted(count, "board")} read.`,
  tryProbe: "Try a board that shows more",

  browseRemark: "choose one to see it",
  yourCause: "the cause in your program",

  result: "Result",
  openingTitle: "Find out why it is wrong",
  openingRemark: "Your program stays on your machine. Only what it prints is needed.",
  opening: {
    answers: [
      "Copy the test, and run your program on it.",
      "Enter what it prints. Each answer chooses the next test.",
      "A small counterexample appears here, with what is known about its cause.",
    ],
    boards: [
      "Add one line, so that your search prints every board that it visits.",
      "Paste the boards. Each is checked against the one that it came from.",
      "The first that goes wrong appears here, beside what it should be.",
    ],
  },
  noFaultSeen: "No fault has shown.",
  noWrongAnswer: "No wrong answer so far",
  /** @param {number} count */
  passed: (count) => `It passed ${counted(count, "test")}.`,
  notProof: "That does not prove it right.",
  stillRejected: "If the judge still rejects it",
  passedAdvice:
    "Go on with the tests, look at array sizes, time and memory, or let the command line run many more:",
  /** @param {number} size */
  wrongOnBoard: (size) => `Wrong on a ${size} × ${size} board`,
  /** @type {(gears: number, commands: number) => string} */
  wrongOnGears: (gears, commands) =>
    `Wrong on ${counted(gears, "gear")} and ${counted(commands, "command")}`,
  /** @type {(got: string | null, expected: string | number) => Phrase} */
  prints: (got, expected) =>
    html`<span>It prints <b class="danger">${got ?? "no number"}</b>.</span> <span>The answer is <em>${expected}</em>.</span>`,
  noNumberAdvice:
    "Check that it reads input of this form. If it stops with an error, the message names the line; if it never ends, look at its loops and where the recursion stops.",
  /** @type {(wrong: number, all: number) => string} */
  failedCount: (wrong, all) =>
    all === 1
      ? "This is the only answer here."
      : `${wrong} of its ${all} answers ${wrong === 1 ? "is wrong. Check it for a typo" : "are wrong"}.`,
  seenInBoards: "Seen in the printed boards",
  searchGoesWrong: "Its search goes wrong.",
  answersRight: "Its answers are right so far. Another test may show the fault.",
  noAnswerYet: "None of its answers has been entered.",

  stepTitles: { program: "First wrong step", rule: "Where this mistake goes wrong" },
  inPrintedBoards: "in the boards that your program printed",
  /** @type {(gear: number, turn: number) => string} */
  fromScores: (gear, turn) => `gear ${gear} ${way(turn)}, as your program's scores show`,
  onOtherTest: "This step was seen on another test that your program fails.",
  fromRule: "worked out from its rule",
  /** @type {(move: number, earlier: string) => string} */
  atMove: (move, earlier) => `move ${move}${earlier && `, after ${earlier}`}`,
  /** @type {(index: number, gear: number, turn: number) => string} */
  atCommand: (index, gear, turn) => `command ${index}, gear ${gear} ${way(turn)}`,
  atScore: "the score",
  before: "Before",
  startedFrom: "It starts from",
  atTheEnd: "At the end",
  shouldBe: "Should be",
  got: { program: "Your program", rule: "This mistake" },
  noSuchMove: { expected: "No such move", got: "Not reached" },
  /** @type {(turn: number) => string} */
  turn: (turn) => (turn ? way(turn) : "stays"),
  /** @param {number} points */
  pointsOfGear: (points) => counted(points, "point"),
  /** @type {(gear: number, right: number, faulty: number) => Phrase} */
  turnsWrongly: (gear, right, faulty) =>
    html`<em>Gear ${gear} should ${right ? `turn ${way(right)}` : "stay"}</em>, but with this mistake it ${faulty ? `turns ${way(faulty)}` : "stays"}.`,
  /** @param {import("../../../src/api/types.js").Direction} direction */
  movesWrongly: (direction) =>
    html`With this mistake, <em>moving ${WAYS[direction]}</em> gets the marked cells wrong.`,
  seeInside: "To see the step at which it goes wrong:",

  fix: "Fix",
  compare: "Compare",
  showMe: "Show me",
  cluesTitle: "What the tests showed",
  cluesRemark: "open one to see its runs",
  /** @param {number} count */
  foretold: (count) => `This mistake predicted ${counted(count, "more wrong answer")} exactly.`,
  exceptSingleCell: "It does not explain the answer on a 1 × 1 board.",
  noneFits: "No common mistake gives these answers.",
  /** @param {number} count */
  stillPossible: (count) => `Still possible: ${counted(count, "common mistake")}`,
  possibleRemark: "These fit the answers so far, but so may a bug that is not listed.",

  rightWayTitle: "How the right answer comes about",
  rightWayRemark: "compare it with your own steps",
  asText: "The same as text",
  topTeeth: "At 12 o'clock",
  points: "Points",

  captions: {
    start: {
      "by-hand": "Run your program on the test, and enter what it prints.",
      "printed-boards": "Have your program print its boards, and paste them.",
      mistakes: "Choose a mistake to see it beside the right rule.",
    },
    mendInput: "The input cannot be read yet, so your answer to it is not used.",
    stopped: "Your answer has not been judged. Let the search go on, or use a smaller input.",
    purposes: {
      catch: "Right so far. The next test looks for other common mistakes.",
      more: "No common mistake has shown. You can go on with more tests.",
      narrow: "Your program is wrong. The next test narrows down why.",
      confirm: "No cause is certain yet. The next test checks a prediction.",
      clue: "Your program is wrong. The next test looks for a clue to where.",
    },
    noNumber:
      "Your program gives no answer to this input. Mend that first, or go on with the tests.",
    unexplained: "Your program is wrong, but its answers do not show why.",
    passed: "Your program has passed these tests. That does not prove it right.",
  },
};
