// What Share and the command export: a puzzle at a step, or its whole sequence, with words.
import { shownCode } from "../comparison.js";
import { PICTURE_WORDS } from "../words/picture.js";
import { boardFigure } from "./board-figure.js";
import { painter } from "./colours.js";
import { gearsFigure } from "./gears-figure.js";
import { grid, label, scaled, svgFile } from "./layout.js";

/** @import { Calls } from "../types.js" */
/** @import { Picture } from "./svg.js" */

/**
 * @typedef {object} Request
 * @property {import("../learn.js").Call} call For quick calls.
 * @property {<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>)
 *   => ReturnType<Calls[Name]> | null} slowCall Null stands for a result that is not there yet.
 * @property {import("../words/index.js").Language} language
 * @property {"colour" | "ink"} look
 * @property {boolean} sequence
 */

/**
 * @typedef {Request & { words: typeof PICTURE_WORDS.en, paint: ReturnType<typeof painter> }} Brief
 */

/**
 * @typedef {object} Parts
 * @property {Picture[]} pictures From the top down.
 * @property {string} title It is drawn only above a sequence.
 * @property {string[]} [warnings] What is left out, or not proven.
 * @property {number} [zoom] Of the whole, to give a board a natural size.
 * @property {boolean} [bare]
 */

/** @typedef {Picture & { title: string, warnings: string[], bare?: boolean }} Figure */

/** @type {(shared: import("../link.js").Shared, request: Request) => Figure | null} Null until every slow call has its result. */
export function figureOf({ puzzle, code, view }, request) {
  const paint = painter(request.look);
  const brief = { ...request, paint, words: PICTURE_WORDS[request.language] };
  const parts = (puzzle === "tiles" ? boardFigure : gearsFigure)(
    shownCode(code, view),
    view,
    brief,
  );
  if (!parts) return null;
  const { pictures, title, warnings = [], zoom = 1, bare } = parts;
  const fill = paint("ink");
  const whole = grid(
    [
      ...(request.sequence ? [label(title, 26, { fill, "font-weight": "bold" })] : []),
      ...warnings.map((warning) => label(warning, 20, { fill })),
      ...pictures,
    ],
    16,
  );
  return { ...scaled(whole, zoom), title, warnings, bare };
}

/** @param {Figure} figure */
export const fileOf = (figure) => svgFile(figure, figure.title, figure.bare);
