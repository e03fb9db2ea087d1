// Steps that are taken later: Play presses Next on a timer, and a key waits for a step that is
// still being worked out.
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

/**
 * What a key does that steps forwards (1) or backwards (-1).
 * @type {(store: Store, steps: Pick<Steps, "back" | "next" | "waiting">, by: 1 | -1) => () => void}
 */
export function stepByKey(store, steps, by) {
  const { owed } = store.state.ui;
  const step = by > 0 ? steps.next : steps.back;
  const later = owed !== 0 || (!step && steps.waiting);
  return byHand(store, later ? () => updateUi(store, { owed: owed + by }) : step);
}

/**
 * Takes the steps that are owed, each in a task of its own, so that the page stays awake.
 * @param {Store} store Returns a function to call with the steps after every draw.
 */
export function newPayer(store) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return (/** @type {Steps | undefined} */ steps) => {
    const { owed } = store.state.ui;
    const step = owed > 0 ? steps?.next : steps?.back;
    clearTimeout(timer);
    if (owed === 0 || (!step && steps?.waiting)) return;
    timer = setTimeout(() => {
      step?.();
      updateUi(store, { owed: step ? owed - Math.sign(owed) : 0 });
    });
  };
}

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
