// A challenge's screen, for either puzzle: the try, and then how it was won or lost.
import { html, nothing } from "lit-html";
import { jobStatus } from "../controls/answer.js";
import { button, heading, iconButton, range } from "../controls/buttons.js";
import { revealedIf } from "../controls/chips.js";
import { icon } from "../controls/icons.js";
import { rove } from "../controls/roving.js";
import { hasStepBar } from "../state/state.js";
import { updateUi } from "../state/store.js";
import { aimOf, aimParts, kindOfGoal } from "./aim.js";
import { pickMove, takeBack, takeBackAction } from "./attempt.js";
import { onward } from "./onward.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Screen } from "../state/screen.js" */
/** @import { Attempt } from "./attempt.js" */

/**
 * What a puzzle brings to the screen.
 * @typedef {object} Parts
 * @property {unknown} picture After the attempt's `step`.
 * @property {unknown} [tool] For the picture.
 * @property {unknown} [buttons] For the moves, unless the picture has them.
 * @property {string} caption During the try.
 * @property {(move: number) => unknown} face
 * @property {(rescue: number[]) => string[]} hints The plainest comes last.
 * @property {Screen["onArrow"]} onArrow
 */

/** @typedef {(scene: Scene, attempt: Attempt, parts: Parts) => { head: unknown, body: unknown, foot: unknown }} Stage */

const MOST_DOTS = 10;

/** @type {(scene: Scene, words: unknown) => unknown} A step bar has the caption, if there is one. */
const said = ({ state }, words) =>
  html`<p class="challenge-said" aria-live="polite" data-testid=${hasStepBar(state) ? nothing : "caption"}>${words}</p>`;

/** @type {(above: string, title: unknown, verdict?: string) => unknown} */
const titled = (above, title, verdict) =>
  html`<div class="challenge-title" role="status"><p class="muted">${above}</p>
    <h2 data-testid=${verdict ? "verdict" : "aim"} data-verdict=${verdict ?? nothing}>${title}</h2></div>`;

/** @type {Stage} */
function playing(scene, attempt, parts) {
  const { state, sheet, t, store } = scene;
  const { limit, moves } = attempt;
  const [before, goal, after] = aimParts(scene, attempt);
  const left = limit - moves.length;
  const dots = limit > MOST_DOTS ? [] : range(1, limit);
  return {
    head: html`${titled(t.challenge.origins[sheet.view.origin], html`${before}<em>${goal}</em>${after}`)}
      <div class="moves-left">${dots.map((dot) => html`<i class=${dot > left ? "used" : ""}></i>`)}
        <p data-testid="moves-left" aria-live="polite">${t.challenge.left[state.puzzle](left)}</p>
        ${iconButton("undo", t.challenge.takeBack, takeBackAction(store, attempt, -1))}
        ${iconButton("first", t.shell.first, takeBackAction(store, attempt, 0))}</div>`,
    body: parts.picture,
    foot: html`${said(scene, parts.caption)}${parts.buttons}`,
  };
}

/** @type {(scene: Scene, attempt: Attempt, parts: Parts) => unknown} */
function moveChips({ t, store }, { moves, review, picked }, { face }) {
  const slip = review?.slip || Infinity;
  return html`<div class="tried roving follows" role="group" aria-label=${t.challenge.myMoves} @keydown=${rove()}>${moves.map(
    (move, i) =>
      html`<button class="chip ${i + 1 === slip ? "slip" : i < slip ? "" : "quiet"}" data-rove aria-current=${i + 1 === picked} ${revealedIf(i + 1 === picked)}
        @click=${() => pickMove(store, i + 1)}>${face(move)}</button>`,
  )}</div>`;
}

/** @type {(scene: Scene, attempt: Attempt) => unknown} */
function whereItSlipped(scene, { job, review, picked }) {
  const { state, t } = scene;
  const words = t.challenge;
  if (review?.impossible) return words.impossible;
  if (!review?.slip) {
    const stopped = job?.status === "running" ? words.looking : words.cannotTell;
    return job && job.status !== "done" ? jobStatus(scene, job, stopped) : stopped;
  }
  const nth = words.nth[state.puzzle](picked);
  const phrase =
    picked === review.slip ? words.slipped : picked < review.slip ? words.fine : words.late;
  const remark = picked === review.slip && picked > 1 ? words.fineUntilHere : "";
  return html`${phrase(nth)}<span class="muted">${words.before[state.puzzle]} ${remark}</span>`;
}

/** @type {(scene: Scene, attempt: Attempt, parts: Parts) => unknown} */
function hint({ state, t, store }, { review }, { hints }) {
  if (!review?.slip) return nothing;
  const all = hints(review.rescue);
  const plainHint = state.ui.plainHint || all.length === 1;
  const tell = () => updateUi(store, { plainHint: true, pickedMove: 0 });
  return html`<div class="hint"><b>${icon("bulb")}${t.challenge.hint}</b>
    <p data-testid="hint" aria-live="polite">${all.at(plainHint ? -1 : 0)}</p>
    ${plainHint ? nothing : button(t.challenge.moreHint, tell, { kind: "plain accent", testid: "more-hint" })}</div>`;
}

/** @type {Stage} */
function lost(scene, attempt, parts) {
  const { t, store } = scene;
  const title = t.challenge.lost[kindOfGoal(scene)](attempt.values[attempt.limit], attempt.goal);
  return {
    head: html`${titled(aimOf(scene, attempt), title, "lost")}${moveChips(scene, attempt, parts)}`,
    body: html`<div class="slip-card">${said(scene, whereItSlipped(scene, attempt))}${parts.picture}</div>`,
    foot: html`${hint(scene, attempt, parts)}
      ${button(t.challenge.retry, () => takeBack(store, 0), { icon: "anticlockwise", kind: "pill primary", testid: "retry" })}`,
  };
}

/** @type {Stage} */
function won(scene, attempt, parts) {
  const { state, t } = scene;
  const { moves, review } = attempt;
  const words = t.challenge;
  const [, goal] = aimParts(scene, attempt);
  const fewest = review?.shortest.length;
  const remark = fewest === moves.length ? words.shortest : fewest ? words.shorter(fewest) : "";
  const title = words.won[state.puzzle](html`<em>${goal}</em>`, moves.length);
  return {
    head: html`<span class="won-mark">${icon("check")}</span>
      ${titled(aimOf(scene, attempt), title, "won")}${said(scene, remark)}`,
    body: html`${parts.picture}${heading(words.myMoves, words.myMovesRemark)}${moveChips(scene, attempt, parts)}`,
    foot: nothing,
  };
}

const STAGES = { playing, lost, won };

/** @type {(scene: Scene, attempt: Attempt, parts: Parts) => Screen} */
export function challengeScreen(scene, attempt, parts) {
  const { state, store } = scene;
  const { verdict, ended, moves, picked } = attempt;
  const { head, body, foot } = STAGES[verdict](scene, attempt, parts);
  /** @param {number} number */
  const pick = (number) =>
    number >= 1 && number <= moves.length ? () => pickMove(store, number) : null;
  const at = picked || moves.length;
  return {
    main: html`<section class="challenge of-${state.puzzle} ${verdict}">
      <div class="challenge-head">${head}${parts.tool}</div>
      <div class="challenge-body">${body}</div>
      <div class="challenge-foot">${foot}${onward(scene, attempt)}</div>
    </section>`,
    steps: {
      caption: aimOf(scene, attempt),
      first: takeBackAction(store, attempt, 0),
      back: ended ? pick(at - 1) : takeBackAction(store, attempt, -1),
      next: ended ? pick(at + 1) : null,
      scrubber: null,
      counter: "",
      inline: true,
      // It has its own controls, so only a lesson needs Back and Next.
      bare: scene.sheet.view.slide === 0,
    },
    onArrow: ended ? undefined : parts.onArrow,
  };
}
