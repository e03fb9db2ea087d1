// Students' programs, made by editing the listings. They share no code with the engine's faulty rules.

import assert from "node:assert/strict";
import { CUTS } from "../../src/api/learn.js";
import { renderListing } from "../../web/listings/render.js";
import { LANGUAGES, sourceOf } from "../listings/programs.js";

export const [C] = LANGUAGES;

/** A program with each `[old, new]` edit made. */
export function edited(original, ...edits) {
  let { source } = original;
  for (const [old, replacement] of edits) {
    const changed = source.replace(old, replacement);
    assert.notEqual(changed, source, `The program has no ${old}`);
    source = changed;
  }
  return { ...original, source };
}

/** A listing as students see it, edited. */
export function program(name, language, options, ...edits) {
  const lines = renderListing(sourceOf(name, language), options);
  const source = lines.map(({ text }) => `${text}\n`).join("");
  return edited({ puzzle: name === "tiles" ? "2048" : "gears", language, source }, ...edits);
}

export const tiles = (...edits) => program("tiles", C, {}, ...edits);
export const gears = (...edits) => program("gears-walk", C, {}, ...edits);

/** A program for the ten moves of BOJ 12094, which needs its cuts. */
export const tenMoves = (...edits) => ({
  ...program("tiles", C, { limit: 10, cuts: CUTS.unchanged + CUTS.bound }, ...edits),
  moves: 10,
});

export const inForm = (form, ...edits) => ({
  ...program("gears-walk", C, { form: form === "count" ? "counted" : form }, ...edits),
  form,
});

// Places in the 2048 listing.
export const MOVING = "void move(Board b, int d) {";
export const MERGING = /for \(int i = 0; i < len; i\+\+\) \{.*?\n {4}\}/s;
export const PAIRING = "line[i] == line[i + 1]";
export const DOUBLING = "out[size++] = 2 * line[i];";
export const SEARCHING = "void search(Board b, int depth) {";
export const READING = "if (top(b) > best) best = top(b);";
export const BRANCHING = /for \(int d = 0; d < 4; d\+\+\) \{.*?\n {2}\}/s;
export const RECURSING = "search(next, depth + 1);";
export const STARTING = "search(b, 0);";

/** Edits that recurse only if `condition` holds, which may use `last`, the move before. */
export const afterLastMove = (condition) => [
  [SEARCHING, "void search(Board b, int depth, int last) {"],
  [RECURSING, `if (${condition}) search(next, depth + 1, d);`],
  [STARTING, "search(b, 0, -1);"],
];

// Places in the gears listing.
export const STOP_LEFT = "if (!differ[i]) break;";
export const STOP_RIGHT = "if (!differ[i - 1]) break;";
export const FROM_NEIGHBOUR = /-turn\[i [+-] 1\]/g;
export const TURNING = "rotate(gear[i], turn[i]);";
export const POINTS = "1 << (i - 1)";

/** An edit that turns a gear with `code` when its direction is `d`. */
export const turningWith = (d, code) => ["char old[8];", `if (d == ${d}) { ${code} return; }\n$&`];
