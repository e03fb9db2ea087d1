// The listings' sources, as text. render.js makes them into the lines that are shown.

import unionC from "./gears-union.c";
import unionJava from "./gears-union.java";
import unionPython from "./gears-union.py";
import walkC from "./gears-walk.c";
import walkJava from "./gears-walk.java";
import walkPython from "./gears-walk.py";
import tilesC from "./tiles.c";
import tilesJava from "./tiles.java";
import tilesPython from "./tiles.py";

export const LISTINGS = {
  tiles: { c: tilesC, java: tilesJava, python: tilesPython },
  union: { c: unionC, java: unionJava, python: unionPython },
  walk: { c: walkC, java: walkJava, python: walkPython },
};
