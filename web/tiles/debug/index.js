// Debug for 2048: boards as tests.
import { html, nothing } from "lit-html";
import { lessonLimit } from "../../../src/api/learn.js";
import { copyField } from "../../controls/dialog.js";
import { icon } from "../../controls/icons.js";
import { debugScreen } from "../../debug/index.js";
import { resultOf } from "../../state/compute.js";
import { boardView } from "../board.js";
import { boardInput } from "../editor.js";
import { limitPicker } from "../limit.js";
import { directionsOf, framesOf } from "../moves.js";
import { thumbnail } from "../thumbnail.js";
import { sides } from "./sides.js";

/** @import { Ask } from "../../state/engine.js" */
/** @import { Scene } from "../../state/scene.js" */

const MOST_NUMBERED_CELLS = 16;

/**
 * @param {Ask} ask
 * @param {string} code The board as text, without its size line.
 */
const rowsOf = (ask, code) => ask("tilesDescribe", code).text.replace(/.*\n/, "");
/** @param {Scene} scene */
const currentLimit = ({ sheet, ask }) => lessonLimit(ask, sheet.view);
/**
 * @param {Scene} scene
 * @param {string} code
 */
const solve = (scene, code) => resultOf(scene.compute("tilesSolve", code, currentLimit(scene)));

/**
 * @param {Scene} scene
 * @param {string} code
 */
function rightWay(scene, code) {
  const { t, ask } = scene;
  const moves = solve(scene, code)?.moves ?? "";
  const directions = directionsOf(moves);
  const frames = framesOf(ask, code, moves);
  const asText = frames.map(
    (frame, i) =>
      `${t.tiles.directions[directions[i - 1]] ?? t.gears.start}\n${rowsOf(ask, frame.code)}`,
  );
  return html`<ol class="filmstrip" data-testid="right-way">${frames.map(
    ({ cells, largest }, i) => {
      const move = directions[i - 1];
      return html`<li><span>${move ? html`${icon(move)} ${t.tiles.directions[move]}` : t.gears.start}
      <b>${largest}</b></span>${thumbnail(cells)}</li>`;
    },
  )}</ol>
    ${frames[0].cells.length > MOST_NUMBERED_CELLS ? copyField(scene, "boards-text", t.debug.asText, asText.join("\n")) : nothing}`;
}

/** @param {Scene} scene */
export function tilesDebug(scene) {
  const { sheet, t, limits, ask } = scene;
  return debugScreen(scene, {
    input: () => boardInput(scene, ask("tilesDescribe", sheet.code)),
    setup() {
      const limit = currentLimit(scene);
      const limited = limit < sheet.view.limit ? t.learn.limited(limit) : "";
      return html`${t.debug.moveLimit(limitPicker(scene, limit, limits.lessonMoves, t.tiles.moves(limit)))} ${limited}`;
    },
    solve: (code) => solve(scene, code),
    picture: (code) => boardView(t, { cells: ask("tilesDescribe", code).cells }),
    closerLook: (code) => html`<pre>${rowsOf(ask, code)}</pre>`,
    rightWay: (code) => rightWay(scene, code),
    sides: (code, id, variant, shown) => sides(scene, code, id, variant, shown),
  });
}
