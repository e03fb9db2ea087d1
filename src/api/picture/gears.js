// A row of gears, and the shapes that the page's own gears share with it.
import { painter } from "./colours.js";
import { centred, element, line, moved, text } from "./svg.js";

/** @import { Contact } from "../types.js" */

/**
 * @typedef {object} GearOptions
 * @property {import("./colours.js").Look} [look] The teeth bear N and S, or in ink 0 and 1.
 * @property {number} [perRow] The rest go on further rows.
 * @property {number} [first] The number of the first gear.
 * @property {boolean} [small] For a thumbnail: it has no letters or numbers.
 * @property {boolean} [digits] Each gear has its eight digits under it.
 * @property {number} [commanded] The number of the gear whose hub is marked.
 * @property {number[]} [turns] The way that each gear is about to turn, drawn as an arrow.
 * @property {Contact[]} [contacts] A badge after each gear, for which the gears move apart.
 */

// A gear is drawn around (0, 0). The top tooth has its eighth of the rim; the others are it, rotated.
export const TOOTH =
  "M-21-50.7-26.8-64.7A70 70 0 0 1-21-66.8Q-18-68-17.5-71L-13.5-95Q-13-99-9-99" +
  "H9Q13-99 13.5-95L17.5-71Q18-68 21-66.8A70 70 0 0 1 26.8-64.7L21-50.7z";
export const TURN_ARROW = "M-35 25A43 43 0 1 1 41 13M51 4 41 15 33 2";
export const POLES = ["N", "S"];
const LETTER_RADIUS = 77;
/** The width of a gear, with the room that its outline needs. */
const GEAR = 204;
const BADGE = 40;
const DIGITS = 48;

/** @param {number} tooth Where its letter stands. */
export function letterPlace(tooth) {
  const angle = (tooth * Math.PI) / 4;
  return [Math.sin(angle), -Math.cos(angle)].map((part) => Math.round(part * LETTER_RADIUS));
}

/** @param {string} contact The sign on its badge, whose radius is 11: = or ≠. */
export const contactSign = (contact) =>
  `M-5.5-2.5h11M-5.5 2.5h11${contact === "stops" ? "" : "M3-6.5-3 6.5"}`;

/** @type {(contact: Contact, look: import("./colours.js").Look) => string} */
export function badge(contact, look) {
  /** @type {Record<Contact, import("./colours.js").Colour[]>} */
  const colours = {
    passes: ["accent", "surface"],
    // In ink the accent is black too.
    stops: look === "ink" ? ["surface", "ink"] : ["ink", "surface"],
    unreached: ["surface", "muted"],
  };
  const [fill, stroke] = colours[contact].map(painter(look));
  return element("circle", { r: 11, fill, stroke }) + line(contactSign(contact), stroke, 2);
}

/**
 * @param {string[]} gears Eight digits each.
 * @param {GearOptions} [options]
 * @returns {import("./svg.js").Picture} Without badges or digits, each gear fills an equal square of it.
 */
export function gearsPicture(gears, options = {}) {
  const { look = "colour", perRow = gears.length, first = 1 } = options;
  const { small, digits, commanded, turns = [], contacts } = options;
  const paint = painter(look);
  const ink = look === "ink";
  const pitch = GEAR + (contacts ? BADGE : 0);
  const rowHeight = GEAR + (digits ? DIGITS : 0);

  /** @type {(digit: string, tooth: number) => string} */
  function toothOf(digit, tooth) {
    const pole = digit === "1" ? "pole-s" : "pole-n";
    const [x, y] = letterPlace(tooth);
    const shape = element("path", {
      d: TOOTH,
      transform: `rotate(${tooth * 45})`,
      fill: paint(pole),
      stroke: paint(ink ? "ink" : pole),
    });
    const style = { fill: paint(`on-${pole}`), "font-weight": !ink && "bold" };
    return shape + (small ? "" : text(ink ? digit : POLES[+digit], x, y, 26, style));
  }

  const drawn = gears.map((teeth, i) => {
    const number = first + i;
    const marked = number === commanded;
    const style = { fill: paint(marked ? "on-accent" : "ink"), "font-weight": "bold" };
    return moved(
      (i % perRow) * pitch + GEAR / 2,
      Math.floor(i / perRow) * rowHeight + GEAR / 2,
      ...[...teeth].map(toothOf),
      element("circle", { r: 58, fill: paint("metal"), stroke: paint(ink ? "ink" : "surface") }),
      element("circle", {
        r: 28,
        fill: paint(marked ? "accent" : "surface"),
        stroke: ink && paint("edge"),
      }),
      turns[i] ? line(TURN_ARROW, paint("accent"), 5, { transform: `scale(${turns[i]} 1)` }) : "",
      small ? "" : text(number, 0, 0, Math.min(32, 84 / `${number}`.length), style),
      digits ? text(teeth, 0, (GEAR + DIGITS) / 2 - 4, 26, { fill: paint("muted") }) : "",
      contacts?.[i]
        ? element(
            "g",
            { transform: `translate(${pitch / 2}) scale(1.6)` },
            badge(contacts[i], look),
          )
        : "",
    );
  });
  const columns = Math.min(perRow, gears.length);
  return {
    width: columns * pitch - (contacts?.[columns - 1] ? 0 : pitch - GEAR),
    height: Math.ceil(gears.length / perRow) * rowHeight,
    body: centred(element("g", { "stroke-width": 1.5 }, ...drawn)),
  };
}
