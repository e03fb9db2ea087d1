// Changes that can be taken back.
import { showWork, update } from "./store.js";

/** @import { Scene } from "./scene.js" */
/** @import { Action } from "./screen.js" */
/** @import { State, Work } from "./state.js" */
/** @import { Store } from "./store.js" */

const UNDO_STEPS = 200;
const TYPING_PAUSE_MS = 1000;

/** @type {(state: State) => Work} */
const workOf = ({ puzzle, tiles, gears }) => ({ puzzle, tiles, gears });

/**
 * A change that can be undone. A run of typing in one place is one change.
 * @param {Store} store
 * @param {Partial<Work>} work
 * @param {string} [typedIn]
 */
export function edit(store, work, typedIn = "") {
  const last = store.state.history;
  const time = performance.now();
  const sameRun = typedIn && typedIn === last.typedIn && time - last.time < TYPING_PAUSE_MS;
  const past = sameRun ? last.past : [...last.past.slice(1 - UNDO_STEPS), workOf(store.state)];
  update(store, { history: { past, future: [], typedIn, time } });
  showWork(store, work);
}

/** @type {(store: Store, from: "past" | "future", to: "past" | "future") => void} */
function travel(store, from, to) {
  const { history } = store.state;
  const work = history[from].at(-1);
  if (!work) return;
  const lists = { [from]: history[from].slice(0, -1), [to]: [...history[to], workOf(store.state)] };
  update(store, { history: { ...history, ...lists, typedIn: "" } });
  showWork(store, work);
}

/** @param {Store} store */
export const undo = (store) => travel(store, "past", "future");
/** @param {Store} store */
export const redo = (store) => travel(store, "future", "past");

/** @type {(scene: Scene) => Action} */
export const undoAction = ({ state, store }) =>
  state.history.past.length > 0 ? () => undo(store) : null;
/** @type {(scene: Scene) => Action} */
export const redoAction = ({ state, store }) =>
  state.history.future.length > 0 ? () => redo(store) : null;
