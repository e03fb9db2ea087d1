// The exercises on a board: one move, the best sequence, or what the cuts save.

import { html } from "lit-html";
import { isChallenge, lettersOfMoves } from "../../src/api/challenge.js";
import { CUTS, lessonLimit, MEASURED_CUTS } from "../../src/api/learn.js";
import { boardPicture } from "../../src/api/picture/index.js";
import { range } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { inlinePicture } from "../pictures/inline.js";
import { ARROWS } from "../tiles/moves.js";
import { posedChallenge } from "./challenge.js";
import { answerRow, box, chunks, GAP, heightOf, PAGE_WIDTH, TALLEST_ROWS } from "./figure.js";

/** @import { View } from "../../src/api/link.js" */
/** @import { Direction } from "../../src/api/types.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Figure, Row, Purpose } from "./figure.js" */

const MOVE_BOX = 2.4;
const WIDEST_ALONE = 40;
const WIDEST_OF_TWO = 24.5;
const MOST_CELLS_TALLIED = 64; // trying every sequence on many larger boards would hold up the key
const SCRATCH_SIDE = 7.75; // six fill a row
const WHOLE_PAGE_SIDE = 16.5; // three do

/** @type {(cells: number[], side: number, options?: Parameters<typeof boardPicture>[1]) => unknown} */
const grid = (cells, side, options) =>
  box(side, inlinePicture(boardPicture(cells, { look: "ink", ...options })));

/** @param {number[]} cells The sides at which such a board can be read, written in, and is roomy. */
function sidesOf(cells) {
  const size = Math.sqrt(cells.length);
  const digits = String(Math.max(...cells)).length;
  /** @type {(cell: number, digit: number) => number} */
  const side = (cell, digit) => size * Math.max(cell, digits * digit);
  return { size, legible: side(1.2, 0.4), writable: side(1.55, 0.5), roomy: side(2.7, 0.7) };
}

/** @type {(cells: number[], rows: Row[]) => Pick<Figure, "rows" | "tooLarge">} Above the rows. */
function boardAlone(cells, rows) {
  const { size, legible, roomy } = sidesOf(cells);
  const height = Math.min(roomy, WIDEST_ALONE, TALLEST_ROWS - heightOf(rows));
  if (height < legible) return { rows, tooLarge: `${size} × ${size}` };
  return { rows: [{ height, draw: () => grid(cells, height) }, ...rows] };
}

/** @type {(scene: Scene, code: string, view: View) => Figure} */
function oneMove({ t, engine }, code, { played, direction }) {
  const [before, after] = engine.core.call("tilesPlay", code, played + direction).frames.slice(-2);
  const id = before.code + direction;
  const move = t.print.move(direction, ARROWS[direction]);
  const { writable, roomy } = sidesOf(after.cells);
  const side = Math.min(roomy, WIDEST_OF_TWO);
  if (side < writable) {
    const answer = answerRow(t.print.merges, after.merges);
    return { id, task: `${move} ${t.print.countMerges}`, ...boardAlone(before.cells, [answer]) };
  }
  /** @param {boolean} key */
  const draw = (key) => [
    grid(before.cells, side),
    icon("next"),
    grid(key ? after.cells : after.cells.map(() => 0), side, { bold: true, faint: true }),
  ];
  const task = `${move} ${t.print.writeBoard}`;
  return { id, task, width: 2 * side + 3, rows: [{ height: side, draw }] };
}

/**
 * What helps to mark a sequence other than the one shown.
 * @type {(scene: Scene, code: string, limit: number, answer: number) => string[]}
 */
function otherWays({ t, limits, engine, compute }, code, limit, answer) {
  const { cells } = engine.core.call("tilesDescribe", code);
  if (limit > limits.lessonMoves || cells.length > MOST_CELLS_TALLIED) return [];
  const tally = compute("tilesTally", code, limit).value;
  const first = compute("tilesFirstMoves", code, limit).value;
  const arrows = Object.entries(first?.exact ? first.best : {}).flatMap(([direction, best]) =>
    best === answer ? [ARROWS[/** @type {Direction} */ (direction)]] : [],
  );
  return [
    tally ? t.tiles.tally(tally.reaching, tally.sequences) : "",
    arrows.length % 4 ? t.print.firstMoves(arrows.join(t.print.or)) : "",
  ];
}

/**
 * Boxes for the moves, over scratch grids if those fit. The key fills in `moves`.
 * @param {Scene} scene
 * @param {string} code
 * @param {{ limit: number, moves: string, below?: Row[], alone?: boolean }} sequence
 * @returns {Pick<Figure, "rows" | "width" | "tooLarge">}
 */
function sequenceRows({ t, engine }, code, { limit, moves, below = [], alone }) {
  const { cells } = engine.core.call("tilesDescribe", code);
  /** @type {(step: number, key: boolean) => unknown} */
  function moveBox(step, key) {
    const move = /** @type {Direction | undefined} */ (moves[step - 1]);
    return html`<p class="move-box"><small>${step}</small><b>${key && move ? ARROWS[move] : ""}</b></p>`;
  }
  const { size, writable } = sidesOf(cells);
  const wanted = alone ? WHOLE_PAGE_SIDE : Math.min(SCRATCH_SIDE, (size + 1) * 2);
  const side = Math.max(writable, wanted);
  /** @type {(step: number, key: boolean) => unknown} */
  function withGrid(step, key) {
    if (step === 0)
      return [html`<p class="move-box start">${t.gears.start}</p>`, grid(cells, side)];
    const shown =
      key && step <= moves.length
        ? engine.core.call("tilesPlay", code, moves.slice(0, step)).frames[step].cells
        : cells.map(() => 0);
    return [moveBox(step, key), grid(shown, side, { faint: true })];
  }
  /** @type {(first: number, width: number, height: number, draw: typeof moveBox) => Row[]} */
  const stepRows = (first, width, height, draw) =>
    chunks(range(first, limit), Math.floor((PAGE_WIDTH + GAP) / (width + GAP)) || 1).map(
      (steps) => ({ height, draw: (key) => steps.map((step) => box(width, draw(step, key))) }),
    );

  const rows = [...stepRows(0, side, side + MOVE_BOX + 0.4, withGrid), ...below];
  if (limit === 0 || heightOf(rows) > TALLEST_ROWS)
    return boardAlone(cells, [...stepRows(1, 3.2, MOVE_BOX, moveBox), ...below]);
  return { rows, width: (limit + 1) * (side + GAP) - GAP };
}

/** @type {(scene: Scene, code: string, limit: number, keyed: boolean) => Figure} */
function bestSequence(scene, code, limit, keyed) {
  const { t, compute } = scene;
  const job = keyed ? compute("tilesSolve", code, limit) : null;
  const { answer = 0, moves = "", exact = false, byDepth = [] } = job?.value ?? {};
  const remarks = !exact
    ? [byDepth.length ? t.tiles.notProven(byDepth.length - 1) : t.print.noAnswer]
    : moves
      ? [t.print.oneWay, ...otherWays(scene, code, limit, answer)]
      : [t.tiles.noMoveNeeded];
  const largest = answerRow(t.tiles.largestTile, exact ? answer : answer ? `≥ ${answer}` : "?");
  return {
    id: `${code} ${limit}`,
    task: t.print.search(limit),
    remark: remarks.join(" "),
    unsettled: exact ? null : job,
    ...sequenceRows(scene, code, { limit, moves, below: [largest] }),
  };
}

/** @type {(scene: Scene, code: string, view: View, purpose: Purpose) => Figure} */
function findMoves(scene, code, view, purpose) {
  const { t } = scene;
  const { goal, limit } = view;
  const { id, aim, shortest, unsolved, unsettled } = posedChallenge(scene, code, view, purpose);
  const moves = lettersOfMoves(shortest);
  // With moves to spare, the goal need not be the largest tile.
  const others = moves.length === limit ? otherWays(scene, code, limit, goal) : [];
  return {
    id,
    task: `${aim("tiles")}. ${t.challenge.onPaper.tiles}`,
    remark: moves ? [t.print.oneWay, ...others].join(" ") : unsolved,
    unsettled,
    ...sequenceRows(scene, code, { limit, moves, alone: purpose.layout === "alone" }),
  };
}

/** @typedef {{ job: Figure["unsettled"], calls?: number, exact?: boolean }} Count With one cut alone. */

/** @type {(scene: Scene, code: string, limit: number, keyed: boolean) => Count[]} */
const savingsCounts = ({ compute }, code, limit, keyed) =>
  Object.values(MEASURED_CUTS).map((cut) => {
    const job = keyed ? compute("searchCost", code, limit, cut) : null;
    return { job, ...job?.value };
  });

/** @type {(scene: Scene, code: string, limit: number, keyed: boolean) => Count[]} */
function searchCounts({ compute }, code, limit, keyed) {
  const job = keyed ? compute("searchMap", code, limit, 0) : null;
  const counts = job?.value?.callsWithOneCut;
  return Object.values(CUTS).map((_, i) => ({ job, calls: counts?.[i], exact: Boolean(counts) }));
}

/** @type {(scene: Scene, code: string, limit: number, counts: Count[]) => Figure} */
function cutGuesses({ t, engine }, code, limit, counts) {
  const names = Object.values(t.search.cutNames);
  const rows = counts.map(({ calls, exact }, i) =>
    answerRow(names[i], calls === undefined ? "?" : (exact ? "" : "≥ ") + t.number(calls)),
  );
  return {
    id: `${code} ${counts.length} cuts ${limit}`,
    task: t.print.guessCalls(limit),
    unsettled: counts.find(({ exact }) => !exact)?.job,
    ...boardAlone(engine.core.call("tilesDescribe", code).cells, rows),
  };
}

/** @type {(scene: Scene, code: string, stops: View[], purpose: Purpose) => Figure} */
export function tilesFigure(scene, code, stops, purpose) {
  const { keyed } = purpose;
  const [view] = stops;
  if (isChallenge(view)) return findMoves(scene, code, view, purpose);
  const savings = stops.find(({ mode, topic }) => mode === "learn" && topic === "savings");
  if (savings)
    return cutGuesses(scene, code, savings.limit, savingsCounts(scene, code, savings.limit, keyed));
  const topic = view.mode === "learn" && view.topic;
  if (topic === "move") return oneMove(scene, code, view);
  const limit =
    topic === "search" ? lessonLimit(scene.ask, view) : Math.min(view.limit, scene.limits.moves);
  if (topic === "search" && stops.some(({ cuts }) => cuts > 0))
    return cutGuesses(scene, code, limit, searchCounts(scene, code, limit, keyed));
  // A game under way goes on from the board on show.
  const played = view.mode === "solve" && view.played.length < limit ? view.played : "";
  const here = scene.engine.core.call("tilesPlay", code, played).frames[played.length].code;
  return bestSequence(scene, here, limit - played.length, keyed);
}
