// A board to export: as it stands at a step, or after each move of a best sequence.
import { lessonLimit, moveStepOf, searchStepIfAny } from "../learn.js";
import { boardPicture } from "./board.js";
import { grid, label, scaled } from "./layout.js";
import { centred, element, line, moved, text } from "./svg.js";

/** @import { View } from "../link.js" */
/** @import { Direction } from "../types.js" */
/** @import { Brief, Parts } from "./figure.js" */

/** The room before a board, for the move that led to it. */
const GUTTER = 96;
const UP_ARROW = "M0 12V-12M-10-2 0-12 10-2";

/** @type {(code: string, view: View, brief: Brief) => number[] | null} The board that the page shows. */
function cellsAt(code, view, { call, slowCall }) {
  const { mode, topic, played, hidden, revealed } = view;
  /** @type {(board: string, moves: string) => number[]} */
  const after = (board, moves) => call("tilesPlay", board, moves).frames[moves.length].cells;
  if (mode !== "learn") return after(code, mode === "solve" ? played : "");
  if (topic === "move") {
    const step = moveStepOf(call, code, view);
    return (hidden ? moveStepOf(call, code, { ...view, position: `${step.place}lift` }) : step)
      .cells;
  }
  if (hidden || revealed || topic === "savings") return after(code, "");
  const outlined = slowCall("searchOutline", code, lessonLimit(call, view));
  if (!outlined) return null;
  const step = searchStepIfAny(call, outlined.code, view);
  if (!step) return after(code, "");
  const { stack, phase, path } = step;
  return after(stack[stack.length - 1].code, phase === "move" ? path.slice(-1) : "");
}

/** @type {(moves: string, step: number, brief: Brief) => string} */
function moveSign(moves, step, { words, paint }) {
  const direction = /** @type {Direction} */ (moves[step - 1]);
  const fill = paint("ink");
  if (!direction) return text(words.start, 0, 0, 20, { fill });
  const transform = `rotate(${"URDL".indexOf(direction) * 90})`;
  return (
    element("circle", { r: 24, fill: paint("accent") }) +
    line(UP_ARROW, paint("on-accent"), 4, { transform }) +
    text(step, 0, -42, 18, { fill: paint("muted") }) +
    text(words.directions[direction], 0, 44, 20, { fill })
  );
}

/** @type {(code: string, view: View, brief: Brief) => Parts | null} */
export function boardFigure(code, view, brief) {
  const { call, slowCall, look, words, paint } = brief;
  const { size } = call("tilesDescribe", code);
  if (!brief.sequence) {
    const cells = cellsAt(code, view, brief);
    if (!cells) return null;
    const pictures = [boardPicture(cells, { look })];
    return {
      pictures,
      title: words.board(size),
      zoom: Math.max(1, 6 / size),
      bare: look !== "ink",
    };
  }
  const solution = slowCall("tilesSolve", code, view.limit);
  if (!solution) return null;
  const { moves, answer, exact, byDepth } = solution;
  const side = Math.max(256, 24 * size);
  const steps = call("tilesPlay", code, moves).frames.map(({ cells, winning }, step) => {
    const board = boardPicture(cells, {
      look,
      bold: true,
      isLit: (cell) => winning.includes(cell),
    });
    const sign = centred(moved(GUTTER / 2, side / 2, moveSign(moves, step, brief)));
    const body = moved(GUTTER, 0, scaled(board, side / board.width).body) + sign;
    return { width: GUTTER + side, height: side + 24, body };
  });
  // About the shape of a slide.
  const perRow = steps.length <= 4 ? steps.length : Math.ceil(Math.sqrt(1.4 * steps.length));
  const remark = moves ? words.winners(answer) : words.noMove;
  const remarks = moves || exact ? [label(remark, 18, { fill: paint("muted") })] : [];
  return {
    pictures: [...remarks, grid(steps, 0, perRow)],
    title: words.largest(view.limit, exact ? answer : `≥ ${answer}`),
    warnings: exact ? [] : [words.unproven(byDepth.length - 1)],
    zoom: Math.max(1, (40 * size) / side),
  };
}
