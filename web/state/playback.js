// Play: presses Next on a timer.
import { state, updateUi } from "./store.js";

/** @import { Action, Steps } from "./screen.js" */

const STEP_MS = 1100;
const FIRST_STEP_MS = 300;

/** @type {Steps | undefined} */
let latest;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let justStarted = false;

/**
 * A step taken by hand pauses the playing.
 * @param {Action} action
 */
export const byHand = (action) => () => {
  updateUi({ playing: false });
  action?.();
};

/** @param {Steps} steps */
export function togglePlaying(steps) {
  justStarted = Boolean(steps.next);
  if (!state.ui.playing && !steps.next) steps.first?.();
  updateUi({ playing: !state.ui.playing });
}

function tick() {
  timer = undefined;
  justStarted = false;
  latest?.next?.();
}

/**
 * Called after every draw.
 * @param {Steps | undefined} steps
 */
export function keepPlaying(steps) {
  latest = steps;
  if (!state.ui.playing) {
    clearTimeout(timer);
    timer = undefined;
  } else if (steps?.next) {
    timer ??= setTimeout(tick, justStarted ? FIRST_STEP_MS : STEP_MS / state.ui.speed);
  } else if (!steps?.waiting) {
    updateUi({ playing: false });
  }
}
