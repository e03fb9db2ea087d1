// The final gears with their points, the other scores, and the text picture.
import { html, nothing } from "lit-html";
import { heading } from "../../controls/buttons.js";
import { closeDialog, copyField, dialog, openDialog } from "../../controls/dialog.js";
import { icon, turnIcon } from "../../controls/icons.js";
import { setCommands } from "../editor.js";
import { gearView } from "../gear.js";
import { gearRow } from "../row.js";

/** @import { Command, GearPuzzle, GearRun } from "../../../src/api/types.js" */
/** @import { Ask } from "../../state/engine.js" */
/** @import { Scene } from "../../state/scene.js" */

/**
 * @param {Scene} scene
 * @param {GearRun} end
 * @param {boolean} hidden
 * @param {(index: number) => import("../gear.js").Spin | null} spinOf
 */
export function finalGears(scene, end, hidden, spinOf) {
  const { t } = scene;
  /** @type {(run: GearRun) => (index: number) => unknown} */
  const slot = (run) => (index) =>
    html`<b class="points ${run.points[index] ? "" : "none"}">${run.points[index]}</b>
      ${index + 1 < run.gears.length ? html`<span class="plus" aria-hidden="true">+</span>` : nothing}
      ${gearView(t, run.gears[index], index + 1, { spin: spinOf(index) })}
      <code>${run.gears[index]}</code>`;
  return html`<section class="final">
    ${heading(t.gears.result, t.gears.resultRemark)}
    ${
      !hidden
        ? gearRow(scene, {
            kind: "ended",
            label: t.gears.result,
            count: end.gears.length,
            slot: slot(end),
          })
        : html`<p class="placeholder">${t.shell.answerHidden}</p>`
    }
  </section>`;
}

/**
 * @param {Ask} ask
 * @param {GearPuzzle} puzzle
 */
const routesByScore = (ask, { code }) => ask("gearsTargets", code).byScore;

/**
 * @param {Scene} scene
 * @param {GearPuzzle} puzzle
 */
export function otherScoresButton({ t, ask, store }, puzzle) {
  const reachable = routesByScore(ask, puzzle).filter(Boolean).length;
  return html`<button class="opener" data-testid="other-scores" @click=${openDialog(store, "scores")}>
    <b>${t.gears.otherScores}</b> <span>${t.gears.reachable(reachable)}</span>${icon("next")}</button>`;
}

/**
 * @param {Scene} scene
 * @param {GearPuzzle} puzzle
 */
export function scoresDialog(scene, puzzle) {
  const { t, ask, store } = scene;
  /** @type {(commands: Command[] | null, score: number) => unknown} */
  const entry = (commands, score) => {
    if (!commands) {
      return html`<li class="score"><s>${score}</s><span class="muted">${t.gears.unreachable}</span></li>`;
    }
    const use = () => {
      closeDialog(store);
      setCommands(store, puzzle, commands, 0);
    };
    const steps = commands.map(
      ([gear, turn]) =>
        html`<span role="img" aria-label=${t.gears.command(gear, turn)}>${gear}${turnIcon(turn)}</span>`,
    );
    return html`<li><button class="score" @click=${use}><b>${score}</b>
      <span>${commands.length > 0 ? steps : t.gears.noCommandNeeded}</span></button></li>`;
  };
  return dialog(
    scene,
    t.gears.otherScores,
    html`<p class="muted">${t.gears.otherScoresRemark}</p>
      <ol class="scores">${routesByScore(ask, puzzle).map(entry)}</ol>`,
  );
}

/**
 * @param {Scene} scene
 * @param {GearRun} run
 * @param {number} done
 * @param {GearRun | null} end
 */
export function pictureDialog(scene, run, done, end) {
  const { t } = scene;
  return dialog(
    scene,
    t.gears.picture,
    html`<p class="muted">${t.gears.pictureRemark}</p>
      ${copyField(scene, "picture-now", done === 0 ? t.gears.start : t.gears.after(done), run.picture.trimEnd())}
      ${end && end !== run ? copyField(scene, "picture", t.gears.result, end.picture.trimEnd()) : nothing}`,
  );
}
