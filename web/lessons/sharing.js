// What Share sends and prints: the whole lesson, or the step on show.
import { asStop, newSlide } from "../../src/api/lesson/index.js";
import { isPacked, lessonFragment, packLesson } from "../../src/api/lesson/packed.js";
import { writeFragment } from "../../src/api/link.js";
import { lessonInInput } from "../state/draft.js";
import { editedDraft, linkedView, presenting } from "../state/state.js";
import { placeInLesson } from "./place.js";

/** @import { Lesson } from "../../src/api/lesson/index.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Place } from "./place.js" */

/** @param {Place} place */
const isReady = ({ name }) => name !== "" && !isPacked(name);

/** @type {(engine: Scene["engine"], lesson: Lesson) => string} Compressing is too slow for every draw. */
const packed = ({ core, remember }, lesson) =>
  remember(`packed ${JSON.stringify(lesson)}`, () => packLesson(core, lesson));

/** @type {(scene: Scene, place: Place) => string} */
function wholeFragment({ engine }, place) {
  const { name, lesson } = place;
  const readyName = name === lesson.slides[0].puzzle ? "" : name;
  return lessonFragment(engine.core, lesson, isReady(place) ? readyName : packed(engine, lesson));
}

/** @type {(scene: Scene, whole: Lesson) => { lesson: Lesson, fragment: string }} For students. */
function withoutNotes({ engine }, { title, slides }) {
  const lesson = { title, slides: slides.map((slide) => ({ ...slide, note: "" })) };
  return { lesson, fragment: lessonFragment(engine.core, lesson, packed(engine, lesson)) };
}

/** @type {(scene: Scene, place: Place | null, alone: boolean) => string} */
function stepFragment({ sheet, engine }, place, alone) {
  const { core } = engine;
  const view = linkedView(sheet.view);
  if (place && isReady(place) && !alone) return writeFragment(core, sheet.code, view);
  if (!place || place.edited) return writeFragment(core, sheet.code, asStop(view));
  const lesson = packed(engine, { title: place.lesson.title, slides: [place.slide] });
  // After Add this step, the editor still shows the answer that the slide hides at first.
  const [first] = place.stops;
  const start = place.name === "" && place.at === 1 && first.hidden ? first : view;
  return writeFragment(core, sheet.code, { ...start, slide: 1, lesson });
}

/**
 * @param {Scene} scene
 * @param {boolean} embedding A slide is the usual thing to embed, and it must not lead to others.
 */
export function sharedPart(scene, embedding) {
  const { state, engine } = scene;
  const place = placeInLesson(engine, state);
  const usuallyWhole = place && !isReady(place) && !presenting(state) && !embedding;
  const part = (place && state.ui.sharedPart) ?? (usuallyWhole ? "lesson" : "step");
  if (!place || part === "step")
    return { part, inLesson: place !== null, fragment: stepFragment(scene, place, embedding) };
  if (part === "questions") return { part, inLesson: true, ...withoutNotes(scene, place.lesson) };
  return { part, inLesson: true, lesson: place.lesson, fragment: wholeFragment(scene, place) };
}

/**
 * The lesson, or else the cases in Input, or else the puzzle on show. A link holds only one case.
 * @type {(scene: Scene) => { lesson: Lesson, fragments?: [worksheet: string, key: string], leftOut?: number }}
 */
export function printedPart(scene) {
  const { state, sheet, engine } = scene;
  const place = placeInLesson(engine, state);
  if (place) {
    const [{ lesson }, whole] = [place, wholeFragment(scene, place)];
    const bare = isReady(place) ? whole : withoutNotes(scene, lesson).fragment;
    return { lesson, fragments: [bare, whole] };
  }
  const cases = lessonInInput(engine, state);
  if (cases) return cases;
  const stop = asStop(linkedView(sheet.view));
  const slides = [newSlide(state.puzzle, sheet.code, { stops: [stop] })];
  const title = editedDraft(state)?.lesson.title ?? "";
  const fragment = writeFragment(engine.core, sheet.code, stop);
  return { lesson: { title, slides }, fragments: [fragment, fragment] };
}
