// Students' programs with a bug each.

import { LISTED_GEARS } from "../programs/listed-gears.js";
import { LISTED_TILES } from "../programs/listed-tiles.js";

export { program, tiles } from "../programs/edits.js";
export { UNLISTED as UNKNOWN_BUGS } from "../programs/unlisted.js";

/** By mistake, and then by variant. */
export const KNOWN_BUGS = { ...LISTED_TILES, ...LISTED_GEARS };
