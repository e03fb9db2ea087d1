import { html } from "lit-html";
import { way } from "./gears.js";
import { WAYS } from "./learn.js";

/** @import { Command, Direction } from "../../../src/api/types.js" */
/** @import { Phrase } from "../shared/format.js" */

/** @param {number} turn */
const motion = (turn) => (turn ? `turn ${way(turn)}` : "stay");

export const comparison = {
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
