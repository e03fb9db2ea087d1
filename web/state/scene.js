// What a view is passed: a state, and what it takes to show it. A view reads nothing else.
import { WORDS } from "../text/index.js";
import { languageOf } from "./settings.js";

/** @import { Asking } from "./compute.js" */
/** @import { State } from "./state.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {import("./state.js").Sheet} sheet That of the puzzle on show.
 * @property {import("../../src/api/words/index.js").Language} language
 * @property {import("../text/index.js").Words} t
 * @property {Store["engine"]} engine
 * @property {Store["engine"]["limits"]} limits
 * @property {Store["engine"]["ask"]} ask For quick calls.
 * @property {Asking["compute"]} compute For calls that may be slow.
 * @property {Asking["compute"]} computeAside
 * @property {Store} store Only for the view's event handlers to act on.
 */

/**
 * The state need not be the store's own, so one draw can show many.
 * @type {(state: State, store: Store, asking: Asking) => Scene}
 */
export function sceneOf(state, store, { compute, computeAside }) {
  const { engine } = store;
  const { limits, ask } = engine;
  const language = languageOf(state);
  const sheet = state[state.puzzle];
  const t = WORDS[language];
  return { state, sheet, language, t, engine, limits, ask, compute, computeAside, store };
}
