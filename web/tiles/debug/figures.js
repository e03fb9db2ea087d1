// One side of a 2048 comparison as a picture: a board, a move or a call's branches, and the result.
import { html, nothing } from "lit-html";
import { icon } from "../../controls/icons.js";
import { boardView } from "../board.js";
import { directionsOf } from "../moves.js";

/** @import { BoardComparison } from "../../../src/api/comparison.js" */
/** @import { Direction } from "../../../src/api/types.js" */
/** @import { Words } from "../../text/index.js" */

/** @typedef {"right" | "faulty"} Side */
/** @typedef {{ cells: number[], marked?: (cell: number) => boolean, label?: string }} Still */
/** @typedef {{ before?: Still, between?: unknown, after?: Still }} Figure With no `after`, the search ends here. */

export const ALL_DIRECTIONS = "UDLR";

/** @type {(boards: number[][], step: number) => number[]} A track that has ended stays as it is. */
const boardAt = (boards, step) => boards[Math.min(step, boards.length - 1)];

/** @type {(cells: number[], others: number[]) => Still} */
const against = (cells, others) => ({ cells, marked: (cell) => cells[cell] !== others[cell] });

/** @type {(cells: number[]) => Still} */
const withLargest = (cells) => ({
  cells,
  marked: (cell) => cell === cells.indexOf(Math.max(...cells)),
});

/** @type {(comparison: BoardComparison) => (cell: number) => boolean} */
export function inWrongLine({ right, difference: { step, line } }) {
  const size = Math.sqrt(right.boards[0].length);
  const sideways = "LR".includes(right.moves[step - 1]);
  return (cell) => (sideways ? Math.floor(cell / size) : cell % size) === line;
}

/** @type {(t: Words, moves: string) => unknown} */
const movesView = (t, moves) =>
  html`<span class="arrows">${directionsOf(moves).map(icon)}</span>
    ${directionsOf(moves)
      .map((move) => t.tiles.directions[move])
      .join(", ")}`;

/**
 * The four branches of one call.
 * @param {Words} t
 * @param {string} followed The others are struck out.
 * @param {string} [taken] The one that the track goes on with.
 * @param {Record<Direction, number>} [merges]
 */
function compass(t, followed, taken, merges) {
  const words = t.comparison;
  return html`<ul class="compass">${directionsOf(ALL_DIRECTIONS).map((move) => {
    const dropped = !followed.includes(move);
    const name = t.tiles.directions[move];
    return html`<li class="to-${move} ${dropped ? "dropped" : ""}" aria-current=${move === taken}>
      ${icon(move)}<span class="unseen">${dropped ? words.dropped(name) : name}</span>
      ${merges ? html`<b>${merges[move]}</b>` : nothing}</li>`;
  })}</ul>${merges ? words.mergeCounts : nothing}`;
}

/** @type {(t: Words, comparison: BoardComparison, side: Side, step: number) => Figure} */
export function plainFigure(t, comparison, side, step) {
  const { moves, boards } = comparison[side];
  const others = comparison[side === "right" ? "faulty" : "right"].boards;
  const after = against(boardAt(boards, step), boardAt(others, step));
  if (step === 0) return { after };
  const shared = side === "faulty" ? comparison.shared?.[step - 1] : null;
  return {
    before: { cells: shared ?? boardAt(boards, step - 1) },
    between: moves[step - 1] ? movesView(t, moves[step - 1]) : t.comparison.noMove,
    after,
  };
}

/** @type {(t: Words, comparison: BoardComparison, side: Side) => Figure} */
export function tellingFigure(t, comparison, side) {
  const { right, faulty, shared = [], difference } = comparison;
  const { kind, step, aside, followed, merges } = difference;
  const plain = plainFigure(t, comparison, side, step);
  const labels = t.comparison.labels;
  const isRight = side === "right";
  const [start, before] = [right.boards[0], right.boards[step - 1]];
  const after = boardAt(comparison[side].boards, step);

  if (kind === "line") {
    const inLine = inWrongLine(comparison);
    return {
      before: { cells: before, marked: inLine },
      between: plain.between,
      after: {
        cells: after,
        marked: (cell) => inLine(cell) && plain.after?.marked?.(cell) === true,
      },
    };
  }
  if (kind === "shared" || kind === "backup") {
    const found = isRight ? against(before, shared[step - 1]) : against(shared[step - 1], before);
    return {
      before: { ...found, label: isRight ? labels.ownBoard : labels[kind] },
      between: plain.between,
      after: { cells: after },
    };
  }
  if (kind === "overwritten" && aside) {
    return {
      before: {
        ...(isRight ? withLargest(aside.board) : { cells: aside.board }),
        label: labels.earlierBranch,
      },
      between: html`<code>${isRight ? `max(${right.answer}, ${faulty.answer})` : `best = ${faulty.answer}`}</code>`,
      after: { ...(isRight ? { cells: after } : withLargest(after)), label: labels.lastLeaf },
    };
  }
  if (step === 0 && isRight) return { after: { ...withLargest(start), label: labels.input } };
  if (kind === "merges" && aside) {
    if (!aside.moves) return { after: { cells: start, label: labels.input } };
    return {
      before: { cells: start, label: labels.input },
      between: movesView(t, aside.moves),
      after: { cells: aside.board, marked: (cell) => cell === aside.cell },
    };
  }
  const open = step > right.limit ? "" : ALL_DIRECTIONS;
  const counts = kind === "choice" || kind === "quiet" ? merges : undefined;
  const taken = comparison[side].moves[step - 1];
  return {
    before: { cells: before ?? start },
    between: compass(t, isRight ? open : followed, taken, counts),
    after: taken ? { cells: after } : undefined,
  };
}

/** @type {(t: Words, still?: Still) => unknown} */
function stillView(t, still) {
  const picture = still
    ? boardView(t, { cells: still.cells, kindOf: (cell) => (still.marked?.(cell) ? "ringed" : "") })
    : html`<div class="unsearched">${t.comparison.labels.unsearched}</div>`;
  return html`<div class="still">${picture}<p>${still?.label}</p></div>`;
}

/** @type {(t: Words, figure: Figure) => unknown} */
export const figureView = (t, { before, between, after }) =>
  html`<div class="before-after">
    ${before ? html`${stillView(t, before)}<div class="between">${between}</div>` : nothing}
    ${stillView(t, after)}
  </div>`;

/**
 * A side's moves, and then those that only the other side makes.
 * @type {(t: Words, moves: string, others: string, step: number) => unknown}
 */
export function trackView(t, moves, others, step) {
  const all = directionsOf(others.startsWith(moves) ? others : moves);
  if (all.length === 0) return nothing;
  return html`<ol class="track">${all.map((move, i) => {
    const name = t.tiles.directions[move];
    const made = i < moves.length;
    return html`<li class="chip ${made ? "" : "dropped"}" aria-current=${made && i === step - 1}>
      ${icon(move)}<span class="unseen">${made ? name : t.comparison.dropped(name)}</span></li>`;
  })}</ol>`;
}
