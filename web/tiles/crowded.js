// A large board as one drawing. A browser takes far longer than a frame to lay out a thousand tiles,
// so each value is drawn once, as a pattern, and one path of squares shows it in all of its cells.
import { html, nothing } from "lit-html";
import { coloursOfTile } from "../../src/api/picture/colours.js";
import { centred, element, text } from "../../src/api/picture/svg.js";

const PITCH = 60;
const GAP = 3;
const SQUARE = `h${PITCH}v${PITCH}h-${PITCH}z`;
const DIAMOND = "m48 6l6 6-6 6-6-6z";

/** @type {(size: number, value: number) => string} Boards of one size have the same patterns. */
const idOf = (size, value) => `tile-${value}-of-${size}`;

/** @type {(size: number, value: number) => string} Its number is as large as in board.css. */
function pattern(size, value) {
  const [fill, onFill] = value ? coloursOfTile(value) : ["var(--tray-cell)"];
  const side = PITCH - 2 * GAP;
  const share = Math.min(0.4 + size * 0.008, 1.1 / (`${value}`.length * 0.8 + 0.7) + size * 0.002);
  return element(
    "pattern",
    { id: idOf(size, value), width: PITCH, height: PITCH, patternUnits: "userSpaceOnUse" },
    element("rect", { x: GAP, y: GAP, width: side, height: side, rx: 2 * GAP, fill }),
    value ? centred(text(value, PITCH / 2, PITCH / 2, share * PITCH, { fill: onFill })) : "",
  );
}

/**
 * @param {import("./board.js").Piece[][]} pieces For each cell.
 * @param {(cell: number) => string} kindOf
 * @param {string} [label] Without one, screen readers pass over it.
 */
export function crowdedDrawing(pieces, kindOf, label) {
  const size = Math.sqrt(pieces.length);
  const width = size * PITCH;
  /** @type {Record<string, Record<number, string>>} The tiles that move alike, by value. */
  const groups = { "|": { 0: `M0 0h${width}v${width}H0z` } };
  /** @type {Record<string, string>} */
  const marks = { ringed: "", winning: "", diamonds: "" };
  pieces.forEach((inCell, cell) => {
    const corner = `M${(cell % size) * PITCH} ${Math.floor(cell / size) * PITCH}`;
    for (const [value, kind = "", style = ""] of inCell) {
      const key = `${kind}|${style}`;
      groups[key] ??= {};
      groups[key][value] = (groups[key][value] ?? "") + corner + SQUARE;
    }
    const mark = kindOf(cell);
    if (mark) marks[mark] += corner + SQUARE;
    if (mark === "winning") marks.diamonds += corner + DIAMOND;
  });

  const values = Object.keys(Object.assign({}, ...Object.values(groups)));
  const tiles = Object.entries(groups).map(([key, byValue]) => {
    const [kind, style] = key.split("|");
    const paths = Object.entries(byValue).map(
      ([value, d]) => `<path d="${d}" fill="url(#${idOf(size, +value)})"/>`,
    );
    return element("g", { class: kind, style }, ...paths);
  });
  return html`<svg class="drawing" viewBox="0 0 ${width} ${width}" role="img" aria-label=${label ?? nothing}
    aria-hidden=${!label}><defs .innerHTML=${values.map((value) => pattern(size, +value)).join("")}></defs>
    <g style="--pitch:${PITCH}px" .innerHTML=${tiles.join("")}></g><path class="ringed" d=${marks.ringed} />
    <path class="winning" d=${marks.winning} /><path class="diamonds" d=${marks.diamonds} /></svg>`;
}
