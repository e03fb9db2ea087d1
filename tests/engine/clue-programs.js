// Faulty programs as plain functions, which share nothing with the engine.

import { largest, polesDiffer, score, turnsOf } from "../support/reference.js";

/** Merges the tiles of a line that has no empty cells. */
export function merge(tiles, equal = (a, b) => a === b) {
  const result = [];
  for (let i = 0; i < tiles.length; i++) {
    result.push(
      i + 1 < tiles.length && equal(tiles[i], tiles[i + 1]) ? tiles[i] + tiles[++i] : tiles[i],
    );
  }
  return result;
}

export const gather = (line) => line.filter(Boolean);
export const rightLine = (line) => merge(gather(line));

function move(cells, size, direction, line) {
  const result = [];
  for (let i = 0; i < size; i++) {
    const places = [];
    for (let j = 0; j < size; j++) {
      const along = direction === "U" || direction === "L" ? j : size - 1 - j;
      places.push(direction === "U" || direction === "D" ? along * size + i : i * size + along);
    }
    const moved = line(
      places.map((place) => cells[place]),
      direction,
      i,
    );
    for (let j = 0; j < size; j++) result[places[j]] = moved[j] ?? 0;
  }
  return result;
}

/** A 2048 program with some parts replaced. `line` starts at the wall. */
export const tilesProgram =
  ({ line = rightLine, directions = "UDLR", extra = 0, read = largest, shares, skipsStill }) =>
  (rows, limit) => {
    const known = new Map();
    let shared = rows.flat();
    function search(cells, left) {
      if (left <= 0) return read([cells], rows.length);
      const key = `${left} ${cells}`;
      if (!shares && known.has(key)) return known.get(key);
      let best = 0;
      for (const direction of directions) {
        shared = move(shares ? shared : cells, rows.length, direction, line);
        if (skipsStill && String(shared) === String(cells)) continue;
        best = Math.max(best, search(shared, left - 1));
      }
      known.set(key, best);
      return best;
    }
    return search(shared, limit + extra);
  };

export function rotate(teeth, turn) {
  if (turn === 0) return teeth;
  return turn === 1 ? teeth[7] + teeth.slice(0, 7) : teeth.slice(1) + teeth[0];
}

/** Walks outwards with its own test of a contact, which also learns the turn that reaches it. */
export const walk =
  (passes = polesDiffer, next = (turn) => -turn) =>
  (gears, [gear, turn]) => {
    const turns = gears.map(() => 0);
    turns[gear - 1] = turn;
    for (let i = gear - 1; i > 0 && passes(gears, i - 1, -1, turns[i], gear - i); i--) {
      turns[i - 1] = next(turns[i], -1);
    }
    for (
      let i = gear;
      i < gears.length && passes(gears, i - 1, 1, turns[i - 1], i + 1 - gear);
      i++
    ) {
      turns[i] = next(turns[i - 1], 1);
    }
    return turns;
  };

/** A gears program with some parts replaced. `decide` is also given the last command's turns. */
export function gearsProgram({ decide = turnsOf, turn = rotate, points = score }) {
  const program = ({ gears, commands, counted }) => {
    let turns = gears.map(() => 0);
    for (const command of commands) {
      turns = decide(gears, command, turns);
      gears = gears.map((teeth, i) => (turns[i] ? turn(teeth, turns[i]) : teeth));
    }
    return points(gears, counted);
  };
  return Object.assign(program, { decide, turn });
}
