// The teacher's lessons, kept in this browser. Each is stored apart, packed as in a link, so tabs
// that edit different ones cannot overwrite each other.
import { packLesson, unpackLesson } from "../../../src/api/lesson/packed.js";
import { update, updateUi } from "../store.js";
import { newTabStorage } from "./storage.js";

/** @import { PageEngine } from "../engine.js" */
/** @import { Draft, SavedLesson, Work } from "../state.js" */
/** @import { Store } from "../store.js" */

const PREFIX = "tiles-and-gears lesson ";
const OPEN_DRAFT = "open draft";

/** @type {(engine: PageEngine, packed: string) => ReturnType<typeof unpackLesson>} */
export const unpacked = ({ core, remember }, packed) =>
  remember(packed, () => unpackLesson(core, packed));

/** @returns {SavedLesson[]} */
function stored() {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, value]) => {
        const [time, packed = ""] = value.split(" ");
        return { id: key.slice(PREFIX.length), time: Number(time), packed };
      });
  } catch {
    return []; // storage is blocked
  }
}

/** @type {(store: Store, refused: SavedLesson[]) => void} The latest first. */
function listSaved(store, refused) {
  const others = stored().filter(({ id }) => !refused.some((each) => each.id === id));
  updateUi(store, { saved: [...refused, ...others].sort((a, b) => b.time - a.time) });
}

/** @type {(store: Store, id: string) => SavedLesson[]} */
const refusedBesides = ({ state }, id) =>
  state.ui.saved.filter((each) => each.refused && each.id !== id);

/** @type {(store: Store, id: string, packed: string | null) => void} Null deletes it. */
export function saveLesson(store, id, packed) {
  const [refused, time] = [refusedBesides(store, id), Date.now()];
  try {
    if (packed) localStorage.setItem(PREFIX + id, `${time} ${packed}`);
    else localStorage.removeItem(PREFIX + id);
  } catch {
    if (packed) refused.push({ id, packed, time, refused: true });
  }
  listSaved(store, refused);
}

/**
 * The draft with its lesson as saved. One that this version cannot read must not be written over.
 * @type {(store: Store, open?: Omit<Draft, "lesson">) => Draft | null}
 */
function savedDraft({ engine, state }, open) {
  if (!open) return null;
  const saved = state.ui.saved.find(({ id }) => id === open.id);
  const read = saved && unpacked(engine, saved.packed);
  if (read?.ok === false) return null;
  const lesson = read?.lesson ?? { title: "", slides: [] };
  const selected = Math.max(0, Math.min(open.selected, lesson.slides.length - 1));
  return { id: open.id, lesson, selected };
}

/** @type {(store: Store, id: string) => void} In the history too, or Undo would erase that tab's work. */
function takeFromOtherTab(store, id) {
  listSaved(store, refusedBesides(store, id));
  const { history } = store.state;
  /** @type {<Some extends Work>(work: Some) => Some} */
  const renewed = (work) =>
    work.draft?.id === id ? { ...work, draft: savedDraft(store, work.draft) } : work;
  update(store, {
    draft: renewed(store.state).draft,
    history: { ...history, past: history.past.map(renewed), future: history.future.map(renewed) },
  });
}

/** @param {Store} store Opens the draft that the tab had open, and from then on saves every change. */
export function followDrafts(store) {
  const tab = newTabStorage();
  listSaved(store, []);
  let before = savedDraft(store, tab.get(OPEN_DRAFT));
  update(store, { draft: before });

  store.listeners.push(() => {
    const { draft, ui } = store.state;
    if (draft === before) return;
    tab.set(OPEN_DRAFT, draft && { id: draft.id, selected: draft.selected });
    const changed = draft && draft.lesson !== before?.lesson;
    before = draft;
    if (!changed) return;
    const { id, lesson } = draft;
    const packed = lesson.title || lesson.slides[0] ? packLesson(store.engine.core, lesson) : null;
    if (packed !== ui.saved.find((each) => each.id === id)?.packed) saveLesson(store, id, packed);
  });

  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX) || !newValue) return listSaved(store, refusedBesides(store, ""));
    takeFromOtherTab(store, key.slice(PREFIX.length));
    before = store.state.draft;
  });
}
