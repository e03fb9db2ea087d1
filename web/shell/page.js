// Draws the whole page from the state.
import { html, nothing, render } from "lit-html";
import { EngineFault } from "../../src/api/engine.js";
import { placeTabStops } from "../controls/roving.js";
import { fitCaption, stepBar } from "../controls/step-bar.js";
import { gearsDebug } from "../gears/debug/index.js";
import { gearsLearn } from "../gears/learn/index.js";
import { gearsSolve } from "../gears/solve/index.js";
import { inLesson, lessonBar, lessonsDialog } from "../lessons/lesson.js";
import { isWorking, withJobs } from "../state/compute.js";
import { keepPlaying } from "../state/playback.js";
import { languageOf, SYSTEM_DARK, themeOf } from "../state/settings.js";
import { currentSheet, onChange, redraw, state, updateUi } from "../state/store.js";
import { setLanguage, t } from "../text/index.js";
import { tilesDebug } from "../tiles/debug/index.js";
import { tilesLearn } from "../tiles/learn/index.js";
import { tilesSolve } from "../tiles/solve/index.js";
import { header } from "./header.js";
import { helpDialog } from "./help.js";
import { faultCard, linkCard, noticeBanner, staleBanner } from "./notices.js";
import { presentedSteps, presenting, shownPanel } from "./present.js";
import { shareDialog } from "./share.js";

/** @import { Screen } from "../state/screen.js" */

const SCREENS = {
  tiles: { solve: tilesSolve, learn: tilesLearn, debug: tilesDebug },
  gears: { solve: gearsSolve, learn: gearsLearn, debug: gearsDebug },
};
/** @type {Record<string, (() => unknown) | undefined>} */
const DIALOGS = { share: shareDialog, help: helpDialog, lessons: lessonsDialog };

// The same width as in styles/index.css.
const NARROW = matchMedia("(max-width: 999px)");
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {Screen | null} */
let screen = null;
export const currentScreen = () => screen;

/** @param {import("../state/settings.js").Settings} settings */
function applySettings(settings) {
  setLanguage(languageOf(settings));
  const page = document.documentElement;
  // Setting the language restyles every element, even when it is the same.
  if (page.lang !== languageOf(settings)) page.lang = languageOf(settings);
  if (page.dataset.theme !== themeOf(settings)) page.dataset.theme = themeOf(settings);
}

function body() {
  const { notice, dialog } = state.ui;
  const sheet = currentSheet();
  if (notice?.kind === "link" && notice.blocking) return linkCard(notice.fault);
  const own = SCREENS[state.puzzle][sheet.view.mode]();
  const taught = { ...own, steps: inLesson(own.steps) };
  const steps = presenting() ? presentedSteps(taught) : taught.steps;
  screen = { ...own, steps };

  const { mode, mistake } = sheet.view;
  const solving = mode === "solve";
  const textInSight = solving || dialog === "input" || (mode === "debug" && !mistake);
  // A phone's step bar has no room for the extras. Solve has its own in the menu.
  const extras = state.ui.narrow && !solving && steps.extras;
  return html`<main class=${sheet.error ? "stale" : ""}>
      ${noticeBanner(notice)}${textInSight ? nothing : staleBanner(sheet.error)}
      ${lessonBar()}${screen.main}
      ${extras ? html`<div class="phone-extras">${extras}</div>` : nothing}
    </main>
    ${stepBar(steps)}${screen.dialog}`;
}

function content() {
  screen = null;
  try {
    return html`${body()}${DIALOGS[state.ui.dialog ?? ""]?.()}`;
  } catch (error) {
    console.error(error);
    screen = null;
    return faultCard(currentSheet().text);
  }
}

function draw() {
  applySettings(state.settings);
  withJobs(() => {
    const below = content();
    const { dataset } = document.documentElement;
    if (screen && presenting()) dataset.panel = shownPanel(screen);
    else delete dataset.panel;
    render(html`${header(screen !== null)}${below}`, root);
  });
  // Lets a script wait until the hints and counts that follow an answer have arrived.
  root.toggleAttribute("data-working", isWorking());
  placeTabStops();
  fitCaption();
  keepPlaying(screen?.steps);
}

/** @param {ErrorEvent} event The engine failed under a click or a key. Its next call starts afresh. */
function reportEngineFault(event) {
  if (!(event.error instanceof EngineFault)) return;
  event.preventDefault();
  updateUi({ notice: { kind: "fault" }, playing: false });
}

export function startDrawing() {
  const followWidth = () => updateUi({ narrow: NARROW.matches });
  onChange(draw);
  NARROW.addEventListener("change", followWidth);
  SYSTEM_DARK.addEventListener("change", redraw);
  addEventListener("error", reportEngineFault);
  addEventListener("focusin", placeTabStops);
  addEventListener("resize", fitCaption);
  followWidth();
}

/**
 * @param {import("../state/settings.js").Settings} settings
 * @param {"unsupported" | "startFailed"} why
 */
export function drawNoStart(settings, why) {
  applySettings(settings);
  render(
    html`<main><div class="card"><h1>Tiles & Gears</h1>
      <p role="alert" data-testid="error">${t.shell[why]}</p></div></main>`,
    root,
  );
}
