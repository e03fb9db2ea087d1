import { html } from "lit-html";
import { WAYS } from "./learn.js";
import { counted } from "./plural.js";

/** @import { Direction } from "../../../src/api/types.js" */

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
  },
};
