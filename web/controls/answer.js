// The big number, and what a job that has not simply finished has to say.
import { html, nothing } from "lit-html";
import { cancelJobs, LONGER_TIME_LIMIT_SECONDS, retryLonger } from "../state/compute.js";
import { switched } from "../state/state.js";
import { currentSheet, updateUi, updateView } from "../state/store.js";
import { redoAction, undoAction } from "../state/undo.js";
import { button, iconButton } from "./buttons.js";
import { icon } from "./icons.js";
import { statedAnswer } from "./stated.js";

/** @import { Job } from "../state/compute.js" */
/** @import { Phrase } from "../state/screen.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

/**
 * A progress bar with Cancel, or why the job ended early and a way to go on.
 * @param {Scene} scene
 * @param {Job<unknown>} job
 * @param {Phrase} progress
 */
export function jobStatus({ t, store }, job, progress) {
  const running = job.status === "running";
  const failed = job.status === "failed";
  const retry = failed ? t.shell.tryAgain : t.shell.searchLonger(LONGER_TIME_LIMIT_SECONDS);
  // One button serves both, so that it keeps the focus when it is pressed.
  const action = running
    ? button(t.shell.cancel, () => cancelJobs(store, [job]), { kind: "link", testid: "cancel" })
    : button(retry, () => retryLonger(store, job), { kind: "link" });
  return html`<span class="job">${
    running ? html`<progress value=${job.done} aria-label=${t.shell.working}></progress>` : nothing
  }<span role=${running ? nothing : "status"}>${failed ? t.shell.jobFailed : progress}</span>
    ${action}</span>`;
}

/**
 * @param {Scene} scene
 * @param {object} answer
 * @param {number | null} answer.value Null until it is known.
 * @param {boolean} [answer.atLeast]
 * @param {unknown} answer.title
 * @param {unknown} answer.remark
 * @param {unknown} [answer.status] A jobStatus.
 */
export function answerBlock(scene, { value, atLeast = false, title, remark, status }) {
  const { state, sheet, t, store } = scene;
  const { view, error, caseIndex } = sheet;
  const { inputOpen } = state.ui;
  const { narrow } = state.device;
  const shown = view.hidden ? "?" : (value ?? "…");
  const known = typeof shown === "number";
  const stated = statedAnswer(
    scene,
    caseIndex,
    value === null ? null : { answer: value, exact: !atLeast },
  );
  const statusLine =
    status || stated !== nothing ? html`<p class="answer-status">${status || stated}</p>` : nothing;
  return html`<section class="answer" aria-label=${t.shell.answer}>
    <p class="answer-number ${known ? "" : "unknown"}" style="--digits:${String(shown).length + (known && atLeast ? 0.6 : 0)}">${
      known && atLeast ? html`<small>≥</small>` : nothing
    }<span data-testid=${known ? "answer" : nothing}>${shown}</span></p>
    <div class="answer-words">
      <p class="answer-title">${title}</p>
      <p class="answer-remark ${statusLine === nothing ? "" : "above-status"}">${
        error ? html`<b class="stale-mark" data-testid="stale">${t.shell.stale}</b>` : remark
      }</p>
      ${narrow ? nothing : statusLine}
    </div>
    ${
      narrow
        ? html`<button class="pill" aria-expanded=${inputOpen || Boolean(error)}
          @click=${() => updateUi(store, { inputOpen: !inputOpen })}>${icon("pencil")}${t.shell.input}</button>`
        : nothing
    }
    ${narrow ? statusLine : nothing}
  </section>`;
}

/** @param {Store} store */
export function toggleHidden(store) {
  const { view } = currentSheet(store);
  updateView(store, switched(view, { mode: view.mode, hidden: !view.hidden }));
  updateUi(store, { playing: false });
}

/** @param {Scene} scene */
export const hiddenLabel = ({ sheet, t }) =>
  sheet.view.hidden ? t.shell.showAnswer : t.shell.hideAnswer;

/**
 * The right end of the step bar in Solve.
 * @param {Scene} scene
 */
export function solveExtras(scene) {
  const { t, store } = scene;
  return html`${iconButton("undo", t.shell.undo, undoAction(scene))}
    ${iconButton("redo", t.shell.redo, redoAction(scene))}
    ${button(hiddenLabel(scene), () => toggleHidden(store), { icon: "eye", testid: "hide-answer" })}`;
}
