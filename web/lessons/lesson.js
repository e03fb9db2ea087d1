// Running a lesson: Next and Back follow the slide's stops, and then cross to the next slide.
import { html, nothing } from "lit-html";
import { DEFAULT_VIEW } from "../../src/api/link.js";
import { iconButton } from "../controls/buttons.js";
import { closeDialog, dialog } from "../controls/dialog.js";
import { byHand } from "../state/playback.js";
import { newSheet } from "../state/state.js";
import { currentSheet, edit, state, updateView } from "../state/store.js";
import { t } from "../text/index.js";
import { SLIDES } from "./slides.js";

/** @import { View } from "../../src/api/link.js" */
/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { Steps } from "../state/screen.js" */

/** @typedef {{ code: string, stops: View[], lastVisited: number }} Prepared */

/** @type {Map<import("./slides.js").Slide, Prepared>} */
const prepared = new Map();

/** @type {(puzzle: Puzzle, number: number) => Prepared} */
function slideOf(puzzle, number) {
  const slide = SLIDES[puzzle][number - 1];
  let ready = prepared.get(slide);
  if (!ready) {
    const code = slide.code();
    const view = { ...DEFAULT_VIEW, ...slide.view, slide: number };
    ready = {
      code,
      lastVisited: 0,
      stops: slide.stops(code, view).map((stop) => ({ ...view, ...stop })),
    };
    prepared.set(slide, ready);
  }
  return ready;
}

export const suitedPanel = (puzzle = state.puzzle, number = currentSheet().view.slide) =>
  SLIDES[puzzle][number - 1]?.panel ?? "work";

/** @param {View} stop The teacher's language of code and choice of panel carry over. */
function withChoices(stop) {
  const { listing, present } = currentSheet().view;
  return { ...stop, listing, present };
}

/**
 * @param {Puzzle} puzzle
 * @param {number} number
 * @param {0 | -1} [end] Its first stop or its last.
 */
function openSlide(puzzle, number, end = 0) {
  const { code, stops } = slideOf(puzzle, number);
  const view = withChoices(stops.at(end) ?? DEFAULT_VIEW);
  if (view.present !== "off" && view.present !== "code") {
    view.present = suitedPanel(puzzle, number);
  }
  edit({ puzzle, [puzzle]: newSheet(puzzle, code, view) }, "lesson");
}

/** Where the state stands in its lesson; `at` is -1 once the teacher has edited or wandered off. */
function currentPlace() {
  const { code, view } = currentSheet();
  if (!SLIDES[state.puzzle][view.slide - 1]) return null;
  const slide = slideOf(state.puzzle, view.slide);
  // A guess that is being played does not leave the question.
  const here = JSON.stringify(
    view.hidden && view.topic !== "move" ? { ...view, played: "" } : view,
  );
  const [{ limit, topic }] = slide.stops;
  const edited = code !== slide.code || view.limit !== limit || view.topic !== topic;
  const at = edited
    ? -1
    : slide.stops.findIndex((stop) => JSON.stringify(withChoices(stop)) === here);
  if (at >= 0) slide.lastVisited = at;
  return { number: view.slide, stops: slide.stops, at, edited, lastVisited: slide.lastVisited };
}

/** @type {(number: number, end?: 0 | -1) => import("../state/screen.js").Action} */
const toSlide = (number, end) =>
  SLIDES[state.puzzle][number - 1] ? () => openSlide(state.puzzle, number, end) : null;

/**
 * @param {Steps} steps The screen's own.
 * @returns {Steps}
 */
export function inLesson(steps) {
  const place = currentPlace();
  if (!place) return steps;
  const { number, stops, at, edited, lastVisited } = place;
  const [before, after] = [toSlide(number - 1, -1), toSlide(number + 1)];
  /** @type {(stop: View, forward: boolean) => () => void} */
  const show = (stop, forward) => () => updateView(withChoices(stop), forward ? "forward" : null);
  /** @param {number} from */
  const onward = (from) => (stops[from + 1] ? show(stops[from + 1], from === at) : after);
  if (at < 0) {
    const free = { ...steps, back: steps.back ?? before, next: steps.next ?? after };
    // After a look around, the buttons go step by step while the clicker rejoins the slide.
    const clicker = { back: show(stops[lastVisited], false), next: onward(lastVisited) };
    return edited ? free : { ...free, clicker };
  }
  const guessing = currentSheet().view.hidden && steps.back;
  return {
    ...steps,
    first: at > 0 || guessing ? show(stops[0], false) : null,
    back: guessing || (at > 0 ? show(stops[at - 1], false) : before),
    next: onward(at),
  };
}

export function lessonBar() {
  const place = currentPlace();
  if (!place) return nothing;
  const { number, stops, at, edited } = place;
  const [title, question, answer] = t.lessons[state.puzzle][number - 1];
  const answered = at === stops.length - 1;
  /** @param {number} to */
  const turn = (to) => toSlide(to) && byHand(toSlide(to));
  return html`<section class="lesson-bar ${answered ? "answered" : ""}" aria-label=${t.lessons.name}>
    <div aria-live="polite">
      <h2 data-testid="slide">${number} / ${SLIDES[state.puzzle].length} · ${title}</h2>
      <p data-testid="question">${edited ? t.lessons.edited : answered ? answer : question}</p>
    </div>
    ${iconButton("back", t.lessons.previous, turn(number - 1))}
    ${iconButton("next", t.lessons.next, turn(number + 1))}
    ${iconButton("close", t.lessons.leave, () => updateView({ slide: 0 }), { kind: "tools" })}
  </section>`;
}

export function lessonsDialog() {
  /** @param {Puzzle} puzzle */
  const contents = (puzzle) =>
    html`<section><h3>${t[puzzle].title}</h3><ol>${t.lessons[puzzle].map(([title], i) => {
      const open = () => {
        closeDialog();
        openSlide(puzzle, i + 1);
      };
      return html`<li><button class="menu-item" data-testid="slide-${puzzle}-${i + 1}"
        @click=${open}><span class="muted">${i + 1}</span> ${title}</button></li>`;
    })}</ol></section>`;
  return dialog(
    t.lessons.name,
    html`<p class="muted">${t.lessons.intro}</p>
      <div class="lesson-list">${contents("tiles")}${contents("gears")}</div>`,
  );
}
