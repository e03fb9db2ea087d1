// Keyboard shortcuts. A focused control that uses a key keeps it.

import { byHand, togglePlaying } from "../state/playback.js";
import { presenting } from "../state/state.js";
import { redo, undo } from "../state/undo.js";
import { stopPresenting } from "./present.js";

/** @import { Action, Screen } from "../state/screen.js" */
/** @import { Store } from "../state/store.js" */

/** @type {Record<string, import("../../src/api/types.js").Direction | undefined>} */
const ARROWS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/** @type {(store: Store, screen: Screen | null, event: KeyboardEvent) => Action} */
function actionFor(store, screen, { code, key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (!screen || altKey || !(target instanceof Element)) return null;
  if (document.querySelector("dialog[open]")) return null;
  if (target.matches("textarea")) return null;
  if (ctrlKey || metaKey) {
    if (target.matches("input[type=text], input[type=number]")) return null;
    if (code === "KeyZ") return () => (shiftKey ? redo : undo)(store);
    return code === "KeyY" ? () => redo(store) : null;
  }
  const { steps, onArrow } = screen;
  if (key === "PageDown") return byHand(store, (steps.clicker ?? steps).next);
  if (key === "PageUp") return byHand(store, (steps.clicker ?? steps).back);
  if (key === "Escape" && presenting(store.state)) return () => stopPresenting(store);
  if (target.matches("input, select, .scrolls")) return null;
  if (key === "Home") return byHand(store, steps.first);
  if (code === "KeyP" && steps.scrubber) return () => togglePlaying(store, steps);

  const direction = ARROWS[key];
  if (direction && onArrow) return byHand(store, () => onArrow(direction));
  if (direction === "L") return byHand(store, steps.back);
  return direction === "R" ? byHand(store, steps.next) : null;
}

/** @type {(store: Store, currentScreen: () => Screen | null) => void} */
export function followKeys(store, currentScreen) {
  addEventListener("keydown", (event) => {
    const action = event.defaultPrevented ? null : actionFor(store, currentScreen(), event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
