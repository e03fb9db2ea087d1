// A board. All its cells of one colour are one path, so a large board costs little.
import { coloursOfTile, painter } from "./colours.js";
import { centred, element, line, text } from "./svg.js";

/**
 * @typedef {object} BoardOptions
 * @property {import("./colours.js").Look} [look]
 * @property {boolean} [small] For a thumbnail: the numbers are as large as they can be, and a board
 *   of more than 4 × 4 has none.
 * @property {(cell: number) => boolean} [isLit] In colour the other tiles stay in the background; in
 *   ink their numbers are grey.
 * @property {boolean} [bold] Ink: the lit numbers are bold.
 * @property {boolean} [faint] Ink: the rules are lighter, and there is no black frame.
 */

const CELL = 60;
const LARGEST_SMALL_WITH_NUMBERS = 4;

/**
 * @param {number[]} cells Row by row. All zeros make a grid to write in.
 * @param {BoardOptions} [options]
 * @returns {import("./svg.js").Picture}
 */
export function boardPicture(cells, options = {}) {
  const { look = "colour", small, isLit = () => true, bold, faint } = options;
  const paint = painter(look);
  const ink = look === "ink";
  const size = Math.sqrt(cells.length);
  const numbered = !small || size <= LARGEST_SMALL_WITH_NUMBERS;
  const rim = ink ? 2 : Math.min(2 * size, 12);
  const inner = size * CELL;
  const width = inner + 2 * rim;

  /** @type {Record<string, string>} */
  const squares = {};
  let numbers = "";
  cells.forEach((value, cell) => {
    const x = rim + ((cell % size) + 0.5) * CELL;
    const y = rim + (Math.floor(cell / size) + 0.5) * CELL;
    const lit = value > 0 && isLit(cell);
    const [fill, onFill] = lit
      ? coloursOfTile(value)
      : [paint(value && !numbered ? "tray-tile" : "tray-cell"), paint("on-tray")];
    squares[fill] = `${squares[fill] ?? ""}M${x - 22} ${y - 22}h44v44h-44z`;
    if (!value || !numbered) return;
    const fontSize = Math.min(small && size > 3 ? 30 : 26, (small ? 83 : 76) / `${value}`.length);
    numbers += text(value, x, y, fontSize, {
      fill: ink ? paint(lit ? "ink" : "muted") : onFill,
      "font-weight": lit && (bold || !ink) && "bold",
    });
  });

  let rules = "";
  for (let at = rim; at < width; at += CELL)
    rules += `M${rim} ${at}h${inner}M${at} ${rim}v${inner}`;
  const ground = ink
    ? [
        line(rules, paint("edge"), faint ? 1.5 : 2),
        faint ? "" : line(`M${rim} ${rim}h${inner}v${inner}h-${inner}z`, paint("ink"), 3),
      ]
    : [
        element("rect", { width, height: width, rx: rim + 5, fill: paint("tray") }),
        // The stroke rounds the corners.
        ...Object.entries(squares).map(([fill, d]) => line(d, fill, 10, { fill })),
      ];
  return { width, height: width, body: centred(...ground, numbers) };
}
