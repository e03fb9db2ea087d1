// The layout that both 2048 lessons share: the board at the side, the work, and the code.
import { html, nothing } from "lit-html";
import { lessonLimit } from "../../../src/api/learn.js";
import { segmented } from "../../controls/buttons.js";
import { editButton, editDialog } from "../../learn/controls.js";
import { ask, limits } from "../../state/engine.js";
import { currentSheet, updateView } from "../../state/store.js";
import { t } from "../../text/index.js";
import { boardInput } from "../editor.js";
import { limitPicker } from "../solve/results.js";
import { boardStage, zoomButton } from "../stage.js";

/**
 * @param {object} frame
 * @param {unknown} frame.title
 * @param {Parameters<typeof boardStage>[0]} frame.stage
 * @param {string} [frame.kind]
 * @param {unknown} frame.options Under the board.
 * @param {unknown} frame.work
 * @param {unknown} frame.code
 */
export function learnFrame({ title, stage, kind = "", options, work, code }) {
  const topics = segmented(
    t.learn.topic,
    [
      ["move", t.move.name],
      ["search", t.search.name],
    ],
    currentSheet().view.topic,
    (topic) => updateView({ topic, position: "", played: "" }),
    { testid: "topic" },
  );
  return html`<div class="learn learn-tiles">
    <div class="learn-side">
      <div class="row tools topics">${topics}${editButton()}</div>
      <div class="row board-title">${title}${zoomButton(stage.size)}</div>
      <div class="board-room ${kind}">${boardStage(stage)}</div>
      ${options}
    </div>
    <div class="learn-work">${work}</div>
    ${code}
  </div>`;
}

/** The board and its move limit, in a dialog. */
export function boardDialog() {
  const { code, view } = currentSheet();
  const limit = lessonLimit(ask, view);
  return editDialog(
    () => html`${boardInput(ask("tilesDescribe", code))}
      <p>${t.tiles.answerTitle(limitPicker(limit, limits.lessonMoves, t.tiles.moves(limit)))}</p>
      ${limit < view.limit ? html`<p class="muted">${t.learn.limited(limit)}</p>` : nothing}`,
  );
}
