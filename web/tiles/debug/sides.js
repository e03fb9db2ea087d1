// The right and the faulty rule of 2048, move by move. The engine says what to point at.
import { html } from "lit-html";
import { comparedLimit } from "../../../src/api/comparison.js";
import { directionsOf } from "../moves.js";
import {
  ALL_DIRECTIONS,
  figureView,
  inWrongLine,
  plainFigure,
  tellingFigure,
  trackView,
} from "./figures.js";

/** @import { BoardComparison } from "../../../src/api/comparison.js" */
/** @import { Sides } from "../../debug/comparison.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { TilesFacts } from "../../text/en/differences.js" */
/** @import { Words } from "../../text/index.js" */
/** @import { Side } from "./figures.js" */

const LONGEST_QUOTED_LINE = 16;
const QUOTED_CELLS = 3;
const SPACE = "\u00a0";

/**
 * The line before the move, rightly after it and wrongly after it. Of a long one, only the cells
 * at which the results begin to differ, seen from the wall.
 * @param {BoardComparison} comparison
 */
function quotedLine(comparison) {
  const {
    right,
    faulty,
    difference: { step },
  } = comparison;
  const inLine = inWrongLine(comparison);
  const lines = [right.boards[step - 1], right.boards[step], faulty.boards[step]].map((cells) =>
    cells.filter((_, cell) => inLine(cell)),
  );
  const whole = lines.map((line) => line.join(SPACE));
  if (whole.every((text) => text.length <= LONGEST_QUOTED_LINE)) return whole;
  const differs = lines[1].map((tile, i) => tile !== lines[2][i]);
  const from = "UL".includes(right.moves[step - 1])
    ? differs.indexOf(true)
    : Math.max(0, differs.lastIndexOf(true) + 1 - QUOTED_CELLS);
  const to = from + QUOTED_CELLS;
  const cuts = [from > 0 ? "…" : "", to < differs.length ? "…" : ""];
  return ["", ...lines.slice(1).map((line) => cuts.join(line.slice(from, to).join(SPACE)))];
}

/** @type {(comparison: BoardComparison) => TilesFacts} */
function factsOf(comparison) {
  const { right, faulty, difference } = comparison;
  const { kind, step, line, faultyIn, merges } = difference;
  const [move, faultyMove] = [right, faulty].map(({ moves }) => directionsOf(moves)[step - 1]);
  return {
    step,
    move,
    faultyMove,
    right,
    faulty,
    merges,
    line: line + 1,
    quoted: kind === "line" ? quotedLine(comparison) : [],
    onlyIn: faultyIn === ALL_DIRECTIONS ? [] : directionsOf(faultyIn),
  };
}

/** @type {(t: Words, comparison: BoardComparison, step: number) => import("../../state/screen.js").Phrase} */
function plainCaption(t, { right, faulty, difference }, step) {
  const words = t.comparison.captions;
  if (step === 0) return words.sameStart;
  const agree = step < difference.step || difference.kind === "none";
  return agree ? words.agreeOnMove(step) : words.apart(right.answer, faulty.answer);
}

/** @type {(scene: Scene, code: string, id: string, variant: number) => import("../../state/compute.js").Job<BoardComparison>} */
export const comparing = ({ ask, compute, sheet }, code, id, variant) =>
  compute("tilesCompare", code, comparedLimit(ask, sheet.view), id, variant);

/** @type {(t: Words, comparison: BoardComparison, shown: number) => Sides} */
export function sides(t, comparison, shown) {
  const { right, faulty, difference, orderMatters, copiesOnce } = comparison;
  const step = shown < 0 ? difference.step : shown;
  const last = Math.max(right.moves.length, faulty.moves.length);
  const telling = step === difference.step && difference.kind !== "none";
  const told = telling ? t.differences.tiles[difference.kind](factsOf(comparison)) : null;
  /** @type {(side: Side, other: Side) => Sides["right"]} */
  const sideOf = (side, other) => ({
    answer: comparison[side].answer,
    note: told?.[side],
    picture: html`${figureView(t, told ? tellingFigure(t, comparison, side) : plainFigure(t, comparison, side, step))}
      ${trackView(t, comparison[side].moves, comparison[other].moves, step)}`,
  });
  const order = directionsOf(faulty.order).map((move) => t.tiles.directions[move]);
  return {
    step,
    last,
    caption: told?.caption ?? plainCaption(t, comparison, step),
    counter: t.tiles.counter(step, last),
    right: sideOf("right", "faulty"),
    faulty: sideOf("faulty", "right"),
    remark: orderMatters ? t.comparison[copiesOnce ? "orderWithOneCopy" : "order"](order) : "",
  };
}
