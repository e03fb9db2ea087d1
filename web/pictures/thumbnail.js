// Small square pictures, which follow the theme.
import { boardPicture, gearsPicture } from "../../src/api/picture/index.js";
import { inlinePicture } from "./inline.js";

const MOST_GEARS = 9;
const SMALL = /** @type {const} */ ({ look: "theme", small: true });

/**
 * @param {number[]} cells
 * @param {(cell: number) => boolean} [isLit] The other tiles stay in the background.
 */
export const thumbnail = (cells, isLit) =>
  inlinePicture(boardPicture(cells, { ...SMALL, isLit }), { kind: "thumbnail" });

/**
 * Of a long row of gears, it shows the first.
 * @param {Pick<import("../state/scene.js").Scene, "ask">} scene
 * @param {import("../../src/api/types.js").Puzzle} puzzle
 * @param {string} code
 */
export function puzzleThumbnail({ ask }, puzzle, code) {
  if (puzzle === "tiles") return thumbnail(ask("tilesDescribe", code).cells);
  const gears = ask("gearsDescribe", code).gears.slice(0, MOST_GEARS);
  const perRow = Math.ceil(Math.sqrt(gears.length));
  return inlinePicture(gearsPicture(gears, { ...SMALL, perRow }), { kind: "thumbnail of-gears" });
}
