// Students' programs as functions from input to output, made from the reference and not the engine.
import { DIRECTIONS, largest, score, slide, turnsOf } from "./reference.js";

const linesOf = (text) => text.trim().split("\n");
const numbersOf = (line) => line.trim().split(/\s+/).map(Number);

export const rightMove = (rows, direction) => slide(rows, direction).rows;

/** Moving down, a tile that a merge has just made merges with the one under it. */
export function mergesTwiceDown(rows, direction) {
  if (direction !== "D") return rightMove(rows, direction);
  const columns = rows.map((_, x) => {
    const stack = [];
    for (let tile of rows
      .map((row) => row[x])
      .filter(Boolean)
      .reverse()) {
      while (stack.at(-1) === tile) tile += stack.pop();
      stack.push(tile);
    }
    return stack;
  });
  return rows.map((_, y) => columns.map((stack) => stack[rows.length - 1 - y] ?? 0));
}

/** `log` is called with what the line that prints boards would print. */
export const tilesProgram =
  ({ move = rightMove, moves = 5, directions = DIRECTIONS, log } = {}) =>
  (text) => {
    const known = new Map();
    function search(rows, depth) {
      log?.(`depth ${depth}\n${rows.map((row) => `${row.join(" ")}\n`).join("")}`);
      if (depth === moves) return largest(rows);
      const key = `${depth} ${rows}`;
      if (log || !known.has(key))
        known.set(key, Math.max(...directions.map((way) => search(move(rows, way), depth + 1))));
      return known.get(key);
    }
    return search(linesOf(text).slice(1).map(numbersOf), 0);
  };

export function printedBy(options, text) {
  let printed = "";
  tilesProgram({ ...options, log: (board) => (printed += board) })(text);
  return printed;
}

const turned = (teeth, turn) => (teeth + teeth + teeth).slice(8 - turn, 16 - turn);

/** It throws at an input of another form. */
export const gearsProgram =
  ({ turns = turnsOf, form = "four" } = {}) =>
  (text) => {
    const lines = linesOf(text);
    const head = lines.splice(0, { four: 0, count: 1, swea: 2 }[form]);
    let gears = lines.splice(0, form === "count" ? Number(head[0]) : 4);
    if (form === "swea") gears = gears.map((teeth) => teeth.split(" ").join(""));
    const count = Number(form === "swea" ? head[1] : lines.shift());
    if (lines.length !== count || !gears.every((teeth) => /^[01]{8}$/.test(teeth)))
      throw new Error(`not in the form ${form}:\n${text}`);
    for (const command of lines.map(numbersOf))
      gears = turns(gears, command).map((turn, i) => turned(gears[i], turn));
    return `${form === "swea" ? "#1 " : ""}${score(gears, form === "count")}`;
  };

/** The turn is passed on to the left only. */
export const onlyLeft = (gears, command) =>
  turnsOf(gears, command).map((turn, i) => (i < command[0] ? turn : 0));

/** A bug that is not listed: the last gear turns the wrong way when it is driven. */
export const lastGoesAlong = (gears, command) =>
  turnsOf(gears, command).map((turn, i) => (i === 3 && command[0] !== 4 ? -turn : turn));
