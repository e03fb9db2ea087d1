// Holds the state, its undo history, and who to tell when it changes.
import { resetAt } from "../../src/api/link-fields.js";
import { FRESH_STEP } from "./state.js";

/** @import { View } from "../../src/api/link.js" */
/** @import { Sheet, State, Ui, Work } from "./state.js" */

const UNDO_STEPS = 200;
const TYPING_PAUSE_MS = 1000;

/** @type {State} */
export let state;
/** @type {(() => void)[]} */
const listeners = [];
let scheduled = false;

/** @type {Work[]} */
let past = [];
/** @type {Work[]} */
let future = [];
let lastEdit = { source: "", time: 0 };

/** @param {State} opening */
export function startStore(opening) {
  state = opening;
}

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** Tells the listeners once, after all the changes that one event makes. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    for (const listener of listeners) listener();
  });
}

export const currentSheet = () => state[state.puzzle];

/** @param {Partial<State>} change */
export function update(change) {
  state = { ...state, ...change };
  redraw();
}

/** @param {Partial<Ui>} change */
export const updateUi = (change) => update({ ui: { ...state.ui, ...change } });

/** @param {Partial<Sheet>} change */
export const updateSheet = (change) => update({ [state.puzzle]: { ...currentSheet(), ...change } });

/**
 * @param {Partial<View>} change
 * @param {Ui["motion"]} [motion]
 */
export function updateView(change, motion = null) {
  const before = currentSheet().view;
  // A step of One move belongs to the board that the moves played leave.
  const moved = (change.played ?? before.played) !== before.played;
  updateSheet({ view: { ...(moved ? resetAt("move", before) : before), ...change } });
  updateUi({ ...FRESH_STEP, motion });
}

/** @param {Pick<Partial<View>, "listing" | "present">} change Looks only: the step stays as it is. */
export const restyleView = (change) => updateSheet({ view: { ...currentSheet().view, ...change } });

/** @returns {Work} */
const currentWork = () => ({ puzzle: state.puzzle, tiles: state.tiles, gears: state.gears });

/** @param {Partial<Work>} work */
export function showWork(work) {
  update(work);
  updateUi({ ...FRESH_STEP, playing: false });
}

/**
 * A change that can be undone. A run of typing in one place is one change.
 * @param {Partial<Work>} work
 * @param {string} [typedIn]
 */
export function edit(work, typedIn = "") {
  const time = performance.now();
  const sameRun = typedIn && typedIn === lastEdit.source && time - lastEdit.time < TYPING_PAUSE_MS;
  if (!sameRun) past = [...past.slice(1 - UNDO_STEPS), currentWork()];
  lastEdit = { source: typedIn, time };
  future = [];
  showWork(work);
}

/** @type {(from: Work[], to: Work[]) => void} */
function travel(from, to) {
  const work = from.pop();
  if (!work) return;
  to.push(currentWork());
  lastEdit.source = "";
  showWork(work);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
