// The compact view: a mode's own screen and step bar, with a way out to the full page.
import { html, nothing } from "lit-html";
import { describeLinkFault } from "../../src/api/words/index.js";
import { picker } from "../controls/buttons.js";
import { copyField, dialog, openDialog } from "../controls/dialog.js";
import { icon } from "../controls/icons.js";
import { fitCaption, stepBar } from "../controls/step-bar.js";
import { GEARS_EMBEDDED_WHOLE } from "../gears/row.js";
import { lessonBar } from "../lessons/bar.js";
import { inLesson } from "../lessons/lesson.js";
import { placeInLesson } from "../lessons/place.js";
import { suitedPanel } from "../state/slides.js";
import { restyleView } from "../state/store.js";
import { fragmentOf } from "../state/tab/address.js";
import { addressOf } from "./address.js";
import { screenOf } from "./screens.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Screen } from "../state/screen.js" */
/** @import { Screens } from "./screens.js" */

/** @typedef {{ view: unknown, screen: Screen | null }} Drawn */

const SMALLEST_PERCENT = 60;

/** @param {HTMLElement} root What is too tall, such as a long question, gets smaller type. */
function shrinkToFit(root) {
  const boxes = [...root.querySelectorAll("main, main > div, .learn-work, .side, .result")];
  for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 5) {
    document.documentElement.style.setProperty("--fit", `${percent / 100}`);
    fitCaption(root);
    if (boxes.every((box) => box.scrollHeight <= box.clientHeight + 1)) return;
  }
}

/** @type {(scene: Scene, fragment: string) => unknown} */
function fullPageLink(scene, fragment) {
  const { state, t, store } = scene;
  const address = addressOf(location.href, false, fragment);
  /** @param {Event} event A sandbox may forbid new tabs, and a link would then fail in silence. */
  function onClick(event) {
    if (origin !== "null") return;
    event.preventDefault();
    if (!open(address)) openDialog(store, "address")();
  }
  return html`<a class="full-page" href=${address} target="_blank" title=${t.embed.open}
    @click=${onClick}>${t.embed.open}${icon("R")}</a>${
      state.ui.dialog === "address"
        ? dialog(scene, t.embed.open, copyField(scene, "address", t.embed.noTabs, address))
        : nothing
    }`;
}

/** @type {(scene: Scene, screens: Screens) => Drawn} */
function puzzleView(scene, screens) {
  const { state, sheet, t, ask, engine, store } = scene;
  const { present } = sheet.view;
  const own = screenOf(scene, screens);
  const { panels = [], afterDraw = [] } = own;
  const wanted = present === "off" ? suitedPanel(placeInLesson(engine, state)?.slide) : present;
  const panel = panels.find((each) => each === wanted) ?? "work";
  const panelPicker = picker({
    label: t.learn.panel,
    shown: t.learn.panels[panel],
    choices: panels.map((each) => [each, t.learn.panels[each]]),
    chosen: panel,
    choose: (chosen) => restyleView(store, { present: chosen }),
  });
  const fragment = fragmentOf(engine, { ...sheet, view: { ...sheet.view, present: "off" } });
  const extras = [panels.length > 1 ? panelPicker : nothing, fullPageLink(scene, fragment)];
  const steps = { ...inLesson(scene, own.steps), extras, inline: false };
  // The gears' own counters are too long to stand beside the link.
  if (state.puzzle === "gears" && steps.scrubber)
    steps.counter = html`<b>${t.number(steps.scrubber.value)}</b> / ${t.number(steps.scrubber.max)}`;
  const gears = state.puzzle === "gears" ? ask("gearsDescribe", sheet.code).gears.length : 0;
  const scrolls = gears > GEARS_EMBEDDED_WHOLE && sheet.view.mode !== "debug";
  // Only the step bar of a wide screen has extras.
  const wide = { ...scene, state: { ...state, device: { ...state.device, narrow: false } } };
  return {
    view: html`<main class="shows-${panel}"><h1 class="unseen">${t[state.puzzle].title}</h1>
      ${lessonBar(scene)}${own.main}${scrolls ? html`<p class="legend">${t.embed.manyGears(gears)}</p>` : nothing}
      </main>${stepBar(wide, steps)}`,
    screen: { ...own, steps, afterDraw: [() => shrinkToFit(store.root), ...afterDraw] },
  };
}

/** @type {(scene: Scene, message: string) => Drawn} It shows no puzzle in place of the link's. */
const faultView = (scene, message) => ({
  view: html`<main><div class="card"><h1>${scene.t.shell.linkFailed}</h1>
    <p role="alert" data-testid="error">${message}</p>${fullPageLink(scene, location.hash.slice(1))}</div></main>`,
  screen: null,
});

/** @type {(scene: Scene, screens: Screens) => Drawn} */
export function embedView(scene, screens) {
  const { state, t, language } = scene;
  const { notice } = state.ui;
  if (notice?.kind === "link") return faultView(scene, describeLinkFault(notice.fault, language));
  try {
    return puzzleView(scene, screens);
  } catch (error) {
    console.error(error);
    return faultView(scene, t.shell.actionFailed);
  }
}
