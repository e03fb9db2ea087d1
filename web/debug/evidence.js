// All that is known about a program, however it was gathered. The result shows nothing else.
import { NO_ANSWER } from "../../src/api/debug.js";
import { updateView } from "../state/store.js";

/** @import { Observation, Suspect } from "../../src/api/debug.js" */

/**
 * @typedef {object} Evidence
 * @property {Observation[]} observations
 * @property {import("../../src/check/inquiry.js").Inquiry} inquiry What they show.
 * @property {import("../../src/api/printed.js").Seen} [seen] What its printed boards show.
 * @property {import("../../src/api/traced.js").TracedCommand} [traced] What its gears show.
 * @property {import("../state/screen.js").Phrase} [seenBy] How either was seen, if the page ran it.
 */

/** @typedef {Observation & { expected: string }} Run */

/** @param {Evidence} evidence */
export const isEmpty = ({ observations, seen }) => observations.length === 0 && !seen;

/** @type {(evidence: Evidence, index: number) => Run} */
export const runOf = ({ observations, inquiry }, index) => ({
  ...observations[index],
  expected: inquiry.expected[index],
});

/**
 * The counterexample. It is the input of the wrong command if one is drawn, unless the smallest is
 * the one that the student came with. A wrong number says more than no number.
 * @param {Evidence} evidence
 */
export function failureOf(evidence) {
  const { observations, inquiry } = evidence;
  const drawn = observations.findIndex(({ code }) => code === inquiry.wrongCommand?.code);
  const silent = observations.findIndex(({ ask, outcome }) => ask === "x" && outcome === NO_ANSWER);
  const index = drawn >= 0 && inquiry.failing !== 0 ? drawn : (inquiry.failing ?? silent);
  return index < 0 ? undefined : runOf(evidence, index);
}

/**
 * Compares a mistake with the right rule on the very input that the program failed.
 * @type {(store: import("../state/store.js").Store, evidence: Evidence, suspect: Suspect) => void}
 */
export function openOnFailure(store, evidence, { id, variant }) {
  updateView(store, { mistake: id, variant, example: failureOf(evidence)?.code ?? "", shown: -1 });
  if (store.state.device.narrow) scrollTo(0, 0);
}
