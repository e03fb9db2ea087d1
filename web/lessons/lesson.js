// Running a lesson: Next and Back follow the slide's stops, and then cross to the next slide.
import { selectSlide } from "../state/draft.js";
import { slideWork, stopExists, stopsOf, withChoices } from "../state/slides.js";
import { PUZZLES } from "../state/state.js";
import { currentSheet, update, updateUi, updateView } from "../state/store.js";
import { edit } from "../state/undo.js";
import { lastStop, lessonNamed, placeInLesson, playedStops } from "./place.js";

/** @import { Slide } from "../../src/api/lesson/index.js" */
/** @import { View } from "../../src/api/link.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Action, Steps } from "../state/screen.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Place } from "./place.js" */

/** @type {(store: Store, slide: Slide, stop: View) => boolean} If not, the page says so. */
function canShow(store, slide, stop) {
  const exists = stopExists(store.engine, slide, stop);
  if (!exists) updateUi(store, { notice: { kind: "link", fault: "damaged", blocking: false } });
  return exists;
}

/**
 * @param {Store} store
 * @param {string} name The lesson's.
 * @param {number} number
 * @param {0 | -1} [end] Its first stop or its last.
 */
export function openSlide(store, name, number, end = 0) {
  const { engine, state } = store;
  const opened = lessonNamed(engine, state, name);
  if (!opened.ok) return;
  const slide = opened.lesson.slides[number - 1];
  const stop = playedStops(engine, slide).at(end) ?? slide.stops[0];
  if (!canShow(store, slide, stop)) return;
  const view = { ...stop, slide: number, lesson: name === slide.puzzle ? "" : name };
  edit(store, slideWork(store, slide, view, placeInLesson(engine, state)?.slide), "lesson");
}

/** @param {Store} store Its other puzzle leaves it too. An open draft is back in the editor. */
export function leaveLesson(store) {
  const { puzzle, draft } = store.state;
  const { lesson, slide } = currentSheet(store).view;
  for (const each of PUZZLES) {
    const sheet = store.state[each];
    if (each === puzzle || (lesson && sheet.view.lesson === lesson)) {
      const view = { ...sheet.view, slide: 0, lesson: "", answered: false };
      update(store, { [each]: { ...sheet, view } });
    }
  }
  if (draft?.lesson.slides[slide - 1]) update(store, { draft: { ...draft, selected: slide - 1 } });
}

/** @type {(store: Store, place: Place, number: number, end?: 0 | -1) => Action} */
export function toSlide(store, { name, lesson }, number, end = 0) {
  const slide = lesson.slides[number - 1];
  if (!slide) return null;
  return () =>
    name
      ? openSlide(store, name, number, end)
      : selectSlide(store, number - 1, stopsOf(store.engine, slide).at(end));
}

/** @type {(store: Store, place: Place, index: number) => () => void} */
export const toStop = (store, place, index) => () => {
  const stop = place.stops[index];
  const motion = place.at >= 0 && index === place.at + 1 ? "forward" : null;
  const { view } = currentSheet(store);
  // A challenge's answer note appears beside the class's try.
  const tried = stop.goal === view.goal && !place.edited ? view.tried : "";
  if (canShow(store, place.slide, stop))
    updateView(store, { ...withChoices(stop, view), tried }, motion);
};

/** @type {(scene: Scene, steps: Steps) => Steps} A screen's own steps, made to follow the slide. */
export function inLesson({ state, sheet, engine, store }, steps) {
  const place = placeInLesson(engine, state);
  if (!place) return steps;
  const { name, number, stops, at, edited } = place;
  const [before, after] = [
    toSlide(store, place, number - 1, -1),
    toSlide(store, place, number + 1),
  ];
  const from = at < 0 ? lastStop(state, place) : at;
  const backTo = at < 0 ? from : from - 1;
  const clicker = {
    back: backTo < 0 ? before : toStop(store, place, backTo),
    next: stops[from + 1] ? toStop(store, place, from + 1) : after,
  };
  // In the editor, and after a look around, the buttons go step by step and the clicker by stops.
  if (!name) return edited ? steps : { ...steps, clicker };
  if (at < 0) {
    const crossing = { back: steps.back ?? before, next: steps.next ?? after };
    const free = steps.waiting ? steps : { ...steps, ...crossing };
    return edited ? free : { ...free, clicker };
  }
  const guessing = sheet.view.hidden && sheet.view.played !== stops[at].played && steps.back;
  return {
    ...steps,
    first: at > 0 || guessing ? toStop(store, place, 0) : null,
    back: guessing || clicker.back,
    next: clicker.next,
  };
}
