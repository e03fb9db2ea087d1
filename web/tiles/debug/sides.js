// The right and the faulty rule of 2048, move by move.
import { html, nothing } from "lit-html";
import { lessonLimit } from "../../../src/api/learn.js";
import { icon } from "../../controls/icons.js";
import { boardView } from "../board.js";
import { directionsOf } from "../moves.js";
import { thumbnail } from "../thumbnail.js";

/** @import { BoardComparison, Track } from "../../../src/api/comparison.js" */
/** @import { Sides } from "../../debug/comparison.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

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
      ${step > 0 ? html`${thumbnail(before ?? boardAt(boards, step - 1))}<p>${move ? html`${icon(move)}${t.tiles.directions[move]}` : t.comparison.noMove}</p>` : nothing}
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
  const words = t.comparison.captions;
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
export function sides(scene, code, id, variant, shown) {
  const { t, ask } = scene;
  const comparison = ask("tilesCompare", code, lessonLimit(ask, scene.sheet.view), id, variant);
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
      ? (comparison.copiesOnce ? t.comparison.orderWithOneCopy : t.comparison.order)(
          directionsOf(faulty.order).map((each) => t.tiles.directions[each]),
        )
      : "",
  };
}
