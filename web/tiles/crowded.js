// A large board as one drawing. A browser takes far longer than a frame to lay out a thousand tiles,
// so each value is drawn once, as a pattern, and one path of squares shows it in all of its cells.
import { html, nothing } from "lit-html";
import { coloursOfTile } from "../../src/api/picture/colours.js";
import { centred, element, text } from "../../src/api/picture/svg.js";

const PITCH = 60;
const GAP = 3;
const SIDE = PITCH - 2 * GAP;
const SQUARE = `h${PITCH}v${PITCH}h-${PITCH}z`;
const TILE_EDGE = `m${GAP} ${GAP}h${SIDE}v${SIDE}h-${SIDE}z`;
const DIAMOND = "m48 6l6 6-6 6-6-6z";

/** @type {(size: number, value: number) => string} Boards of one size have the same patterns. */
const idOf = (size, value) => `tile-${value}-of-${size}`;

/** @type {(size: number, value: number) => string} Its number is as large as in board.css. */
function tile(size, value) {
  const [fill, onFill] = value ? coloursOfTile(value) : ["var(--tray-cell)"];
  const share = Math.min(0.4 + size * 0.008, 1.1 / (`${value}`.length * 0.8 + 0.7) + size * 0.002);
  return (
    element("rect", { x: GAP, y: GAP, width: SIDE, height: SIDE, rx: 2 * GAP, fill }) +
    (value ? centred(text(value, PITCH / 2, PITCH / 2, share * PITCH, { fill: onFill })) : "")
  );
}

/** @type {(size: number, value: number) => string} */
const pattern = (size, value) =>
  element(
    "pattern",
    { id: idOf(size, value), width: PITCH, height: PITCH, patternUnits: "userSpaceOnUse" },
    tile(size, value),
  );

/** @type {(corners: string[], shape: string, look: string) => string} That shape at each corner. */
const shapes = (corners, shape, look) =>
  corners.length > 0 ? `<path ${look} d="M${corners.join(`${shape}M`)}${shape}"/>` : "";

/**
 * @param {import("./board.js").Piece[][]} pieces For each cell.
 * @param {(cell: number) => string} kindOf
 * @param {string} [label] Without one, screen readers pass over it.
 */
export function crowdedDrawing(pieces, kindOf, label) {
  const size = Math.sqrt(pieces.length);
  const width = size * PITCH;
  /** @type {Record<string, Record<number, string[]>>} The corners of the tiles that move alike, by value. */
  const groups = { "||": { 0: [] } };
  /** @type {string[]} */
  const ringed = [];
  pieces.forEach((inCell, cell) => {
    const corner = `${(cell % size) * PITCH} ${Math.floor(cell / size) * PITCH}`;
    const mark = kindOf(cell);
    if (mark === "ringed") ringed.push(corner);
    if (inCell.length === 0 || inCell[0][1]) groups["||"][0].push(corner);
    for (const [value, kind = "", style = ""] of inCell) {
      const key = `${mark === "winning" ? "~" : ""}|${kind}|${style}`;
      groups[key] ??= {};
      groups[key][value] ??= [];
      groups[key][value].push(corner);
    }
  });

  /** @param {(value: number, corners: string[]) => string} tilesOf */
  const drawn = (tilesOf) =>
    shapes(ringed, SQUARE, 'class="ringed"') +
    // The winning tiles lie on top.
    Object.keys(groups)
      .sort((a, b) => a.indexOf("~") - b.indexOf("~"))
      .map((key) => {
        const [winning, kind, style] = key.split("|");
        const marked = winning ? Object.values(groups[key]).flat() : [];
        return element(
          "g",
          { class: kind, style },
          shapes(marked, TILE_EDGE, 'class="halo"') + shapes(marked, TILE_EDGE, 'class="winning"'),
          ...Object.entries(groups[key]).map(([value, corners]) => tilesOf(+value, corners)),
          shapes(marked, DIAMOND, 'class="diamonds"'),
        );
      })
      .join("");
  const onScreen = drawn((value, corners) =>
    shapes(corners, SQUARE, `fill="url(#${idOf(size, value)})"`),
  );
  // Browsers print a pattern as a coarse bitmap.
  const onPaper = () =>
    drawn((value, corners) =>
      corners.map((at) => `<g transform="translate(${at})">${tile(size, value)}</g>`).join(""),
    );
  const values = Object.keys(Object.assign({}, ...Object.values(groups)));
  return html`<svg class="drawing" viewBox="0 0 ${width} ${width}" role="img" aria-label=${label ?? nothing}
    aria-hidden=${!label}><defs .innerHTML=${values.map((value) => pattern(size, +value)).join("")}></defs>
    <g class="on-paper" .onPaper=${onPaper}></g><g style="--pitch:${PITCH}px" .innerHTML=${onScreen}></g></svg>`;
}
