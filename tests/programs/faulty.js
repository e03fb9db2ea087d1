// The programs whose fault small tests show, in one list.

import { LISTED_GEARS } from "./listed-gears.js";
import { LISTED_TILES } from "./listed-tiles.js";
import { UNLISTED } from "./unlisted.js";

/**
 * A program has a `puzzle` and a `source`. It may have `moves`, the limit that it should keep to;
 * `form`, the input that it reads; and `direction`, the only one in which it goes wrong.
 * `id` is its mistake, if that is a listed one.
 */
export const FAULTY = [
  ...Object.entries({ ...LISTED_TILES, ...LISTED_GEARS }).flatMap(([id, programs]) =>
    Object.entries(programs).map(([name, each]) => ({ ...each, id, name: `${id}: ${name}` })),
  ),
  ...Object.entries(UNLISTED).map(([name, each]) => ({ ...each, name })),
];
