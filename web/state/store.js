// Holds a state, and tells its listeners when an action has changed it.
import { resetAt } from "../../src/api/link-fields.js";
import { newBackground } from "./background.js";
import { FRESH_STEP } from "./state.js";

/** @import { View } from "../../src/api/link.js" */
/** @import { Sheet, State, Ui, Work } from "./state.js" */

/**
 * All that changes while a puzzle is on the page. Actions take it as their first argument.
 * @typedef {object} Store
 * @property {State} state
 * @property {HTMLElement} root Where it is drawn. Actions look for elements only in here.
 * @property {import("./engine.js").PageEngine} engine
 * @property {import("./compute.js").Jobs} jobs
 * @property {ReturnType<typeof import("../runners/index.js").newRunner>} [runner] From the first run on, it keeps a language warm between runs.
 * @property {(() => void)[]} listeners
 * @property {boolean} scheduled
 */

/** @type {(state: State, engine: Store["engine"], root: HTMLElement) => Store} */
export const newStore = (state, engine, root) => ({
  state,
  root,
  engine,
  jobs: { known: new Map(), inWorker: null, background: newBackground(engine.wasm) },
  listeners: [],
  scheduled: false,
});

/** @param {Store} store Tells the listeners once, after all the changes that one event makes. */
export function redraw(store) {
  if (store.scheduled) return;
  store.scheduled = true;
  queueMicrotask(() => {
    store.scheduled = false;
    for (const listener of store.listeners) listener();
  });
}

/** @param {Store} store */
export const currentSheet = ({ state }) => state[state.puzzle];

/** @type {(store: Store, change: Partial<State>) => void} */
export function update(store, change) {
  store.state = { ...store.state, ...change };
  redraw(store);
}

/** @type {(store: Store, change: Partial<Ui>) => void} */
export const updateUi = (store, change) => update(store, { ui: { ...store.state.ui, ...change } });

/** @type {(store: Store, change: Partial<Sheet>) => void} */
export const updateSheet = (store, change) =>
  update(store, { [store.state.puzzle]: { ...currentSheet(store), ...change } });

/** @type {(store: Store, change: Partial<View>, motion?: Ui["motion"]) => void} */
export function updateView(store, change, motion = null) {
  const { view } = currentSheet(store);
  // A step of One move belongs to the board that the moves played leave.
  const moved = (change.played ?? view.played) !== view.played;
  updateSheet(store, { view: { ...(moved ? resetAt("move", view) : view), ...change } });
  updateUi(store, { ...FRESH_STEP, motion });
}

/** @type {(store: Store, occasion: import("../../src/api/link-fields.js").Occasion) => void} */
export const resetView = (store, occasion) =>
  updateView(store, resetAt(occasion, currentSheet(store).view));

/**
 * Changes looks only: the step stays as it is.
 * @type {(store: Store, change: Pick<Partial<View>, "form" | "listing" | "present">) => void}
 */
export const restyleView = (store, change) =>
  updateSheet(store, { view: { ...currentSheet(store).view, ...change } });

/** @type {(store: Store, work: Partial<Work>) => void} */
export function showWork(store, work) {
  update(store, work);
  updateUi(store, { ...FRESH_STEP, playing: false });
}
