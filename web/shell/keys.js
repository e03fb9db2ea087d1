// Keyboard shortcuts. A field keeps the keys that edit its text. A list, a slider or a box that
// scrolls keeps the arrows only while it is worked from the keyboard: a click leaves the focus in
// it too, but whoever clicks and then presses an arrow wants to play on.

import { byHand, stepByKey, togglePlaying } from "../state/playback.js";
import { presenting } from "../state/state.js";
import { updateUi } from "../state/store.js";
import { redo, undo } from "../state/undo.js";
import { stopPresenting } from "./present.js";

/** @import { Action, Screen } from "../state/screen.js" */
/** @import { Store } from "../state/store.js" */

/** @type {Record<string, import("../../src/api/types.js").Direction | undefined>} */
const ARROWS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

const FIELDS = "input:not([type=checkbox], [type=radio], [type=range])";
const USES_ARROWS =
  "select, [type=radio], [type=range], [role=slider], .roving, .scrolls, .owns-arrows";

/** @param {EventTarget | null} target */
const arrowUserOf = (target) => (target instanceof Element ? target.closest(USES_ARROWS) : null);

/**
 * The letter on the key. On a Korean or Cyrillic layout, the Latin letter in the same place.
 * @param {KeyboardEvent} event
 */
const letterOf = ({ key, code }) =>
  (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** @type {(store: Store, screen: Screen, key: string) => Action} */
function arrowAction(store, { steps, onArrow }, key) {
  const direction = ARROWS[key];
  if (direction && onArrow) return byHand(store, () => onArrow(direction));
  if (direction === "L") return stepByKey(store, steps, -1);
  return direction === "R" ? stepByKey(store, steps, 1) : null;
}

/** @type {(store: Store, screen: Screen, event: KeyboardEvent, target: Element) => Action} */
function shortcutFor(store, screen, event, target) {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  if (ctrlKey || metaKey) {
    if (target.matches("input[type=text], input[type=number]")) return null;
    if (letterOf(event) === "z") return () => (shiftKey ? redo : undo)(store);
    return letterOf(event) === "y" ? () => redo(store) : null;
  }
  const { steps } = screen;
  if (key === "PageDown") return stepByKey(store, steps.clicker ?? steps, 1);
  if (key === "PageUp") return stepByKey(store, steps.clicker ?? steps, -1);
  if (key === "Escape" && presenting(store.state)) return () => stopPresenting(store);
  if (target.matches(FIELDS)) return null;
  if (key === "Home") return byHand(store, steps.first ?? (() => updateUi(store, { owed: 0 })));
  if (letterOf(event) === "p" && steps.scrubber) return () => togglePlaying(store, steps);
  return arrowAction(store, screen, key);
}

/** Returns a function that says whether the user is done with a control that still has the focus. */
function followControls() {
  /** @type {Element | null} */
  let finished = null;
  let keyHeld = false;
  addEventListener("pointerdown", ({ target }) => {
    finished = arrowUserOf(target);
  });
  // A key steps a closed list one option at a time. Any other change is a choice from the open list.
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && !keyHeld) finished = target;
  });
  addEventListener("keydown", ({ key, altKey }) => {
    keyHeld = key !== " " && key !== "Enter" && !altKey;
    if (key === "Tab") finished = null;
  });
  addEventListener("keyup", () => {
    keyHeld = false;
  });
  return (/** @type {Element} */ control) => control === finished;
}

/** @type {(store: Store, currentScreen: () => Screen | null) => void} */
export function followKeys(store, currentScreen) {
  const isFinished = followControls();

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target, key } = event;
    const screen = currentScreen();
    if (!screen || event.altKey || event.isComposing || !(target instanceof Element)) return;
    if (document.querySelector("dialog[open]") || target.matches("textarea")) return;
    const arrow = key in ARROWS;
    if (store.state.ui.menu && (arrow || key === "Escape")) return;
    const control = arrowUserOf(target);
    const inUse = control && !isFinished(control);
    // The items of a roving group use only the arrows. A list also uses Home and the letters.
    const ownKey = arrow || (target === control && (key === "Home" || key.length === 1));
    if (inUse && ownKey && !event.ctrlKey && !event.metaKey) return;

    const action = shortcutFor(store, screen, event, target);
    // An arrow that has nothing to play must not change a list that the user is done with.
    if (!action && !(arrow && target.matches("select"))) return;
    event.preventDefault();
    if (arrow) event.stopPropagation();
    action?.();
  }
  // Ahead of the controls' own handlers, so that an arrow that is used here can be kept from them.
  addEventListener("keydown", onKey, { capture: true });
}
