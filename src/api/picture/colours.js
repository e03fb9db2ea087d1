// The colours of the puzzles. The page's build makes each a CSS variable, which the dark theme of
// tokens.css may replace.

/**
 * "ink" is for paper and photocopies. "theme" follows the page's theme, and works only inside it.
 * @typedef {"colour" | "ink" | "theme"} Look
 */

const INK = "#1d2623";
const WHITE = "#ffffff";

/** A tile and its number, from 2 upwards. The last pair serves every larger tile. */
const TILES = [
  ["#f8f3e4", INK],
  ["#e6d7b2", INK],
  ["#f2d06f", INK],
  ["#eeab4c", INK],
  ["#e98756", INK],
  ["#c4452f", WHITE],
  ["#a9396a", WHITE],
  ["#7c4fa8", WHITE],
  ["#3b62bd", WHITE],
  ["#6fb7e0", INK],
  ["#a5dcd2", INK],
  ["#b3d170", INK],
  ["#d9d3ee", INK],
];

/** @param {number} value Its colour and its number's, in either theme. */
export const coloursOfTile = (value) =>
  TILES[Math.min(Math.log2(Math.max(value, 2)), TILES.length) - 1];

export const COLOURS = {
  surface: "#fffdf8",
  edge: "#8a8577",
  ink: INK,
  muted: "#5d645e",
  accent: "#0a6b58",
  "on-accent": WHITE,
  tray: "#1c332e",
  "tray-cell": "#28433d",
  "tray-tile": "#4a655e",
  "on-tray": "#a9bdb6",
  metal: "#cfc8b6",
  "pole-n": "#ffb092",
  "on-pole-n": INK,
  "pole-s": "#0b4a8f",
  "on-pole-s": WHITE,
  // Marks that borrow the colour of a tile, by its exponent.
  "tile-4": TILES[3][0],
  "tile-6": TILES[5][0],
  "tile-11": TILES[10][0],
};

/** @typedef {keyof typeof COLOURS} Colour */

/** @type {Partial<Record<Colour, string>>} Every other colour is black. */
const GREYS = {
  surface: "#fff",
  edge: "#999",
  muted: "#555",
  "on-accent": "#fff",
  metal: "#fff",
  "pole-n": "#fff",
  "pole-s": "#d9d9d9",
};

/** @type {(look: Look) => (colour: Colour) => string} */
export const painter = (look) => (colour) =>
  ({ colour: COLOURS[colour], ink: GREYS[colour] ?? "#000", theme: `var(--${colour})` })[look];
