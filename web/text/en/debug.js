import { html } from "lit-html";
import { way } from "./gears.js";
import { WAYS } from "./learn.js";
import { counted } from "./plural.js";

/** @import { Command, Direction } from "../../../src/api/types.js" */
/** @import { Phrase } from "../shared/format.js" */

/** @param {number} turn */
const motion = (turn) => (turn ? `turn ${way(turn)}` : "stay");

export const debug = {
  ownTitle: "I have an input that fails",
  myAnswer: "My program prints",
  rightAnswer: "Right answer",
  notANumber: "Enter the one whole number that your program prints.",
  /** @param {unknown} limit */
  moveLimit: (limit) => html`My program makes at most ${limit}`,
  scored: "My program reads four gears and prints the score.",
  counted: "My program reads a gear count and counts S poles.",

  tests: "Tests",
  packTitle: "I only know that it is wrong",
  nextTitle: "Try the next test",
  narrowTitle: "Narrow it down",
  /** @param {number} number */
  test: (number) => `Test ${number}`,
  /** @param {number} number */
  runThis: (number) => `Test ${number}: run your program on this input.`,
  copyTest: "Copy the input",
  testAnswer: "For this test it prints",
  send: "Enter",
  /** @param {Direction} direction */
  whichBoard: (direction) => `Print the board after one move ${WAYS[direction]}. Which is yours?`,
  whichTeeth: "Print the teeth at the end. Which are yours?",
  askCloser: { tiles: "Compare one move instead", gears: "Compare the teeth instead" },
  askAnswer: "Enter an answer instead",
  somethingElse: "None of these",
  /** @type {(got: string, expected: string) => string} */
  said: (got, expected) => (expected ? `printed ${got}, should be ${expected}` : `printed ${got}`),
  lookedCloser: "looked inside",
  /** @param {number} count */
  counter: (count) => `${counted(count, "test")} answered`,
  passedTitle: "It passed these tests",
  passedAdvice:
    "None of the known mistakes shows. Look at array sizes, time and memory next, or let the command line run many more tests:",
  noneFitsTitle: "No known mistake fits",
  asText: "The same boards as text",
  rightWayTitle: "The right way",
  rightWayRemark:
    "This is the input that failed, worked out. Print your own steps and compare them.",

  consistentWith: "Consistent with",
  ruledOut: "Ruled out",
  known: "Known mistakes",
  browseRemark: "choose one to see it",
  showMe: "Show me",
  backToTests: "Back to the tests",
  variant: "Variant",
  /** @param {string[]} directions */
  order: (directions) => `trying ${directions.join(", ").toLowerCase()}`,
  /** @param {string[]} directions */
  orderWithOneCopy: (directions) => `one copy for ${directions.join(", ").toLowerCase()}`,
  counterexample: "Counterexample",
  /** @type {(right: number, faulty: number) => string} */
  exampleRemark: (right, faulty) =>
    `The right answer is ${right}. A program with this mistake prints ${faulty}.`,
  rightRule: "The right rule",
  faultyRule: "With the mistake",
  answers: "answer",
  noMove: "no move",
  fix: "The usual fix",
  cannotShow: "None of the small tests shows this mistake at this move limit.",

  captions: {
    start: "Enter what your program prints, for your own input or for the test.",
    mendInput: "The input cannot be read yet, so your answer to it is not used.",
    rightSoFar: "That is right so far. Run the next test and enter what it prints.",
    /** @param {number} count */
    passed: (count) =>
      `Your program passed ${count > 1 ? `these ${count} tests` : "this test"}. That does not prove it right.`,
    noneFits: "Your program is wrong, but no known mistake gives these answers.",
    /** @param {string} name */
    oneFits: (name) => html`Your answers are consistent with one known mistake: <em>${name}</em>.`,
    /** @param {number} count */
    severalFit: (count) =>
      html`<em>${count} mistakes</em> would print this. The next test tells them apart best.`,
    /** @param {number} count */
    inseparable: (count) =>
      html`<em>${count} mistakes</em> would print this, and no small test tells them apart.`,

    sameStart: "Both rules start from the same input.",
    /** @param {number} step */
    agreeOnMove: (step) => `After move ${step}, both rules still have the same board.`,
    /** @param {number} step */
    agreeOnCommand: (step) => `After command ${step}, both rules still have the same teeth.`,
    /** @type {(right: number, faulty: number) => Phrase} */
    apart: (right, faulty) =>
      html`The two have parted. The right answer is <em>${right}</em>; the mistake gives ${faulty}.`,
    /** @type {(right: number, faulty: number) => Phrase} */
    readsDiffer: (right, faulty) =>
      html`The board has <em>${right}</em> on it, but the faulty program never reads it and prints ${faulty}.`,
    /** @type {(step: number, move: Direction) => Phrase} */
    neverMoves: (step, move) =>
      html`Going <em>${WAYS[move]}</em> at move ${step} leads to the answer, but the faulty program never tries it.`,
    /** @type {(step: number, move: Direction) => Phrase} */
    extraMove: (step, move) =>
      html`The moves are used up, but the faulty program <em>makes move ${step}</em>, ${WAYS[move]}.`,
    /** @type {(step: number, right: Direction, faulty: Direction) => Phrase} */
    otherMove: (step, right, faulty) =>
      html`At move ${step} the faulty program goes ${WAYS[faulty]} and misses the answer; <em>${WAYS[right]}</em> reaches it.`,
    /** @type {(step: number, move: Direction) => Phrase} */
    sharedBoard: (step, move) =>
      html`When move ${step} tries ${WAYS[move]}, <em>earlier branches have already moved</em> the shared board.`,
    /** @type {(step: number, move: Direction) => Phrase} */
    boardsPart: (step, move) =>
      html`They part at <em>move ${step}, ${WAYS[move]}</em>: the marked cells come out differently.`,
    /** @type {(command: Command, gear: number, right: number, faulty: number) => Phrase} */
    turnsPart: ([commanded, turn], gear, right, faulty) =>
      html`${commanded === gear ? "By the command" : `When gear ${commanded} is turned ${way(turn)}`}, <em>gear ${gear} should ${motion(right)}</em>; the mistake makes it ${motion(faulty)}.`,
    /** @type {(gear: number, right: string, faulty: string) => Phrase} */
    teethPart: (gear, right, faulty) =>
      html`Gear ${gear} turns the right way, but it should become <em>${right}</em>, not ${faulty}.`,
  },
};
