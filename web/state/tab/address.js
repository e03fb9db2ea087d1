// Keeps the address bar, the tab's history and the state in step.
//
//   history entry ──▶ visit: a place, as a link ──▶ a sheet for each puzzle: its text and step
//
// Visits share their sheets, so what is typed at one place is still there after Back. Visits and
// sheets go into the tab's storage at every change; the address bar follows at its own pace.

import { readAddress, writeFragment } from "../../../src/api/link.js";
import { viewOnReturn, wentElsewhere } from "../places.js";
import { isTyped, linkedView, newId, PUZZLES } from "../state.js";
import { currentSheet, showWork, updateUi } from "../store.js";
import { edit } from "../undo.js";
import { followFields } from "./fields.js";
import { followPrograms, sourceRefused } from "./programs.js";
import { sheetOfLink, storedSheet, storeSheet, textRefused } from "./sheets.js";
import { newTabStorage } from "./storage.js";

/** @import { Shared } from "../../../src/api/link.js" */
/** @import { PageEngine } from "../engine.js" */
/** @import { Sheet, State, Work } from "../state.js" */
/** @import { Store } from "../store.js" */

/** @typedef {Pick<Work, "puzzle" | "sheetIds"> & { fragment: string }} Visit */

/**
 * @typedef {object} Tab
 * @property {import("./storage.js").TabStorage} storage
 * @property {string} visitId That of the current history entry.
 * @property {State | null} stored The state that the storage holds; null while the page opens.
 * @property {string | null} dueFragment What the address bar has yet to show.
 */

// Safari throws after 100 changes of the address in 30 seconds.
const WRITE_EVERY_MS = 400;
const LATEST_VISIT = "latest visit";

/** @type {(engine: PageEngine, sheet: Sheet) => string} */
export const fragmentOf = ({ core }, { code, view }) => writeFragment(core, code, linkedView(view));

/** @type {(store: Store, tab: Tab, visit: Visit, link: Shared | null) => Partial<Work>} */
function revisited({ state, engine }, { storage }, visit, link) {
  const [tiles, gears] = PUZZLES.map((puzzle) => {
    const id = visit.sheetIds[puzzle];
    const left = link?.puzzle === puzzle ? link : null;
    const sheet =
      id === state.sheetIds[puzzle]
        ? state[puzzle]
        : storedSheet(engine, storage, id, left ?? { puzzle, ...state[puzzle] });
    return left ? { ...sheet, view: viewOnReturn(sheet, left) } : sheet;
  });
  return { puzzle: visit.puzzle, sheetIds: visit.sheetIds, tiles, gears };
}

/** @type {(store: Store, link: Shared | null) => Partial<Work>} */
function opened(store, link) {
  const { state, engine } = store;
  if (!link) return {};
  // An entry that the first release wrote holds its own text and case.
  const typed = history.state ?? {};
  // Enter in the address bar opens the link that is on show, and must not cost its text.
  const { puzzle, code, view } = link;
  const onShow = writeFragment(engine.core, code, view) === fragmentOf(engine, currentSheet(store));
  if (onShow && typed.text === undefined) return {};
  const sheet = sheetOfLink(engine, link, typed);
  return { puzzle, [puzzle]: sheet, sheetIds: { ...state.sheetIds, [puzzle]: newId() } };
}

/** Chrome drops an entry's state if the address changes while the page is being reloaded. */
function entryLostInReload() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return history.state === null && load?.type === "reload";
}

/**
 * Shows the current history entry: a visit that the tab knows, or else the link in its address.
 * @type {(store: Store, tab: Tab, address: string) => void}
 */
function arrive(store, tab, address) {
  const opening = !tab.stored;
  const id =
    opening && entryLostInReload() ? tab.storage.get(LATEST_VISIT) : history.state?.visitId;
  /** @type {Visit | undefined} */
  const visit = id === tab.visitId ? undefined : tab.storage.get(`visit ${id}`);
  const fragment = visit?.fragment ?? address;
  const read = readAddress(store.engine.core, fragment, true);
  const link = read.ok ? read : null;
  const work = visit ? revisited(store, tab, visit, link) : opened(store, link);

  const { sheetIds = store.state.sheetIds } = work;
  const covers = PUZZLES.some((each) => sheetIds[each] !== store.state.sheetIds[each]);
  (covers && !opening ? edit : showWork)(store, work);
  updateUi(store, { dialog: null, menu: null });
  if (fragment && !read.ok) {
    updateUi(store, { notice: { kind: "link", fault: read.fault, blocking: opening && !visit } });
  }
  tab.visitId = visit ? id : newId();
  tab.dueFragment = null;
  storeVisit(store, tab);
  writeAddress(tab, "replaceState");
}

/** @type {(store: Store, tab: Tab) => void} */
function storeVisit(store, tab) {
  const { state, engine } = store;
  const { puzzle, sheetIds, ui } = state;
  const { storage, stored } = tab;
  tab.stored = state;
  for (const each of PUZZLES) {
    const was = stored?.sheetIds[each] === sheetIds[each] ? stored[each] : undefined;
    storeSheet(engine, storage, sheetIds[each], state[each], was);
  }
  storage.set(LATEST_VISIT, tab.visitId);
  const badLink = ui.notice?.kind === "link" ? ui.notice : null;
  if (badLink?.blocking) return;
  // A bad link stays in the bar while the page says what is wrong with it.
  const fragment = badLink ? location.hash.slice(1) : fragmentOf(engine, state[puzzle]);
  storage.set(`visit ${tab.visitId}`, { puzzle, sheetIds, fragment });
  tab.dueFragment = fragment;
}

/** @type {(tab: Tab, how: "pushState" | "replaceState") => void} */
function writeAddress(tab, how) {
  const { visitId, dueFragment } = tab;
  if (dueFragment === null) return;
  tab.dueFragment = null;
  try {
    history[how]({ visitId }, "", `#${dueFragment}`);
  } catch {
    // Some embedded browsers refuse. Share still shows the link.
  }
}

/** @type {(store: Store, tab: Tab) => void} A reload finds a text only by way of its visit. */
function warnOfUnstoredText(store, { storage, visitId }) {
  const { state } = store;
  const noWay = storage.wasRefused(LATEST_VISIT) || storage.wasRefused(`visit ${visitId}`);
  const typed = PUZZLES.filter((puzzle) => isTyped(state[puzzle]));
  const textUnstored =
    typed.some((puzzle) => noWay || textRefused(storage, state.sheetIds[puzzle])) ||
    PUZZLES.some((puzzle) => state.programs[puzzle].text && sourceRefused(storage, puzzle));
  if (textUnstored !== state.ui.textUnstored)
    updateUi(store, { textUnstored, unstoredDismissed: false });
}

/** @type {(store: Store, tab: Tab) => void} */
function followChange(store, tab) {
  const { state } = store;
  const before = tab.stored ?? state;
  const sameSheets = PUZZLES.every((puzzle) => state[puzzle] === before[puzzle]);
  const sameWork = sameSheets && state.puzzle === before.puzzle && state.draft === before.draft;
  if (sameWork && state.ui.notice === before.ui.notice) return;
  if (wentElsewhere(before, state)) {
    writeAddress(tab, "replaceState");
    tab.visitId = newId();
    storeVisit(store, tab);
    writeAddress(tab, "pushState");
  } else {
    if (tab.dueFragment === null) setTimeout(writeAddress, WRITE_EVERY_MS, tab, "replaceState");
    storeVisit(store, tab);
  }
}

/**
 * Opens what the tab's history entry stands for, and from then on follows both it and the store.
 * @param {Store} store
 * @param {string} savedFragment For an address without one.
 */
export function followAddress(store, savedFragment) {
  /** @type {Tab} */
  const tab = {
    storage: newTabStorage(),
    visitId: newId(),
    stored: null,
    dueFragment: null,
  };
  arrive(store, tab, location.hash.slice(1) || savedFragment);
  addEventListener("popstate", () => arrive(store, tab, location.hash.slice(1)));
  followPrograms(store, tab.storage);
  store.listeners.push(
    () => followChange(store, tab),
    () => warnOfUnstoredText(store, tab),
  );
  followFields(store, tab);
}
