// The lesson in the editor, and the changes to it. Each can be undone.
import { casesOfBothPuzzles, slidesOfCases } from "../../src/api/lesson/cases.js";
import { LESSON_LIMITS } from "../../src/api/lesson/index.js";
import { readLesson } from "../../src/api/lesson/markdown.js";
import { pastLimit } from "../../src/api/lesson/packed.js";
import { DEFAULT_VIEW } from "../../src/api/link.js";
import { refuse } from "./long-text.js";
import { slideWork, stopExists } from "./slides.js";
import { newId } from "./state.js";
import { currentSheet, updateUi } from "./store.js";
import { edit } from "./undo.js";

/** @import { Lesson, LessonLimit, Slide } from "../../src/api/lesson/index.js" */
/** @import { View } from "../../src/api/link.js" */
/** @import { PageEngine } from "./engine.js" */
/** @import { Draft, State, Work } from "./state.js" */
/** @import { Store } from "./store.js" */

/** @type {(store: Store, code: LessonLimit) => void} */
const sayLimit = (store, code) =>
  refuse(store, { kind: "lesson", reading: { ok: false, remark: { code, line: 0 } } });

/** @type {(store: Store, draft: Draft, stop?: View) => Partial<Work>} With its chosen slide on show. */
function showing(store, draft, stop) {
  const { state, engine } = store;
  const slide = draft.lesson.slides[draft.selected];
  const shown = stop ?? slide?.stops[0];
  if (slide && stopExists(engine, slide, shown)) {
    const left = state.draft?.lesson.slides[state.draft.selected];
    return { draft, ...slideWork(store, slide, shown, left) };
  }
  const sheet = currentSheet(store);
  return { draft, [state.puzzle]: { ...sheet, view: { ...sheet.view, slide: 0, lesson: "" } } };
}

/** @type {(store: Store, lesson: Lesson, id?: string) => void} Without an id, it is a new draft. */
export function openDraft(store, lesson, id = newId()) {
  edit(store, showing(store, { id, lesson, selected: 0 }));
  updateUi(store, { dialog: null });
}

/** @param {Store} store */
export const closeDraft = (store) => edit(store, { draft: null });

/** @type {(store: Store, selected: number, stop?: View) => void} */
export function selectSlide(store, selected, stop) {
  const { draft } = store.state;
  if (draft) edit(store, showing(store, { ...draft, selected }, stop), "lesson");
}

/**
 * A change that would take the lesson past a limit is refused.
 * @param {Store} store
 * @param {Partial<Lesson>} change
 * @param {{ selected?: number, show?: boolean, typedIn?: string }} [options]
 */
export function changeLesson(store, change, { selected, show, typedIn } = {}) {
  const before = store.state.draft ?? {
    id: newId(),
    lesson: { title: "", slides: [] },
    selected: 0,
  };
  const lesson = { ...before.lesson, ...change };
  const limit = pastLimit(store.engine.core, lesson);
  if (limit) return sayLimit(store, limit);
  const draft = { ...before, lesson, selected: selected ?? before.selected };
  edit(store, show ? showing(store, draft) : { draft }, typedIn);
}

/** @type {(store: Store) => { slides: Slide[], selected: number }} */
const slidesNow = ({ state: { draft } }) => ({
  slides: draft?.lesson.slides ?? [],
  selected: draft?.selected ?? 0,
});

/** @type {(store: Store, change: Partial<Slide>, options?: { show?: boolean, typedIn?: string }) => void} */
export function changeSlide(store, change, options) {
  const { slides, selected } = slidesNow(store);
  changeLesson(
    store,
    { slides: slides.with(selected, { ...slides[selected], ...change }) },
    options,
  );
}

/** @type {(store: Store, added: Slide[], show?: boolean, title?: string) => void} After the chosen one. */
export function addSlides(store, added, show, title = "") {
  const { slides, selected } = slidesNow(store);
  const at = Math.min(selected + 1, slides.length);
  const fitting = added.slice(0, LESSON_LIMITS.slides - slides.length);
  const change = {
    title: store.state.draft?.lesson.title || title,
    slides: slides.toSpliced(at, 0, ...fitting),
  };
  if (fitting.length > 0) changeLesson(store, change, { selected: at, show });
  if (fitting.length < added.length) sayLimit(store, "slides");
}

/** @param {Store} store */
export function deleteSlide(store) {
  const { slides, selected } = slidesNow(store);
  const neighbour = Math.max(0, Math.min(selected, slides.length - 2));
  changeLesson(
    store,
    { slides: slides.toSpliced(selected, 1) },
    { selected: neighbour, show: true },
  );
}

/** @type {(store: Store, from: number, to: number) => void} It becomes the chosen one. */
export function moveSlide(store, from, to) {
  const { slides, selected } = slidesNow(store);
  if (from === to || !slides[from] || !slides[to]) return;
  const moved = slides.toSpliced(from, 1).toSpliced(to, 0, slides[from]);
  changeLesson(store, { slides: moved }, { selected: to, show: from !== selected });
}

/**
 * The lesson that the text in Input is, or that its cases make; null for a single bare puzzle.
 * Cases with an error are left out, and counted.
 * @type {(engine: PageEngine, state: State) => { lesson: Lesson, leftOut: number } | null}
 */
export function lessonInInput({ core }, state) {
  const { text, reading, view } = state[state.puzzle];
  const written = readLesson(core, text, view.limit);
  const cases = reading ? casesOfBothPuzzles(core, text, reading) : [];
  // Cases above the first heading are not in a lesson's file.
  if (written.ok && written.lesson.slides.length >= cases.length)
    return { lesson: written.lesson, leftOut: 0 };
  if (!reading || cases.length < 2) return null;
  const stop = { ...DEFAULT_VIEW, limit: view.limit, hidden: true };
  const slides = slidesOfCases(text, { ...reading, cases }, stop);
  return { lesson: { title: "", slides }, leftOut: cases.length - slides.length };
}

/** @param {Store} store Into the open draft, or a new one. */
export function makeSlides(store) {
  const found = lessonInInput(store.engine, store.state);
  if (!found) return;
  addSlides(store, found.lesson.slides, true, found.lesson.title);
  if (found.leftOut > 0 && !store.state.ui.notice)
    refuse(store, { kind: "left-out", count: found.leftOut });
}
