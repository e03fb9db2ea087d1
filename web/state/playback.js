// Play: presses Next on a timer.
import { updateUi } from "./store.js";

/** @import { Action, Steps } from "./screen.js" */
/** @import { Store } from "./store.js" */

const STEP_MS = 1100;
const FIRST_STEP_MS = 300;

/**
 * A step taken by hand pauses the playing.
 * @param {Store} store
 * @param {Action} action
 */
export const byHand = (store, action) => () => {
  updateUi(store, { playing: false });
  action?.();
};

/** @type {(store: Store, steps: Steps) => void} */
export function togglePlaying(store, steps) {
  const { playing } = store.state.ui;
  if (!playing && !steps.next) steps.first?.();
  updateUi(store, { playing: !playing, justStarted: Boolean(steps.next) });
}

/** @param {Store} store Returns a function to call with the steps after every draw. */
export function newPlayer(store) {
  /** @type {Steps | undefined} */
  let latest;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function tick() {
    timer = undefined;
    updateUi(store, { justStarted: false });
    latest?.next?.();
  }

  return (/** @type {Steps | undefined} */ steps) => {
    const { playing, justStarted, speed } = store.state.ui;
    latest = steps;
    if (!playing) {
      clearTimeout(timer);
      timer = undefined;
    } else if (steps?.next) {
      timer ??= setTimeout(tick, justStarted ? FIRST_STEP_MS : STEP_MS / speed);
    } else if (!steps?.waiting) {
      updateUi(store, { playing: false });
    }
  };
}
