import { number } from "../shared/format.js";
import { comparison } from "./comparison.js";
import { debug } from "./debug.js";
import { differences } from "./differences.js";
import { gears } from "./gears.js";
import { learn, move, search } from "./learn.js";
import { lessons } from "./lessons.js";
import { share, shell } from "./shell.js";
import { source } from "./source.js";
import { tiles } from "./tiles.js";
import { turning } from "./turning.js";

export const en = {
  number,
  shell,
  share,
  tiles,
  gears,
  learn,
  move,
  search,
  turning,
  lessons,
  debug,
  source,
  comparison,
  differences,
};
