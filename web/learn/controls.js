// What the Learn screens share: going to a step, Skip to, Predict first, and editing the puzzle.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../controls/buttons.js";
import { dialog, openDialog } from "../controls/dialog.js";
import { icon } from "../controls/icons.js";
import { menu } from "../controls/menu.js";
import { byHand } from "../state/playback.js";
import { updateUi, updateView } from "../state/store.js";

/** @import { Listed } from "../../src/api/learn.js" */
/** @import { View } from "../../src/api/link.js" */
/** @import { Action } from "../state/screen.js" */
/** @import { MenuItem } from "../controls/menu.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

const SPEEDS = [0.5, 1, 2, 8];
const MOST_TICKS = 24;

/**
 * @param {Store} store
 * @param {string | undefined} position
 * @param {"forward" | null} [motion] Going back never animates: nothing slides backwards.
 * @returns {Action}
 */
export const goTo = (store, position, motion = null) =>
  position === undefined ? null : () => updateView(store, { position }, motion);

/**
 * The controls for a step in a list.
 * @param {Store} store
 * @param {Pick<Listed, "index" | "count" | "back" | "next">} step
 * @param {(index: number) => string} positionAt
 * @param {Listed["stages"]} marks
 */
export const listedSteps = (store, step, positionAt, marks) => ({
  first: step.back === undefined ? null : goTo(store, ""),
  back: goTo(store, step.back),
  next: goTo(store, step.next, "forward"),
  scrubber: {
    value: step.index + 1,
    min: 1,
    max: step.count,
    ticks: marks.length > MOST_TICKS ? [] : marks.slice(1).map(({ index }) => index + 1),
    seek: (/** @type {number} */ number) => updateView(store, { position: positionAt(number - 1) }),
  },
});

/**
 * Skip to, and Predict first.
 * @param {Scene} scene
 * @param {MenuItem[]} skips
 * @param {Partial<View> | null} question The step at which the question is asked.
 */
export function learnExtras(scene, skips, question) {
  const { state, t, store } = scene;
  /** @type {MenuItem[]} */
  const items = skips.map(([label, skip]) => [label, skip && byHand(store, skip)]);
  for (const speed of SPEEDS) {
    const label = `${t.learn.speed(speed)}${speed === state.ui.speed ? " ✓" : ""}`;
    items.push([label, () => updateUi(store, { speed, playing: true })]);
  }
  const predict = byHand(store, () => {
    updateView(store, { ...question, hidden: true });
    scrollTo(0, 0); // on a phone, this button is far below the puzzle
  });
  return html`${menu(scene, { id: "skip", label: t.learn.skipTo, face: html`${t.learn.skipTo}${icon("down")}`, items, kind: "plain" })}
    ${button(t.learn.predict, question && predict, { icon: "eye", testid: "predict" })}`;
}

/** @param {Scene} scene */
export const editButton = ({ t, store }) =>
  iconButton("pencil", t.learn.edit, openDialog(store, "input"), { testid: "edit", kind: "tools" });

/**
 * @param {Scene} scene
 * @param {() => unknown} body
 */
export function editDialog(scene, body) {
  const { state, t } = scene;
  return state.ui.dialog === "input" ? dialog(scene, t.learn.edit, body()) : nothing;
}
