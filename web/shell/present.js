// Present: the picture, the caption and one panel, enlarged. styles/present.css does the rest.
import { html, nothing } from "lit-html";
import { hiddenLabel, toggleHidden } from "../controls/answer.js";
import { iconButton, segmented } from "../controls/buttons.js";
import { openDialog } from "../controls/dialog.js";
import { suitedPanel } from "../lessons/lesson.js";
import { currentSheet, restyleView, state } from "../state/store.js";
import { t } from "../text/index.js";

/** @import { Screen } from "../state/screen.js" */

export const presenting = () => currentSheet().view.present !== "off" && !state.ui.narrow;

export const startPresenting = () => restyleView({ present: suitedPanel() });

export function stopPresenting() {
  restyleView({ present: "off" });
  if (document.fullscreenElement) document.exitFullscreen();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

/** @param {Screen} screen The chosen panel, if this screen has it. */
export const shownPanel = ({ panels = [] }) =>
  panels.find((panel) => panel === currentSheet().view.present) ?? "work";

/** @param {Screen} screen In place of the step bar's usual extras. */
function presentTools(screen) {
  const { panels = [] } = screen;
  const solving = currentSheet().view.mode === "solve";
  return html`${
    panels.length > 1
      ? segmented(
          t.learn.panel,
          panels.map((panel) => [panel, t.learn.panels[panel]]),
          shownPanel(screen),
          (present) => restyleView({ present }),
          { testid: "panel" },
        )
      : nothing
  }
    ${solving ? iconButton("eye", hiddenLabel(), toggleHidden, { testid: "hide-answer" }) : nothing}
    ${iconButton("qr", t.shell.share, openDialog("share"))}
    ${document.fullscreenEnabled ? iconButton("expand", t.learn.fullScreen, toggleFullScreen) : nothing}
    ${iconButton("close", t.learn.stopPresenting, stopPresenting, { testid: "stop-presenting" })}`;
}

/**
 * The screen's steps in Present. When Solve has no step left, the clicker shows a hidden answer.
 * @param {Screen} screen
 * @returns {Screen["steps"]}
 */
export function presentedSteps(screen) {
  const { steps } = screen;
  const { mode, hidden } = currentSheet().view;
  const reveals = mode === "solve" && hidden && !steps.next && !steps.waiting;
  const clicker = steps.clicker ?? (reveals ? { back: steps.back, next: toggleHidden } : undefined);
  return { ...steps, clicker, extras: presentTools(screen) };
}
