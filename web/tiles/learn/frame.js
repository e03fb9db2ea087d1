// The layout that the 2048 lessons share: the board at the side, the work, and the code.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { lessonLimit } from "../../../src/api/learn.js";
import { resetAt } from "../../../src/api/link-fields.js";
import { button, segmented } from "../../controls/buttons.js";
import { codePane } from "../../learn/code-pane.js";
import { editButton, editDialog } from "../../learn/controls.js";
import { currentSheet, updateView } from "../../state/store.js";
import { boardInput } from "../editor.js";
import { limitPicker } from "../limit.js";
import { boardStage, zoomButton } from "../stage.js";

/** @import { View } from "../../../src/api/link.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Store } from "../../state/store.js" */

/**
 * A topic starts at its first step, but the search goes on from where it was left for a move.
 * @type {(store: Store, topic: View["topic"]) => void}
 */
export function showTopic(store, topic) {
  const { view } = currentSheet(store);
  if (topic === view.topic) return;
  const resumed = view.caller && topic === "search" ? { position: view.caller, hidden: false } : {};
  updateView(store, { ...resetAt("rewind", view), topic, ...resumed });
}

/**
 * @param {Scene} scene
 * @param {object} frame
 * @param {unknown} frame.title
 * @param {Parameters<typeof boardStage>[1]} frame.stage
 * @param {string} [frame.kind]
 * @param {unknown} frame.options Under the board.
 * @param {unknown} frame.work
 * @param {unknown} frame.code
 */
export function learnFrame(scene, { title, stage, kind = "", options, work, code }) {
  const { sheet, t, limits, store } = scene;
  const { topic, limit } = sheet.view;
  /** @type {[View["topic"], string][]} */
  const choices = [
    ["move", t.move.name],
    ["search", t.search.name],
  ];
  if (limit > limits.lessonMoves || topic === "savings") {
    choices.push(["savings", t.savings.tab(limit)]);
  }
  const topics = segmented(t.learn.topic, choices, topic, (chosen) => showTopic(store, chosen), {
    testid: "topic",
  });
  return html`<div class="learn learn-tiles topic-${topic}">
    <div class="learn-side">
      <div class="row tools topics topics-${choices.length}">${topics}${editButton(scene)}</div>
      <div class="row board-title">${title}${zoomButton(scene, stage.size)}</div>
      <div class="board-room ${kind}">${boardStage(scene, stage)}</div>
      ${options}
    </div>
    <div class="learn-work">${work}</div>
    ${code}
  </div>`;
}

/**
 * The listing of the search that is stepped through. Where that has fewer moves than the puzzle, it
 * says so, and leads to the listing that has them all.
 * @param {Scene} scene
 * @param {Pick<Parameters<typeof codePane>[1], "tag" | "variables" | "aside">} step
 */
export function searchCode(scene, step) {
  const { sheet, t, ask, store } = scene;
  const { view } = sheet;
  const limit = lessonLimit(ask, view);
  const toSavings = () => showTopic(store, "savings");
  const preface =
    limit < view.limit
      ? html`<p class="code-limit"><b>${t.learn.codeStops(limit)}</b>
        ${button(t.learn.codeFor(view.limit), toSavings, { kind: "link", testid: "full-code" })}</p>`
      : nothing;
  return codePane(scene, { ...step, name: "tiles", options: { limit, cuts: view.cuts }, preface });
}

/**
 * @param {Scene["t"]} t
 * @param {keyof Scene["t"]["search"]["cutNames"]} name
 * @param {boolean} on
 * @param {() => void} toggle
 * @param {unknown} [figure]
 */
export const cutSwitch = (t, name, on, toggle, figure) =>
  html`<label><input type="checkbox" role="switch" data-testid="cut-${name}" .checked=${live(on)}
    @change=${toggle}>${t.search.cutNames[name]}${figure}</label>`;

/**
 * The board and its move limit, in a dialog.
 * @param {Scene} scene
 */
export function boardDialog(scene) {
  const { sheet, t, limits, ask } = scene;
  const { code, view } = sheet;
  const most = view.topic === "savings" ? limits.moves : limits.lessonMoves;
  const limit = Math.min(view.limit, most);
  return editDialog(
    scene,
    () => html`${boardInput(scene, ask("tilesDescribe", code))}
      <p>${t.tiles.answerTitle(limitPicker(scene, limit, most, t.tiles.moves(limit)))}</p>
      ${limit < view.limit ? html`<p class="muted">${t.learn.limited(limit)}</p>` : nothing}`,
  );
}
