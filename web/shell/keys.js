// Keyboard shortcuts. A focused control that uses a key keeps it.

import { byHand, togglePlaying } from "../state/playback.js";
import { redo, undo } from "../state/store.js";
import { currentScreen } from "./page.js";
import { presenting, stopPresenting } from "./present.js";

/** @type {Record<string, import("../../src/api/types.js").Direction | undefined>} */
const ARROWS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/** @param {KeyboardEvent} event */
function actionFor({ code, key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  const screen = currentScreen();
  if (!screen || altKey || !(target instanceof Element)) return null;
  if (document.querySelector("dialog[open]")) return null;
  if (target.matches("textarea")) return null;
  if (ctrlKey || metaKey) {
    if (target.matches("input[type=text], input[type=number]")) return null;
    if (code === "KeyZ") return shiftKey ? redo : undo;
    return code === "KeyY" ? redo : null;
  }
  const { steps, onArrow } = screen;
  if (key === "PageDown") return byHand((steps.clicker ?? steps).next);
  if (key === "PageUp") return byHand((steps.clicker ?? steps).back);
  if (key === "Escape" && presenting()) return stopPresenting;
  if (target.matches("input, select, .scrolls")) return null;
  if (key === "Home") return byHand(steps.first);
  if (code === "KeyP" && steps.scrubber) return () => togglePlaying(steps);

  const direction = ARROWS[key];
  if (direction && onArrow) return byHand(() => onArrow(direction));
  if (direction === "L") return byHand(steps.back);
  return direction === "R" ? byHand(steps.next) : null;
}

export function followKeys() {
  addEventListener("keydown", (event) => {
    const action = event.defaultPrevented ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
