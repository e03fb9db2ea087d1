// Debug for 2048: boards as tests, and the right and the faulty rule move by move.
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

/** @import { BoardComparison, Track } from "../../../src/api/debug.js" */
/** @import { Sides } from "../../debug/comparison.js" */
/** @import { Ask } from "../../state/engine.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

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

/**
 * @param {Words} t
 * @param {Track} track
 * @param {Track} other
 * @param {number} step
 * @param {number[]} [before] The board that the move starts from.
 */
function trackView(t, { moves, boards }, other, step, before) {
  /** @type {(all: number[][], at: number) => number[]} */
  const boardAt = (all, at) => all[Math.max(0, Math.min(at, all.length - 1))];
  const [cells, otherCells] = [boardAt(boards, step), boardAt(other.boards, step)];
  const move = directionsOf(moves)[step - 1];
  return html`<div class="before-after">
      ${step > 0 ? html`${thumbnail(before ?? boardAt(boards, step - 1))}<p>${move ? html`${icon(move)}${t.tiles.directions[move]}` : t.debug.noMove}</p>` : nothing}
      ${boardView(t, { cells, kindOf: (cell) => (cells[cell] === otherCells[cell] ? "" : "ringed") })}
    </div>
    <ol class="track">${directionsOf(moves).map(
      (each, i) =>
        html`<li class="chip" aria-current=${i === step - 1}>${icon(each)}<span class="unseen">${t.tiles.directions[each]}</span></li>`,
    )}</ol>`;
}

/**
 * @param {Words} t
 * @param {BoardComparison} comparison
 * @param {number} step
 */
function caption(t, { right, faulty, parting, shared }, step) {
  const words = t.debug.captions;
  if (parting === 0) return words.readsDiffer(right.answer, faulty.answer);
  if (step === 0) return words.sameStart;
  if (step < parting) return words.agreeOnMove(step);
  if (step > parting) return words.apart(right.answer, faulty.answer);
  const [rightMove, faultyMove] = [right, faulty].map(({ moves }) => directionsOf(moves)[step - 1]);
  if (!faultyMove) return words.neverMoves(step, rightMove);
  if (!rightMove) return words.extraMove(step, faultyMove);
  if (rightMove !== faultyMove) return words.otherMove(step, rightMove, faultyMove);
  return shared ? words.sharedBoard(step, rightMove) : words.boardsPart(step, rightMove);
}

/** @type {(scene: Scene, code: string, id: string, variant: number, shown: number) => Sides} */
function sides(scene, code, id, variant, shown) {
  const { t, ask } = scene;
  const comparison = ask("tilesCompare", code, currentLimit(scene), id, variant);
  const { right, faulty, parting, shared } = comparison;
  const step = shown < 0 ? parting : shown;
  const last = Math.max(right.moves.length, faulty.moves.length);
  return {
    step,
    last,
    caption: caption(t, comparison, step),
    counter: t.tiles.counter(step, last),
    right: { answer: right.answer, picture: trackView(t, right, faulty, step) },
    faulty: {
      answer: faulty.answer,
      picture: trackView(t, faulty, right, step, shared?.[step - 1]),
    },
    remark: comparison.orderMatters
      ? (comparison.copiesOnce ? t.debug.orderWithOneCopy : t.debug.order)(
          directionsOf(faulty.order).map((each) => t.tiles.directions[each]),
        )
      : "",
  };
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
