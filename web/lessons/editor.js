// The editor's bar: the chosen slide's words and stops, or what to do with a screen that is no slide.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { shownMode } from "../../src/api/challenge.js";
import { asStop, LESSON_LIMITS, newSlide } from "../../src/api/lesson/index.js";
import { button, iconButton } from "../controls/buttons.js";
import { dialog, openDialog } from "../controls/dialog.js";
import { icon } from "../controls/icons.js";
import { menu } from "../controls/menu.js";
import { addSlides, changeSlide, selectSlide } from "../state/draft.js";
import { linkedView } from "../state/state.js";
import { currentSheet } from "../state/store.js";
import { toStop } from "./lesson.js";
import { lastStop, placeInLesson } from "./place.js";

/** @import { View } from "../../src/api/link.js" */
/** @import { MenuItem } from "../controls/menu.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Place } from "./place.js" */

/**
 * The title and the question are one line, though they may wrap. Enter ends them.
 * @param {"title" | "question" | "note"} kind
 * @param {string} id
 * @param {string} placeholder
 * @param {string} text
 * @param {(text: string) => void} change
 */
export function wordsField(kind, id, placeholder, text, change) {
  /** @param {{ target: HTMLTextAreaElement }} event */
  const onInput = ({ target: { value } }) =>
    change(kind === "note" ? value : value.replaceAll("\n", " "));
  /** @param {KeyboardEvent & { target: HTMLElement }} event */
  const onKey = (event) => {
    const ends = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey);
    if (!ends || event.isComposing) return;
    event.preventDefault();
    event.target.blur();
  };
  return html`<div class="words ${kind}-words" data-text=${text}><textarea id=${id} data-testid=${id} rows="1" maxlength=${LESSON_LIMITS[kind]}
    aria-label=${kind === "title" ? placeholder : nothing} placeholder=${placeholder}
    .value=${live(text)} @input=${onInput} @keydown=${onKey}></textarea></div>`;
}

/** @param {Store} store */
const stopOnShow = (store) => asStop({ ...linkedView(currentSheet(store).view), present: "off" });

/** @param {Store} store What a slide takes from the screen. A question comes before Solve's answer. */
function screenAsSlide(store) {
  const stop = stopOnShow(store);
  const atStart = shownMode(stop) === "solve" && stop.played === "" && stop.done === 0;
  const stops = [{ ...stop, hidden: stop.hidden || atStart }];
  return { puzzle: store.state.puzzle, code: currentSheet(store).code, stops, playsOn: true };
}

/** @param {Store} store */
const replaceSlide = (store) => () => changeSlide(store, screenAsSlide(store));

/** @type {(scene: Scene, slide: Place["slide"]) => unknown} */
function askFirstBox({ t, store }, { stops }) {
  const [first, ...rest] = stops;
  const toggle = () => {
    const shown = rest[0] ? rest : [{ ...first, hidden: false }];
    const changed = first.hidden ? shown : [{ ...first, hidden: true }, ...stops];
    changeSlide(store, { stops: changed }, { show: true });
  };
  return html`<label class="plain"><input type="checkbox" data-testid="ask-first"
    .checked=${live(first.hidden)} @change=${toggle}>${t.lessons.askFirst}</label>`;
}

/** @param {Scene} scene */
export function addButton({ sheet, t, store }) {
  const add = () => {
    const slide = screenAsSlide(store);
    addSlides(store, [newSlide(slide.puzzle, slide.code, slide)]);
    queueMicrotask(() =>
      store.root.querySelector(/** @type {"textarea"} */ ("#slide-question"))?.focus(),
    );
  };
  // With an error in the input, the puzzle on show is not the one that was meant.
  const options = { kind: "pill primary add-slide", testid: "add-slide" };
  return button(t.lessons.add, sheet.error ? null : add, { ...options, icon: "plus" });
}

/** @type {(scene: Scene, place: Place) => unknown} */
function stopsMenu(scene, place) {
  const { state, t, store } = scene;
  const { slide, stops, at } = place;
  const [first] = stops;
  const after = lastStop(state, place) + 1;
  /** @type {(possible: boolean, list: () => View[]) => (() => void) | null} */
  const become = (possible, list) =>
    possible ? () => changeSlide(store, { stops: list(), playsOn: false }) : null;
  const startHere = replaceSlide(store);
  /** @type {MenuItem[]} */
  const items = [
    [t.lessons.addStop, become(at < 0, () => stops.toSpliced(after, 0, stopOnShow(store)))],
    [t.lessons.dropStop, become(at >= 0 && stops.length > 1, () => stops.toSpliced(at, 1))],
    [t.lessons.startHere, startHere],
    [
      t.lessons.endHere,
      become(at < stops.length - 1, () =>
        at < 0 ? [...stops.slice(0, after), stopOnShow(store)] : stops.slice(0, at + 1),
      ),
    ],
    [t.lessons.details, openDialog(store, "slide")],
  ];
  /** @param {number} index */
  const goTo = (index) => (stops[index] ? toStop(store, place, index) : null);
  const label = t.lessons.stop(at + 1, stops.length);
  return html`<div class="stop-tools">
    ${at < 0 ? button(t.lessons.startHere, startHere, { kind: "link" }) : shownMode(first) === "solve" ? askFirstBox(scene, slide) : nothing}
    ${iconButton("back", t.lessons.previousStop, goTo(at < 0 ? after - 1 : at - 1))}
    ${menu(scene, { id: "stops", label, face: html`${label}${icon("down")}`, items, kind: "plain" })}
    ${iconButton("next", t.lessons.nextStop, goTo(after))}</div>`;
}

/** @type {(scene: Scene, place: Place | null) => unknown} */
function notASlide({ state, sheet, t, store }, place) {
  const { empty, notSlide, howToAdd, changed, howToKeep } = t.lessons;
  const alike = place?.slide.puzzle === state.puzzle && place.stops[0].mode === sheet.view.mode;
  const [said, advice] = alike
    ? [changed(place.number), howToKeep]
    : [place ? notSlide : empty, howToAdd];
  return html`<section class="slide-words unslid" aria-label=${t.lessons.slide}>
    <p><b>${said}</b> <span class="muted">${advice}</span></p>
    ${
      place
        ? html`${button(t.lessons.replace(place.number), sheet.error ? null : replaceSlide(store), { kind: alike ? "pill accent" : "pill" })}
          ${button(t.lessons.backTo(place.number), () => selectSlide(store, place.number - 1))}`
        : nothing
    }
  </section>`;
}

/** @param {Scene} scene */
export function editorBar(scene) {
  const { state, t, engine, store } = scene;
  const place = placeInLesson(engine, state);
  if (!place || place.edited) return notASlide(scene, place);
  /** @type {(part: "question" | "note") => unknown} */
  const field = (part) =>
    html`<label for="slide-${part}">${t.lessons[part]}</label>${wordsField(
      part,
      `slide-${part}`,
      t.lessons.hints[part],
      place.slide[part],
      (text) => changeSlide(store, { [part]: text }, { typedIn: `${part} ${place.number}` }),
    )}`;
  return html`<section class="slide-words" aria-label=${t.lessons.slide}>
    ${field("question")}${field("note")}${stopsMenu(scene, place)}</section>`;
}

/** @param {Scene} scene The slide's line in the plan. */
export function slideDialog(scene) {
  const { state, t, engine, store } = scene;
  const slide = placeInLesson(engine, state)?.slide;
  if (!slide) return nothing;
  /** @param {{ target: HTMLInputElement }} event */
  const setTitle = ({ target }) => changeSlide(store, { title: target.value }, { typedIn: "plan" });
  /** @param {{ target: HTMLInputElement }} event */
  const setMinutes = ({ target }) =>
    target.checkValidity() &&
    changeSlide(store, { minutes: Number(target.value) }, { typedIn: "plan" });
  return dialog(
    scene,
    t.lessons.details,
    html`<label class="field"><b>${t.lessons.shortTitle}</b>
        <input type="text" maxlength=${LESSON_LIMITS.title} .value=${slide.title} @input=${setTitle}></label>
      <label class="field"><b>${t.lessons.minutes(LESSON_LIMITS.minutes)}</b>
        <input type="number" min="0" max=${LESSON_LIMITS.minutes} .value=${String(slide.minutes || "")} @input=${setMinutes}></label>`,
  );
}
