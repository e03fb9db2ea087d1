// Present: the picture, the caption and one panel, enlarged. present.css does the rest.
import { html, nothing } from "lit-html";
import { shownMode } from "../../src/api/challenge.js";
import { packLesson } from "../../src/api/lesson/packed.js";
import { hiddenLabel, toggleHidden } from "../controls/answer.js";
import { iconButton, segmented } from "../controls/buttons.js";
import { openDialog } from "../controls/dialog.js";
import { leaveLesson, openSlide } from "../lessons/lesson.js";
import { placeInLesson } from "../lessons/place.js";
import { suitedPanel } from "../state/slides.js";
import { editedDraft } from "../state/state.js";
import { restyleView } from "../state/store.js";

/** @import { Screen } from "../state/screen.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

/** @param {Store} store From the editor, it plays the draft from its first slide. */
export function startPresenting(store) {
  const { engine, state } = store;
  const lesson = editedDraft(state)?.lesson;
  if (lesson?.slides[0]) openSlide(store, packLesson(engine.core, lesson), 1);
  restyleView(store, { present: suitedPanel(placeInLesson(engine, store.state)?.slide) });
}

/** @param {Store} store */
export function stopPresenting(store) {
  restyleView(store, { present: "off" });
  if (store.state.draft) leaveLesson(store);
  if (document.fullscreenElement) document.exitFullscreen();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

/**
 * @param {Scene} scene
 * @param {Screen} screen The chosen panel, if this screen has it.
 */
export const shownPanel = ({ sheet }, { panels = [] }) =>
  panels.find((panel) => panel === sheet.view.present) ?? "work";

/**
 * @param {Scene} scene
 * @param {Screen} screen In place of the step bar's usual extras.
 */
function presentTools(scene, screen) {
  const { sheet, t, store } = scene;
  const { panels = [] } = screen;
  const solving = shownMode(sheet.view) === "solve";
  return html`${
    panels.length > 1
      ? segmented(
          t.learn.panel,
          panels.map((panel) => [panel, t.learn.panels[panel]]),
          shownPanel(scene, screen),
          (present) => restyleView(store, { present }),
        )
      : nothing
  }
    ${solving ? iconButton("eye", hiddenLabel(scene), () => toggleHidden(store), { testid: "hide-answer" }) : nothing}
    ${iconButton("qr", t.shell.share, openDialog(store, "share"))}
    ${document.fullscreenEnabled ? iconButton("expand", t.learn.fullScreen, toggleFullScreen) : nothing}
    ${iconButton("close", t.learn.stopPresenting, () => stopPresenting(store), { testid: "stop-presenting" })}`;
}

/**
 * The screen's steps in Present. When Solve has no step left, the clicker shows a hidden answer.
 * @param {Scene} scene
 * @param {Screen} screen
 * @returns {Screen["steps"]}
 */
export function presentedSteps(scene, screen) {
  const { sheet, store } = scene;
  const { steps } = screen;
  const { view } = sheet;
  const reveals = shownMode(view) === "solve" && view.hidden && !steps.next && !steps.waiting;
  const clicker =
    steps.clicker ?? (reveals ? { back: steps.back, next: () => toggleHidden(store) } : undefined);
  return { ...steps, clicker, extras: presentTools(scene, screen) };
}
