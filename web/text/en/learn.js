import { html } from "lit-html";
import { WAYS } from "../../../src/api/words/grammar-en.js";
import { listed, number } from "../shared/format.js";
import { counted } from "./plural.js";

/** @import { Direction } from "../../../src/api/types.js" */
/** @import { Phrase } from "../shared/format.js" */

const WALLS = { U: "top", D: "bottom", L: "left", R: "right" };

/** @param {Direction[]} moves */
const path = (moves) => moves.map((move) => WAYS[move]).join(", ");

export const learn = {
  present: "Present",
  stopPresenting: "Stop presenting",
  fullScreen: "Full screen",
  panel: "Panel",
  panels: { work: "Steps", map: "Map", code: "Code" },
  topic: "Topic",
  edit: "Edit the puzzle",
  /** @param {number} limit */
  limited: (limit) => `Step by step, Learn stops at ${limit} moves.`,
  language: "Programming language",
  listing: "A complete solution",
  copyCode: "Copy the code",
  /** @param {number} limit */
  codeStops: (limit) => `This code stops at ${limit} moves.`,
  /** @param {number} limit */
  codeFor: (limit) => `Code for ${limit} moves`,
  /** @type {Record<string, string>} Under the listing's line with that tag. */
  remarks: {
    equals: "Not ==, which compares Integer objects and fails from 128 up.",
    weak: "Tiles up to this cannot beat the best, even doubled on every move left.",
    hash: "Whole boards take too much memory. Two 64-bit hashes almost never collide.",
  },
  skipTo: "Skip to",
  end: "The end",
  /** @param {number} speed */
  speed: (speed) => `Play at ${speed}× speed`,
  predict: "Predict first",
  reveal: "Reveal",
  check: "Check",
  right: "That is right.",
  /** @type {(step: number, count: number) => Phrase} */
  counter: (step, count) => html`Step <b>${number(step)}</b> of ${number(count)}`,
};

export const move = {
  name: "One move",
  direction: "Direction",
  /** @param {Direction} direction */
  title: (direction) => `Moving ${WAYS[direction]}`,
  /** @type {(direction: Direction, line: number) => string} */
  lineName: (direction, line) => `${"UD".includes(direction) ? "column" : "row"} ${line}`,
  stages: {
    lift: ["Read", "from the wall"],
    gather: ["Gather", "drop the gaps"],
    merge: ["Merge", "in one pass"],
    write: ["Write back", "fill with zeros"],
  },
  locked: "has merged",
  nextLine: "The next line",
  /** @param {number} call */
  backToCall: (call) => `Back to call ${number(call)}`,
  /** @param {string} line */
  guess: (line) => `Your prediction for ${line}`,
  guessRemark: "Put spaces between the cells, and 0 for an empty one.",
  hints: {
    unreadable: "Type the tiles' numbers, with spaces between and 0 for an empty cell.",
    /** @param {number} size */
    cellCount: (size) => `This line has ${counted(size, "cell")}. Type one number for each.`,
    /** @param {Direction} direction */
    wrongWall: (direction) => `Not yet. The tiles end up against the ${WALLS[direction]} wall.`,
    wrong: "Not yet. Drop the gaps, then pair up from the wall.",
  },
  captions: {
    /** @type {(line: string, direction: Direction) => Phrase} */
    ask: (line, direction) => `What does ${line} become when the board moves ${WAYS[direction]}?`,
    /** @type {(line: string, direction: Direction, values: number[]) => Phrase} */
    lift: (line, direction, values) =>
      html`Read ${line} starting at the ${WALLS[direction]} wall: <em>${listed(values)}</em>.`,
    /** @type {(gaps: number, values: number[]) => Phrase} */
    gather: (gaps, values) =>
      html`Dropping ${counted(gaps, "empty cell")} leaves <em>${listed(values)}</em>.`,
    /** @param {number[]} values */
    noGaps: (values) =>
      html`There are no empty cells to drop, so the line stays <em>${listed(values)}</em>.`,
    nothing: "This line has no tiles, so there is nothing to gather.",
    /** @type {(value: number, made: number) => Phrase} */
    pair: (value, made) =>
      html`${value} and ${value} are equal and merge into <em>${made}</em>, which cannot merge again in this move.`,
    /** @type {(value: number, next: number) => Phrase} */
    differ: (value, next) =>
      html`${value} and the next tile, ${next}, differ, so <em>${value}</em> is kept as it is.`,
    /** @param {number} value */
    lockedOut: (value) =>
      html`The new ${value} is locked, so this <em>${value}</em> cannot join it and is kept as it is.`,
    /** @param {number} value */
    last: (value) =>
      html`<em>${value}</em> is the last tile and has no partner, so it is kept as it is.`,
    /** @type {(line: string, direction: Direction, values: number[]) => Phrase} */
    write: (line, direction, values) =>
      html`Write <em>${listed(values)}</em> back into ${line}, starting at the ${WALLS[direction]} wall.`,
  },
};

export const search = {
  name: "The search",
  boardTitles: {
    call: "This call",
    copy: "A fresh copy",
    move: "The copy, moved",
    return: "The saved board",
    done: "The starting board",
  },
  /** @param {number} depth */
  depth: (depth) => `depth ${depth}`,
  /** @param {number} depth */
  leafAt: (depth) => `depth ${depth}, a leaf`,
  saved: "Saved boards",
  savedRemark: "one for each call that is not finished",
  branchNote: "A finished branch shows the largest tile found in it.",
  skipped: "cut",
  map: "Map of the leaves",
  /** @param {number} count */
  leaves: (count) => `All ${number(count)} leaves`,
  /** @param {number} count */
  visited: (count) => `${number(count)} visited`,
  /** @param {Direction} direction */
  firstMove: (direction) => `${WAYS[direction]} first`,
  cuts: "Cuts",
  cutsRemark: "calls with only this one",
  cutNames: {
    unchanged: "Skip unchanged moves",
    bound: "Stop if it cannot win",
    seen: "Skip boards seen",
    sum: "Stop if the sum falls short",
  },
  /** @param {number} calls */
  waiting: (calls) => `${calls} waiting`,
  over: "Step over this branch",
  out: "Step out of this call",
  nextBest: "The next best",
  insideMove: "Inside this move",
  /** @type {(call: number, calls: number) => Phrase} */
  counter: (call, calls) => html`Call <b>${number(call)}</b> of ${number(calls)}`,
  /** @param {number} left */
  movesLeft: (left) => `${counted(left, "move")} left`,
  guessRemark: "any sequence that makes the largest tile is right",
  sequences: { yours: "Your sequence", best: "A best sequence" },
  /** @param {number} tile */
  makes: (tile) => `largest tile ${tile}`,
  unplayed: "Play at least one move first.",
  /** @param {number} tile */
  hint: (tile) => `That makes ${tile}. A larger tile is possible.`,
  captions: {
    /** @type {(moves: Direction[], tile: number) => Phrase} */
    best: (moves, tile) =>
      html`Moving ${path(moves)} makes <em>${tile}</em>. Next, see how the search finds it.`,
    /** @param {number} limit */
    start: (limit) =>
      html`The search starts at depth 0 and will try <em>all four directions</em>, ${counted(limit, "move")} deep.`,
    /** @param {number} tile */
    noMoves: (tile) =>
      html`No move is allowed, so the first call just reads the largest tile, <em>${tile}</em>.`,
    /** @type {(depth: number, direction: Direction) => Phrase} */
    copy: (depth, direction) =>
      html`Before trying ${WAYS[direction]}, <em>copy the board</em>, so that depth ${depth} keeps its own.`,
    /** @type {(direction: Direction, depth: number) => Phrase} */
    move: (direction, depth) =>
      html`The copy moves <em>${WAYS[direction]}</em>; the board saved at depth ${depth} does not change.`,
    /** @type {(direction: Direction, depth: number) => Phrase} */
    idle: (direction, depth) =>
      html`Moving <em>${WAYS[direction]}</em> changes nothing, but the search still goes on to depth ${depth + 1}.`,
    /** @type {(moves: Direction[], left: number) => Phrase} */
    call: (moves, left) =>
      html`After ${path(moves)} a new call begins, with <em>${counted(left, "move")}</em> left.`,
    /** @type {(moves: Direction[], tile: number, best: number) => Phrase} */
    leaf: (moves, tile, best) =>
      html`After ${path(moves)} the largest tile is <em>${tile}</em>. That does not beat ${best}.`,
    /** @type {(moves: Direction[], tile: number, before: number) => Phrase} */
    newBest: (moves, tile, before) =>
      html`After ${path(moves)} the largest tile is <em>${tile}</em>. That beats ${before}, so it is the new best.`,
    /** @type {(direction: Direction, found: number, depth: number) => Phrase} */
    back: (direction, found, depth) =>
      html`The branch “${WAYS[direction]}” found ${found} and returns. Depth ${depth} <em>still has its saved board</em>.`,
    /** @param {Direction} direction */
    unchanged: (direction) =>
      html`Moving ${WAYS[direction]} changes nothing, so this branch is <em>skipped</em>.`,
    /** @param {Direction} direction */
    seen: (direction) =>
      html`Moving ${WAYS[direction]} gives a board already met with at least as many moves left: <em>skip it</em>.`,
    /** @type {(tile: number, left: number, ceiling: number, best: number) => Phrase} */
    bound: (tile, left, ceiling, best) =>
      html`In ${counted(left, "move")}, ${tile} can grow to ${ceiling} at most. That cannot beat ${best}, so <em>stop here</em>.`,
    /** @type {(calls: number, best: number) => Phrase} */
    done: (calls, best) =>
      html`After ${counted(calls, "call")} the search is over. The answer is <em>${best}</em>.`,
  },
};

export const savings = {
  name: "What cuts save",
  /** @param {number} limit */
  tab: (limit) => counted(limit, "move"),
  calls: "Calls",
  alone: "each cut alone",
  time: "Time",
  here: "on this device",
  none: "No cuts",
  together: "All that are on, together",
  measuring: "Measuring…",
  stopped: "Stopped before the end.",
  captions: {
    ask: "Which cut saves the most calls on this board?",
    /** @param {number} limit */
    none: (limit) =>
      html`With no cuts the search goes ${counted(limit, "move")} deep everywhere. Each move makes it <em>four times</em> as large.`,
    unchanged: html`A move that <em>changes nothing</em> only wastes a move, so skip it.`,
    bound: html`A move at most <em>doubles</em> the largest tile. If that cannot beat the best, stop.`,
    seen: html`Skip a board <em>already met</em> with as many moves left. Each look-up takes time.`,
    sum: html`If the tiles that can still help <em>sum</em> to less than twice the best, stop.`,
    all: html`The cuts overlap, and <em>none changes the answer</em>.`,
    /** @param {number} percent */
    left: (percent) => `${percent}% of the calls remain.`,
  },
};
