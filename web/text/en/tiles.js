import { html } from "lit-html";
import { both, number } from "../shared/format.js";
import { counted } from "./plural.js";

/** @import { Direction } from "../../../src/api/types.js" */
/** @import { Phrase } from "../shared/format.js" */

const directions = { U: "Up", D: "Down", L: "Left", R: "Right" };

/** @param {number} count */
const moves = (count) => counted(count, "move");

export const tiles = {
  name: "2048",
  title: "2048 without new tiles",
  statement: {
    rules: [
      "Each cell of an N × N board is empty or holds a tile. A move slides every tile as far as it goes: up, down, left or right.",
      "Two equal tiles that meet become one of twice the value. Of three or more in a row, the pair nearest the wall they move towards merges first.",
      "A tile made in a move does not merge again in that move.",
      "No new tile ever appears. What is the largest tile that 5 moves or fewer can make?",
    ],
    input:
      "The first line has N. The next N lines are the rows from the top, each with N numbers separated by spaces. 0 is an empty cell.",
    output: "Print the value of that largest tile.",
    limits: "1 ≤ N ≤ 20. There is at least one tile, and each is a power of two from 2 to 1024.",
    judges: [
      "Baekjoon (BOJ) 12100 is this problem.",
      "BOJ 12094 allows 10 moves, with the same input and limits.",
    ],
  },
  /** @type {(route: Direction[], tile: number) => string} */
  sampleWhy: (route, tile) =>
    `${route.map((each) => directions[each]).join(", ")} makes ${tile}, and no 5 moves make more.`,

  board: "Board",
  size: "Board size",
  zoomIn: "Zoom in",
  zoomOut: "Show the whole board",
  /** @type {(row: number, column: number) => string} */
  cellAt: (row, column) => `Row ${row}, column ${column}`,
  /** @type {(row: number, column: number) => string} */
  cellKept: (row, column) => `Row ${row}, column ${column} is unchanged.`,
  directions,
  best: "best",
  tryMove: "Try a move",
  tryMoveRemark: "and the best it can lead to",
  examples: {
    sevenIntoOne: "Seven tiles into one",
    greedyLoses: "The quick merge loses",
    fourLines: "Four lines, four rules",
    frozen: "Nothing can move",
    crowded: "A crowded 8 × 8",
    largest: "The judge's largest, 20 × 20",
  },

  moveLimit: "Move limit",
  moves,
  /** @param {number} limit */
  atMost: (limit) => `in at most ${moves(limit)}`,
  largestTile: "Largest tile",
  /** @param {unknown} limit */
  answerTitle: (limit) => html`The largest tile in at most ${limit}`,
  /** @type {(reaching: number, all: number) => string} */
  tally: (reaching, all) =>
    reaching === all
      ? `All ${number(all)} sequences reach it.`
      : `${number(reaching)} of the ${number(all)} sequences ${reaching === 1 ? "reaches" : "reach"} it.`,
  proven: "No sequence does better.",
  /** @param {number} depth */
  provenSoFar: (depth) => `Proven up to ${moves(depth)}`,
  /** @param {number} depth */
  notProven: (depth) => `Not proven: checked up to ${moves(depth)}.`,
  seekingWayOn: "Looking for the best way on…",
  wayOnStopped: "The search for the best way on was stopped.",
  shortestWay: "A shortest way there",
  bestFound: "The best way found",
  shortestWayRemark: "each move, and the board it leaves",
  wayHidden: "Play your own moves, then show the answer.",
  noMoveNeeded: "No move is needed.",
  byDepth: "Answer by number of moves",
  searchDetails: "Boards searched and time",
  boardsSearched: "Boards searched",
  time: "Time",
  /** @param {number} ms */
  milliseconds: (ms) => (ms < 1 ? "under 1 ms" : `${number(Math.round(ms))} ms`),
  searchRemark: "The solver skips every board that provably cannot lead to a larger tile.",
  /** @type {(step: number, last: number) => Phrase} */
  counter: (step, last) => html`Move <b>${step}</b> of ${last}`,

  captions: {
    both,
    empty: "The board is empty. Choose a cell and type a tile: 2, 4, 8…",
    searching: "Searching for the largest tile…",
    stopped: "The search ended before it had a result.",
    /** @param {number} limit */
    tryIt: (limit) => `How large a tile can you make in ${moves(limit)}?`,
    /** @param {number} tile */
    alreadyThere: (tile) => html`No sequence beats the <em>${tile}</em> that is already there.`,
    /** @type {(count: number, sum: string, tile: number) => Phrase} */
    winners: (count, sum, tile) =>
      html`The ${count} tiles marked <span class="diamond">◆</span> end up as one: <span class="unit">${sum} = <em>${tile}</em>.</span>`,
    /** @param {Direction} direction */
    unchanged: (direction) => `${directions[direction]} changes nothing.`,
    /** @param {Direction} direction */
    slid: (direction) => `${directions[direction]} slides the tiles without a merge.`,
    /** @type {(direction: Direction, merges: number) => string} */
    merged: (direction, merges) => `${directions[direction]} merges ${counted(merges, "pair")}.`,
    /** @type {(tile: number, left: number) => Phrase} */
    largest: (tile, left) => html`The largest tile is <em>${tile}</em>, with ${moves(left)} left.`,
    /** @param {number} tile */
    reached: (tile) => html`The largest tile is <em>${tile}</em>, and no sequence does better.`,
    /** @type {(answer: number, best: number) => Phrase} */
    outOfReach: (answer, best) =>
      html`${answer} is now out of reach; the best from here is <em>${best}</em>.`,
    /** @type {(tile: number, answer: number) => Phrase} */
    fellShort: (tile, answer) =>
      html`The moves are used up at ${tile}; another sequence reaches <em>${answer}</em>.`,
  },
};
