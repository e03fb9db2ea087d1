// The bar above a slide, and the list of lessons.
import { html, nothing } from "lit-html";
import { iconButton } from "../controls/buttons.js";
import { closeDialog, dialog } from "../controls/dialog.js";
import { byHand } from "../state/playback.js";
import { updateView } from "../state/store.js";
import { openSlide, placeInLesson, toSlide } from "./lesson.js";
import { SLIDES } from "./slides.js";

/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { Scene } from "../state/scene.js" */

/** @param {Scene} scene */
export function lessonBar(scene) {
  const place = placeInLesson(scene.engine, scene.state);
  if (!place) return nothing;
  const { state, t, store } = scene;
  const { number, stops, at, edited } = place;
  const [title, question, answer] = t.lessons[state.puzzle][number - 1];
  const answered = at === stops.length - 1;
  /** @param {number} to */
  const turn = (to) => toSlide(scene, to) && byHand(store, toSlide(scene, to));
  return html`<section class="lesson-bar ${answered ? "answered" : ""}" aria-label=${t.lessons.name}>
    <div aria-live="polite">
      <h2 data-testid="slide">${number} / ${SLIDES[state.puzzle].length} · ${title}</h2>
      <p data-testid="question">${edited ? t.lessons.edited : answered ? answer : question}</p>
    </div>
    ${iconButton("back", t.lessons.previous, turn(number - 1))}
    ${iconButton("next", t.lessons.next, turn(number + 1))}
    ${iconButton("close", t.lessons.leave, () => updateView(store, { slide: 0 }), { kind: "tools" })}
  </section>`;
}

/** @param {Scene} scene */
export function lessonsDialog(scene) {
  const { t, store } = scene;
  /** @param {Puzzle} puzzle */
  const contents = (puzzle) =>
    html`<section><h3>${t[puzzle].title}</h3><ol>${t.lessons[puzzle].map(([title], i) => {
      const open = () => {
        closeDialog(store);
        openSlide(store, puzzle, i + 1);
      };
      return html`<li><button class="menu-item" data-testid="slide-${puzzle}-${i + 1}"
        @click=${open}><span class="muted">${i + 1}</span> ${title}</button></li>`;
    })}</ol></section>`;
  return dialog(
    scene,
    t.lessons.name,
    html`<p class="muted">${t.lessons.intro}</p>
      <div class="lesson-list">${contents("tiles")}${contents("gears")}</div>`,
  );
}
