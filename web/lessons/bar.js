// The bar above a slide: its question, and at its last stop the answer.
import { html, nothing } from "lit-html";
import { describeRemark } from "../../src/api/words/lesson.js";
import { iconButton } from "../controls/buttons.js";
import { byHand } from "../state/playback.js";
import { leaveLesson, toSlide } from "./lesson.js";
import { lessonNamed, placeInLesson, playedName } from "./place.js";

/** @import { Scene } from "../state/scene.js" */

const LONG_WORDS = 110;

/** @param {Scene} scene */
export function lessonBar({ state, t, language, engine, store }) {
  const name = playedName(state);
  if (!name) return nothing;
  const leave = iconButton("close", t.lessons.leave, () => leaveLesson(store), { kind: "tools" });
  const opened = lessonNamed(engine, state, name);
  const place = placeInLesson(engine, state);
  if (!place) {
    const code = opened.ok ? "newer" : opened.fault;
    return html`<div class="banner notice"><p role="alert" data-testid="error">${describeRemark({ code, line: 0 }, language)}
      ${t.lessons.onlyPuzzle}</p>${leave}</div>`;
  }
  const { lesson, slide, number, stops, at, edited } = place;
  const answered = slide.note !== "" && at === stops.length - 1;
  const title = slide.title || (answered && slide.question) || lesson.title;
  const count = lesson.slides.length > 1 && `${number} / ${lesson.slides.length}`;
  const words = edited ? t.lessons.edited : answered ? slide.note : slide.question;
  const long = words.length > LONG_WORDS || words.includes("\n");
  /** @param {number} to */
  const turn = (to) => toSlide(store, place, to) && byHand(store, toSlide(store, place, to));
  return html`<section class="lesson-bar ${answered ? "answered" : ""}" aria-label=${t.shell.lessons}>
    <div aria-live="polite">
      <h2 data-testid="slide">${[count, title].filter(Boolean).join(" · ") || t.lessons.question}</h2>
      <p data-testid="question" class=${long ? "long scrolls" : ""} tabindex=${long ? 0 : nothing}>${words}</p>
    </div>
    ${iconButton("back", t.lessons.previous, turn(number - 1))}
    ${iconButton("next", t.lessons.next, turn(number + 1))}
    ${leave}
  </section>`;
}
