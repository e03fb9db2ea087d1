// Debug for 2048: boards as tests, and the right and the faulty rule move by move.
import { html, nothing } from "lit-html";
import { lessonLimit } from "../../../src/api/learn.js";
import { copyField } from "../../controls/dialog.js";
import { icon } from "../../controls/icons.js";
import { debugScreen } from "../../debug/index.js";
import { compute, resultOf } from "../../state/compute.js";
import { ask, limits } from "../../state/engine.js";
import { currentSheet } from "../../state/store.js";
import { t } from "../../text/index.js";
import { boardView } from "../board.js";
import { boardInput } from "../editor.js";
import { directionsOf, framesOf } from "../moves.js";
import { limitPicker } from "../solve/results.js";
import { thumbnail } from "../thumbnail.js";

/** @import { BoardComparison, Track } from "../../../src/api/debug.js" */

const MOST_NUMBERED_CELLS = 16;

/** @param {string} code The board as text, without its size line. */
const rowsOf = (code) => ask("tilesDescribe", code).text.replace(/.*\n/, "");
const currentLimit = () => lessonLimit(ask, currentSheet().view);
/** @param {string} code */
const solve = (code) => resultOf(compute("tilesSolve", code, currentLimit()));

/** @param {string} code */
function rightWay(code) {
  const moves = solve(code)?.moves ?? "";
  const directions = directionsOf(moves);
  const frames = framesOf(code, moves);
  const asText = frames.map(
    (frame, i) =>
      `${t.tiles.directions[directions[i - 1]] ?? t.gears.start}\n${rowsOf(frame.code)}`,
  );
  return html`<ol class="filmstrip" data-testid="right-way">${frames.map(
    ({ cells, largest }, i) => {
      const move = directions[i - 1];
      return html`<li><span>${move ? html`${icon(move)} ${t.tiles.directions[move]}` : t.gears.start}
      <b>${largest}</b></span>${thumbnail(cells)}</li>`;
    },
  )}</ol>
    ${frames[0].cells.length > MOST_NUMBERED_CELLS ? copyField("boards-text", t.debug.asText, asText.join("\n")) : nothing}`;
}

/**
 * @param {Track} track
 * @param {Track} other
 * @param {number} step
 * @param {number[]} [before] The board that the move starts from.
 */
function trackView({ moves, boards }, other, step, before) {
  /** @type {(all: number[][], at: number) => number[]} */
  const boardAt = (all, at) => all[Math.max(0, Math.min(at, all.length - 1))];
  const [cells, otherCells] = [boardAt(boards, step), boardAt(other.boards, step)];
  const move = directionsOf(moves)[step - 1];
  return html`<div class="before-after">
      ${step > 0 ? html`${thumbnail(before ?? boardAt(boards, step - 1))}<p>${move ? html`${icon(move)}${t.tiles.directions[move]}` : t.debug.noMove}</p>` : nothing}
      ${boardView({ cells, kindOf: (cell) => (cells[cell] === otherCells[cell] ? "" : "ringed") })}
    </div>
    <ol class="track">${directionsOf(moves).map(
      (each, i) =>
        html`<li class="chip" aria-current=${i === step - 1}>${icon(each)}<span class="unseen">${t.tiles.directions[each]}</span></li>`,
    )}</ol>`;
}

/**
 * @param {BoardComparison} comparison
 * @param {number} step
 */
function caption({ right, faulty, parting, shared }, step) {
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

/** @type {import("../../debug/index.js").Kit} */
const KIT = {
  input: () => boardInput(ask("tilesDescribe", currentSheet().code)),
  setup() {
    const limit = currentLimit();
    const limited = limit < currentSheet().view.limit ? t.learn.limited(limit) : "";
    return html`${t.debug.moveLimit(limitPicker(limit, limits.lessonMoves, t.tiles.moves(limit)))} ${limited}`;
  },
  solve,
  picture: (code) => boardView({ cells: ask("tilesDescribe", code).cells }),
  closerLook: (code) => html`<pre>${rowsOf(code)}</pre>`,
  rightWay,
  sides(code, id, variant, shown) {
    const comparison = ask("tilesCompare", code, currentLimit(), id, variant);
    const { right, faulty, parting, shared } = comparison;
    const step = shown < 0 ? parting : shown;
    const last = Math.max(right.moves.length, faulty.moves.length);
    return {
      step,
      last,
      caption: caption(comparison, step),
      counter: t.tiles.counter(step, last),
      right: { answer: right.answer, picture: trackView(right, faulty, step) },
      faulty: {
        answer: faulty.answer,
        picture: trackView(faulty, right, step, shared?.[step - 1]),
      },
      remark: comparison.orderMatters
        ? (comparison.copiesOnce ? t.debug.orderWithOneCopy : t.debug.order)(
            directionsOf(faulty.order).map((each) => t.tiles.directions[each]),
          )
        : "",
    };
  },
};

export const tilesDebug = () => debugScreen(KIT);
