import { html } from "lit-html";

/** @import { Phrase } from "../shared/format.js" */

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
  /** @param {string} direction */
  dropped: (direction) => `${direction}, not followed`,
  mergeCounts: "merges",
  labels: {
    input: "the input",
    ownBoard: "this call's board",
    shared: "the shared board",
    backup: "the backup",
    earlierBranch: "an earlier branch",
    lastLeaf: "the last leaf",
    unsearched: "not searched",
  },
  fix: "The usual fix",
  cannotShow: {
    tiles: "None of the small tests shows this mistake at this move limit.",
    gears: "This variant changes no answer where the gears are only counted.",
  },

  captions: {
    sameStart: "Both rules start from the same input.",
    /** @param {number} step */
    agreeOnMove: (step) => `After move ${step}, both rules still have the same board.`,
    /** @param {number} step */
    agreeOnCommand: (step) => `After command ${step}, both rules still have the same teeth.`,
    /** @type {(right: number, faulty: number) => Phrase} */
    apart: (right, faulty) =>
      html`The two have parted. The right answer is <em>${right}</em>; the mistake gives ${faulty}.`,
  },
};
