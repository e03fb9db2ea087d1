// Right programs in several styles, and faults to put into them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const sourceOf = (name) => readFileSync(new URL(`${name}.py`, import.meta.url), "utf8");

export function edited(name, text, replacement) {
  assert.equal(sourceOf(name).split(text).length, 2, `${name} must have "${text}" once`);
  return sourceOf(name).replace(text, replacement);
}

const MERGES_TWICE = "2 0 2/2 8 2/8 2 8";
const LEFTWARDS = "10000000 00000010 00000000 00000000/2 1";

/**
 * A text and what replaces it; a test that then fails; the kind of finding; the watched variable;
 * and a text that a likely line must hold.
 */
export const FAULTS = {
  "tiles-returned": [
    ["i += 2", "i += 1", "2 2/2 0", "wrong-move", "grid", "tiles[i] * 2"],
    ["made == 5", "made == 4", "0 4 0/2 8 0/0 4 0", "too-shallow", "grid"],
    ["made == 5", "made == 6", "16 0 2/0 0 4/32 2 8", "too-deep", "grid"],
  ],
  "tiles-global": [
    ["2 * tile\n            top += 1", "2 * tile", MERGES_TWICE, "wrong-move", "field", "2 * tile"],
    [
      "k, i) for i in along[::",
      "k, i) for i in along[:0:",
      "4 0 0/2 0 0/4 2 0",
      "wrong-move",
      "field",
      ":0:",
    ],
    ["field = [row[:] for row in saved]", "pass", "2 0 4/0 2 0/2 0 0", "not-restored", "field"],
    ["[row[:] for row in saved]", "saved", "2 0 4/0 2 0/2 0 0", "not-restored", "field"],
    ["max(best, max(", "max(0, max(", "2 0/2 0", "best-not-recorded", "field"],
  ],
  "tiles-sequences": [
    ["fresh = True", "fresh = False", MERGES_TWICE, "wrong-move", "work", "fresh = False"],
    ["up, down]", "up]", "2 4 2/0 0 0/0 0 4", "lost-sequence", "work"],
  ],
  "tiles-rotating": [
    ["waiting = 0\n", "waiting *= 2\n", MERGES_TWICE, "wrong-move", "game.cells", "waiting *= 2"],
  ],
  "tiles-queue": [
    ["if tiles and", "while tiles and", MERGES_TWICE, "wrong-move", "following", "+= tiles"],
  ],
  "tiles-mutual": [["pack(row[::-1])[::-1]", "row", "2 0 0/4 0 0/2 0 4", "wrong-move", "board"]],
  "tiles-halves": [
    [
      "now = close_up(turn(now, way))",
      "now = list(map(list, turn(now, way)))",
      "0 0 0/4 0 4/4 2 4",
      "wrong-move",
      "now",
    ],
    ["== 5", "== 4", "0 4 0/2 8 0/0 4 0", "too-shallow", "now"],
  ],
  "gears-recursive": [
    [
      "i + 1, -way",
      "i + 1, way",
      "00000000 00000000 01000010 00000000/2 1",
      "command",
      "wheels",
      "i + 1, way",
    ],
    ["<< (i - 1)", "* i", "00000000 00000000 00000000 10000000/1 1", "score", "wheels"],
  ],
  "gears-apart": [
    [
      "+ teeth[0]",
      "+ teeth[1]",
      "00000000 01000000 00000000 00000000/2 -1/2 1",
      "command",
      "a, b, c, d",
      "teeth[1:]",
    ],
    ["2, -1, -1", "2, 0, -1", LEFTWARDS, "command", "a, b, c, d"],
  ],
  "gears-offsets": [["low > 0", "low > 1", LEFTWARDS, undefined]],
};
