// The ready lessons, by their names in a link. Each is a file such as a teacher would write.
import gearsEn from "./gears.en.md";
import gearsKo from "./gears.ko.md";
import tenEn from "./ten.en.md";
import tenKo from "./ten.ko.md";
import tilesEn from "./tiles.en.md";
import tilesKo from "./tiles.ko.md";

/** @type {Record<string, Record<import("../../../src/api/words/index.js").Language, string>>} */
export const READY_LESSONS = {
  tiles: { en: tilesEn, ko: tilesKo },
  ten: { en: tenEn, ko: tenKo },
  gears: { en: gearsEn, ko: gearsKo },
};
