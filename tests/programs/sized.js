// Programs that are right on small tests. They decide which large tests `check` needs.

import { DOUBLING, gears, inForm, PAIRING, STOP_RIGHT, tiles } from "./edits.js";

const storingIf = (condition) => [
  "b[y][x] = number();",
  `{ int v = number(); if (${condition}) b[y][x] = v; }`,
];
const WRITING_OUT = "int out[32]";

export const SIZED = {
  "rows of 19 cells": tiles(["Board[32][32]", "Board[32][19]"]),
  "the 20th row is not read": tiles(storingIf("y < 19")),
  "the 20th column is not read": tiles(storingIf("x < 19")),
  "only 19 lines move": tiles(["k < n;", "k < n && k < 19;"]),
  "the largest tile is looked for in 19×19": tiles(["b[y][x] > v", "y < 19 && x < 19 && $&"]),
  "only 16 rows are copied": tiles([
    "memcpy(next, b, sizeof next);",
    "memset(next, 0, sizeof next); memcpy(next, b, 16 * sizeof b[0]);",
  ]),
  "a line holds 19 tiles": tiles(["v != 0", "$& && len < 19"]),
  "past 10 lines, a tile merges twice": tiles([
    `if (${PAIRING})`,
    "if (k >= 10 && size > 0 && out[size - 1] == line[i]) out[size - 1] *= 2; else $&",
  ]),
  "the 20th cell is never emptied": tiles(["*cell(b, d, k, j) = out", "if (j < 19 || out[j]) $&"]),
  "a full row of 20 looks into the next": tiles([
    WRITING_OUT,
    "if (d == 2 && len == 20) line[len] = b[k + 1][0];\n$&",
  ]),
  "tiles are 16-bit": tiles([DOUBLING, "out[size++] = (short)(2 * line[i]);"]),
  "a row of 99 characters overruns its buffer": tiles(
    ["Board b = {{0}};", "$& char text[99] = {0}; int end = 0;"],
    [
      "b[y][x] = number();",
      `{ $& end = (x ? end : -1) + snprintf(NULL, 0, "%d ", b[y][x]); n += text[end]; }`,
    ],
  ),
  // A count stands for the clock.
  "too slow for a full 20×20 board": tiles(
    ["int n, best;", "#include <stdlib.h>\nint n, best, work;"],
    [WRITING_OUT, "if ((work += len) > 400000) exit(1);\n$&"],
  ),

  "room for 99 commands": gears(["commands-- > 0", "commands-- > 0 && commands < 99"]),
  "the count of commands has one digit": gears([
    "while (commands--",
    "while (commands > 9) commands /= 10;\n$&",
  ]),
  "room for 1,000 gears, counted from 1": inForm("count", ["ROOM = 10001", "ROOM = 1000"]),
  "a gear's number has one digit": inForm("count", ["walk(g, d);", "while (g > 9) g /= 10;\n$&"]),
  "a walk recurses 500 deep at most": inForm(
    "count",
    ["#include <stdio.h>", "$&\n#include <stdlib.h>"],
    [STOP_RIGHT, "$&\nif (i - g > 500) exit(1);"],
  ),
};
