// SVG as text. Slide and drawing programs must read it too, so it has attributes only: no style
// sheet, no references, and no dominant-baseline.

/**
 * A drawing that fills the box from (0, 0) to (width, height).
 * @typedef {{ width: number, height: number, body: string }} Picture
 */

/** @typedef {Record<string, string | number | false | undefined>} Attributes */

/** What XML cannot hold, even as a reference. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
/** From the middle of a digit down to its baseline, in font sizes. */
const HALF_HEIGHT = 0.36;

/** @param {string | number} value */
export const escaped = (value) =>
  typeof value === "number"
    ? `${Math.round(value * 100) / 100}`
    : value.replace(UNWRITABLE, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {string} name
 * @param {Attributes} attributes Those that are false or undefined are left out.
 * @param {string[]} children Markup.
 */
export function element(name, attributes, ...children) {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === false || value === undefined ? "" : ` ${key}="${escaped(value)}"`,
  );
  const body = children.join("");
  return `<${name}${written.join("")}${body ? `>${body}</${name}>` : "/>"}`;
}

/** @type {(words: string | number, x: number, y: number, size: number, more?: Attributes) => string} Its middle is at the height y. */
export const text = (words, x, y, size, more) =>
  element("text", { x, y: y + size * HALF_HEIGHT, "font-size": size, ...more }, escaped(words));

/** @type {(d: string, stroke: string, width: number, more?: Attributes) => string} */
export const line = (d, stroke, width, more) =>
  element("path", {
    d,
    fill: "none",
    stroke,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    ...more,
  });

/** @type {(x: number, y: number, ...children: string[]) => string} */
export const moved = (x, y, ...children) =>
  element("g", { transform: `translate(${escaped(x)} ${escaped(y)})` }, ...children);

/** @type {(...children: string[]) => string} Texts in it are centred on their x. */
export const centred = (...children) => element("g", { "text-anchor": "middle" }, ...children);
