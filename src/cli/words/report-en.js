/** @import { Form } from "../../api/forms.js" */

/** @type {Record<Form, string>} */
const FORMS = {
  four: "four gears, then the commands (BOJ 14891)",
  count: "the number of gears first (BOJ 15662)",
  swea: "several cases in one input (SWEA 4013)",
};

export const report = {
  /** @type {(form: Form) => string} */
  otherForm: (form) =>
    `Your program seems to expect ${FORMS[form]}. Check it again with --form ${form}.`,
  casesInterfere:
    "Each of these cases passes alone, but not when they are in one input. Reset the gears, " +
    "the score and all other state at the start of each case, and number the answers from #1.",
  lastLineRight:
    "The number on its last line was right in every test that it answered. Take out the other " +
    "output, and check again.",
  /** @type {(got: number, expected: number) => string} */
  lastLineWrong: (got, expected) =>
    `Its last line is wrong too: it gives ${got}, and the answer is ${expected}. What follows ` +
    "is about the number on its last line.",
  alsoWrong: "Apart from that, the number on its last line is wrong for this input:",
  unanswered: "Also, your program gave no answer to this further test:",

  /** @type {(title: string) => string} */
  wrongStep: (title) => `First wrong step: ${title}`,
  /** @type {(title: string) => string} */
  printedBoards: (title) => `The boards that it printed: ${title}`,
  before: "Before",
  startedFrom: "Yours started from",
  shouldBe: {
    U: "Up: should be",
    D: "Down: should be",
    L: "Left: should be",
    R: "Right: should be",
  },
  shouldTurn: "Should be",
  yours: "Your program",
  /** @type {(text: string) => string} */
  command: (text) => `the command "${text}", in a test with the teeth below`,
  /** @type {(number: number) => string} */
  gear: (number) => `Gear ${number}`,
  turns: ["anticlockwise", "still", "clockwise"],

  /** @type {(title: string, id: string) => string} */
  cause: (title, id) => `Cause: ${title} (${id})`,
  /** @type {(fix: string) => string} */
  fix: (fix) => `Usual fix: ${fix}`,
  /** @type {(count: number) => string} */
  predicted: (count) => `Further wrong answers that this mistake predicted exactly: ${count}`,
  except: "It does not explain your answer on a 1 × 1 board, which you may treat separately.",
  onlyPossible: "No cause is confirmed. These fit the answers so far, but are only possible:",
  nothingFits:
    "No common mistake fits all of its answers. It may have another bug, or two at once.",
  /** @type {(most: number) => string} */
  tooDeep: (most) =>
    `No mistake is named, because diagnosis covers up to ${most} moves. For one, set your ` +
    "program to 5 moves and check it with --moves 5.",

  clues: "What the tests showed (a / separates the lines of an input):",
  /** @type {(input: string, expected: number, got: number) => string} */
  witness: (input, expected, got) =>
    `${input}  →  ${got}\u00a0${got === expected ? "(right)" : `(should\u00a0be\u00a0${expected})`}`,
  sameInput: "the input above",
  /** @type {(lines: number) => string} */
  longInput: (lines) => `an input of ${lines} lines, given by --json`,
  addPrintLine:
    "To see the first wrong move, add this line at the top of your search, with your own names " +
    "for board, n and depth, and check again:",
};
