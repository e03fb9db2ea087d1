// Keeps the address bar and the state in step.
import { readFragment, writeFragment } from "../../src/api/link.js";
import { resetAt } from "../../src/api/link-fields.js";
import { withText } from "./edits.js";
import { newSheet } from "./state.js";
import { currentSheet, updateUi } from "./store.js";
import { edit } from "./undo.js";

/** @import { Sheet, State } from "./state.js" */
/** @import { PageEngine } from "./engine.js" */
/** @import { Store } from "./store.js" */

// Safari throws after 100 changes of the address in 30 seconds.
const WRITE_EVERY_MS = 400;
const LONGEST_KEPT_TEXT = 200_000;

/** @type {(engine: PageEngine, sheet: Sheet) => string} */
export const fragmentOf = ({ core }, { code, view }) =>
  writeFragment(core, code, view.mode === "debug" ? view : resetAt("link-outside-debug", view));

/** @type {(engine: PageEngine, state: State, fragment: string) => State} For a page that is opening. */
export function withLink(engine, state, fragment) {
  const link = readFragment(engine.core, fragment);
  if (link.ok) return { ...state, ...workOf(engine, link) };
  return { ...state, ui: { ...state.ui, notice: { kind: "link", ...link, blocking: true } } };
}

/**
 * The tab's history entry keeps what was typed, so that Reload and Back lose nothing.
 * @param {PageEngine} engine
 * @param {import("../../src/api/link.js").Shared} link
 */
function workOf(engine, { puzzle, code, view }) {
  const sheet = newSheet(engine.ask, puzzle, code, view);
  const { text, caseIndex } = history.state ?? {};
  const typed =
    typeof text === "string" ? withText(engine, puzzle, { ...sheet, caseIndex }, text) : sheet;
  return { puzzle, [puzzle]: typed.code === code ? { ...typed, view } : sheet };
}

/** @param {Store} store */
function openAddress(store) {
  if (!location.hash) return;
  const link = readFragment(store.engine.core, location.hash.slice(1));
  updateUi(store, { dialog: null, menu: null });
  if (link.ok) edit(store, workOf(store.engine, link));
  else updateUi(store, { notice: { kind: "link", fault: link.fault, blocking: false } });
}

/** @param {Store} store */
export function followAddress(store) {
  /** @type {Sheet | null} */
  let written = null;
  let waiting = false;

  function write() {
    waiting = false;
    // A bad link stays in the bar while the page says what is wrong with it.
    if (store.state.ui.notice?.kind === "link") {
      written = null;
      return;
    }
    written = currentSheet(store);
    const { text, caseIndex } = written;
    const kept = text.length <= LONGEST_KEPT_TEXT ? { text, caseIndex } : null;
    try {
      history.replaceState(kept, "", `#${fragmentOf(store.engine, written)}`);
    } catch {
      // Some embedded browsers refuse. Share still shows the link.
    }
  }

  store.listeners.push(() => {
    if (waiting || (currentSheet(store) === written && !store.state.ui.notice)) return;
    waiting = true;
    setTimeout(write, WRITE_EVERY_MS);
  });
  addEventListener("hashchange", () => openAddress(store));
  write();
}
