// The whole page for one state: the header, the mode's screen, the step bar and any dialog.
import { html, nothing } from "lit-html";
import { shownMode } from "../../src/api/challenge.js";
import { homeworkDialog } from "../challenge/homework.js";
import { stepBar } from "../controls/step-bar.js";
import { lessonBar } from "../lessons/bar.js";
import { editorBar, slideDialog } from "../lessons/editor.js";
import { inLesson } from "../lessons/lesson.js";
import { keepChosenInSight, rail } from "../lessons/rail.js";
import { lessonsDialog } from "../lessons/shelf.js";
import { editing, hasStepBar, presenting } from "../state/state.js";
import { header } from "./header.js";
import { helpDialog } from "./help.js";
import { faultCard, linkCard, noticeBanner, staleBanner, unstoredBanner } from "./notices.js";
import { presentedSteps } from "./present.js";
import { shareDialog } from "./share.js";

/** @import { Mode } from "../../src/api/link.js" */
/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Screen } from "../state/screen.js" */

/**
 * What main.js supplies.
 * @typedef {object} Parts
 * @property {Record<Puzzle, Record<Mode | "challenge", (scene: Scene) => Screen>>} screens
 * @property {HTMLElement} blankPage The document before anything was drawn.
 */

/** @typedef {{ view: unknown, screen: Screen | null }} Drawn No screen while a card stands in. */

/** @type {(scene: Scene, parts: Parts) => Drawn} */
function body(scene, { screens }) {
  const { state, sheet } = scene;
  const { notice, dialog } = state.ui;
  const { mistake, editor } = sheet.view;
  const mode = shownMode(sheet.view);
  if (notice?.kind === "link" && notice.blocking) {
    return { view: linkCard(scene, notice.fault), screen: null };
  }
  const own = screens[state.puzzle][mode](scene);
  const taught = { ...own, steps: inLesson(scene, own.steps) };
  const steps = presenting(state) ? presentedSteps(scene, taught) : taught.steps;

  const solving = mode === "solve";
  const debugging = mode === "debug" && !mistake;
  const inEditor = debugging && editor;
  const textInSight = solving || dialog === "input" || (debugging && state.ui.way === "by-hand");
  // A phone's step bar has no room for the extras. Solve has its own in the menu.
  const extras = state.device.narrow && !solving && steps.extras;
  const draft = editing(state) ? state.draft : null;
  const afterDraw = [...(own.afterDraw ?? []), () => keepChosenInSight(scene.store.root)];
  const view = html`${draft ? rail(scene, draft) : nothing}<main class=${sheet.error && !inEditor ? "stale" : ""}>
      ${unstoredBanner(scene)}${noticeBanner(scene, notice)}${textInSight || inEditor ? nothing : staleBanner(scene, sheet.error)}
      ${draft ? editorBar(scene) : lessonBar(scene)}${taught.main}
      ${extras ? html`<div class="phone-extras">${extras}</div>` : nothing}
    </main>
    ${hasStepBar(state) ? stepBar(scene, steps) : nothing}${taught.dialog}`;
  return { view, screen: { ...taught, steps, afterDraw } };
}

/** @type {(scene: Scene, parts: Parts) => unknown} */
function pageDialog(scene, { blankPage }) {
  const { dialog } = scene.state.ui;
  if (dialog?.startsWith("share")) return shareDialog(scene, blankPage);
  if (dialog?.startsWith("homework")) return homeworkDialog(scene);
  if (dialog === "slide") return slideDialog(scene);
  if (dialog === "help") return helpDialog(scene);
  return dialog === "lessons" ? lessonsDialog(scene) : nothing;
}

/** @type {(scene: Scene, parts: Parts) => Drawn} */
function content(scene, parts) {
  try {
    const { view, screen } = body(scene, parts);
    return { view: html`${view}${pageDialog(scene, parts)}`, screen };
  } catch (error) {
    console.error(error);
    return { view: faultCard(scene, scene.sheet.text), screen: null };
  }
}

/** @type {(scene: Scene, parts: Parts) => Drawn} */
export function pageView(scene, parts) {
  const { view, screen } = content(scene, parts);
  return { view: html`${header(scene, screen !== null)}${view}`, screen };
}
