// What the Learn screens share: going to a step, Skip to, predicting, and editing the puzzle.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../controls/buttons.js";
import { dialog, openDialog } from "../controls/dialog.js";
import { icon } from "../controls/icons.js";
import { menu } from "../controls/menu.js";
import { byHand } from "../state/playback.js";
import { state, updateUi, updateView } from "../state/store.js";
import { t } from "../text/index.js";

/** @import { Listed } from "../../src/api/learn.js" */
/** @import { View } from "../../src/api/link.js" */
/** @import { Action, Phrase, Steps } from "../state/screen.js" */
/** @import { MenuItem } from "../controls/menu.js" */

const SPEEDS = [0.5, 1, 2, 8];
const MOST_TICKS = 24;

/**
 * @param {string | undefined} position
 * @param {"forward" | null} [motion] Going back never animates: nothing slides backwards.
 * @returns {Action}
 */
export const goTo = (position, motion = null) =>
  position === undefined ? null : () => updateView({ position }, motion);

/**
 * The controls for a step in a list.
 * @param {Listed} step
 * @param {(index: number) => string} positionAt
 * @param {Listed["stages"]} marks
 */
export const listedSteps = (step, positionAt, marks) => ({
  first: step.back ? goTo("") : null,
  back: goTo(step.back),
  next: goTo(step.next, "forward"),
  scrubber: {
    value: step.index + 1,
    min: 1,
    max: step.count,
    ticks: marks.length > MOST_TICKS ? [] : marks.slice(1).map(({ index }) => index + 1),
    seek: (/** @type {number} */ number) => updateView({ position: positionAt(number - 1) }),
  },
});

/**
 * Skip to, and Predict first.
 * @param {MenuItem[]} skips
 * @param {Partial<View> | null} question The step at which the question is asked.
 */
export function learnExtras(skips, question) {
  /** @type {MenuItem[]} */
  const items = skips.map(([label, skip]) => [label, skip && byHand(skip)]);
  for (const speed of SPEEDS) {
    const label = `${t.learn.speed(speed)}${speed === state.ui.speed ? " ✓" : ""}`;
    items.push([label, () => updateUi({ speed, playing: true })]);
  }
  const predict = byHand(() => {
    updateView({ ...question, hidden: true });
    scrollTo(0, 0); // on a phone, this button is far below the puzzle
  });
  return html`${menu({ id: "skip", label: t.learn.skipTo, face: html`${t.learn.skipTo}${icon("down")}`, items, kind: "plain" })}
    ${button(t.learn.predict, question && predict, { icon: "eye", testid: "predict" })}`;
}

/**
 * While a question is open there is nothing to step through: Next reveals.
 * @param {Phrase} caption
 * @param {Partial<View>} [revealed]
 * @returns {Steps}
 */
export const questionSteps = (caption, revealed = {}) => ({
  caption,
  first: null,
  back: null,
  next: () => updateView({ ...revealed, hidden: false }),
  nextLabel: t.learn.reveal,
  scrubber: null,
  counter: "",
});

/**
 * Check, and what it found.
 * @param {boolean} right
 * @param {Phrase} hint
 */
export function checkRow(right, hint) {
  const { checked } = state.ui;
  return html`<div class="row start check">
    ${button(t.learn.check, () => updateUi({ checked: true }), { kind: "pill accent", testid: "check" })}
    <p role="status" data-testid="verdict" class=${right && checked ? "right" : "danger"}>${
      checked ? (right ? html`${icon("check")} ${t.learn.right}` : hint) : nothing
    }</p>
  </div>`;
}

export const editButton = () =>
  iconButton("pencil", t.learn.edit, openDialog("input"), { testid: "edit", kind: "tools" });

/** @param {() => unknown} body */
export const editDialog = (body) =>
  state.ui.dialog === "input" ? dialog(t.learn.edit, body()) : nothing;
