// Puts the page's view into the document after every change, and does what has to follow a draw.
import { html, render } from "lit-html";
import { isChallenge } from "../../src/api/challenge.js";
import { EngineFault } from "../../src/api/engine.js";
import { keepingFocus } from "../controls/focus.js";
import { placeTabStops } from "../controls/roving.js";
import { fitCaption } from "../controls/step-bar.js";
import { beginAsking, settleJobs } from "../state/compute.js";
import { newPayer, newPlayer } from "../state/playback.js";
import { sceneOf } from "../state/scene.js";
import { languageOf, themeOf } from "../state/settings.js";
import { editing, presenting } from "../state/state.js";
import { redraw, updateUi } from "../state/store.js";
import { WORDS } from "../text/index.js";
import { shownPanel } from "./present.js";

/** @import { Screen } from "../state/screen.js" */
/** @import { Preferences } from "../state/settings.js" */

/** @param {Preferences} preferences */
function applyPreferences(preferences) {
  const page = document.documentElement;
  const [language, theme] = [languageOf(preferences), themeOf(preferences)];
  // Setting the language restyles every element, even when it is the same.
  if (page.lang !== language) page.lang = language;
  if (page.dataset.theme !== theme) page.dataset.theme = theme;
}

/**
 * Returns a function that gives the screen on show.
 * @param {import("../state/store.js").Store} store
 * @param {(scene: import("../state/scene.js").Scene) => import("./page.js").Drawn} view
 */
export function startDrawing(store, view) {
  const { root } = store;
  const keepPlaying = newPlayer(store);
  const takeOwedSteps = newPayer(store);
  /** @type {Screen | null} */
  let screen = null;

  store.listeners.push(() => {
    const { state } = store;
    const asking = beginAsking(store);
    const scene = sceneOf(state, store, asking);
    const page = view(scene);
    screen = page.screen;

    applyPreferences(state);
    const { dataset } = document.documentElement;
    if (screen && presenting(state)) dataset.panel = shownPanel(scene, screen);
    else delete dataset.panel;
    document.documentElement.toggleAttribute("data-editing", editing(state));
    root.toggleAttribute("data-challenge", screen !== null && isChallenge(scene.sheet.view));
    // They run once this draw is over, and ahead of any scrolling that new elements queue.
    for (const effect of screen?.afterDraw ?? []) queueMicrotask(effect);
    keepingFocus(root, () => render(page.view, root));

    settleJobs(store, asking);
    // Lets a script wait until the hints and counts that follow an answer have arrived.
    root.toggleAttribute("data-working", store.jobs.inWorker !== null);
    placeTabStops(root);
    fitCaption(root);
    keepPlaying(screen?.steps);
    takeOwedSteps(screen?.steps);
  });

  // The engine failed under a click or a key. Its next call starts afresh.
  addEventListener("error", (event) => {
    if (!(event.error instanceof EngineFault)) return;
    event.preventDefault();
    updateUi(store, { notice: { kind: "fault" }, playing: false });
  });
  addEventListener("focusin", () => placeTabStops(root));
  addEventListener("resize", () => fitCaption(root));
  redraw(store);
  return () => screen;
}

/**
 * @param {HTMLElement} root
 * @param {Preferences} preferences
 * @param {"unsupported" | "startFailed"} why
 */
export function drawNoStart(root, preferences, why) {
  applyPreferences(preferences);
  render(
    html`<main><div class="card"><h1>Tiles & Gears</h1>
      <p role="alert" data-testid="error">${WORDS[languageOf(preferences)].shell[why]}</p></div></main>`,
    root,
  );
}
