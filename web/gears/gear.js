// One gear, and the badge between two of them.
import { html, nothing, svg } from "lit-html";
import { contactSign, letterPlace, POLES, TOOTH, TURN_ARROW } from "../../src/api/picture/gears.js";

/** @import { Contact } from "../../src/api/types.js" */
/** @import { Words } from "../text/index.js" */

export { POLES };

/** @param {number} tooth Its place on a clock face. */
export const hourOf = (tooth) => (tooth === 0 ? 12 : tooth * 1.5);
/**
 * @param {Words} t
 * @param {number} tooth
 */
export const clockTime = (t, tooth) => t.gears.clock(hourOf(tooth));

/** @typedef {{ turn: number, step: number }} Spin The turn that has just brought a gear to this step. */

/**
 * @typedef {object} GearLook
 * @property {number} [turn] The way that it is about to turn, drawn as an arrow.
 * @property {boolean} [commanded]
 * @property {Spin | null} [spin]
 * @property {(tooth: number) => void} [onTooth]
 */

/**
 * @param {Words} t
 * @param {string} teeth Eight digits.
 * @param {number} number
 * @param {GearLook} [look]
 */
export function gearView(t, teeth, number, { turn = 0, commanded, spin, onTooth } = {}) {
  const poles = [...teeth].map((digit) => POLES[Number(digit)]);
  /** @type {(pole: string, tooth: number) => unknown} */
  const toothView = (pole, tooth) => {
    const [x, y] = letterPlace(tooth);
    return svg`<g class="tooth pole-${pole}" role=${onTooth ? "button" : nothing}
      ?data-rove=${Boolean(onTooth)} data-testid=${onTooth ? `tooth-${number}-${tooth}` : nothing}
      aria-label=${onTooth ? t.gears.tooth(number, clockTime(t, tooth), pole) : nothing}
      @click=${onTooth && (() => onTooth(tooth))}>
      <path d=${TOOTH} transform="rotate(${tooth * 45})" />
      <text x=${x} y=${y} aria-hidden="true">${pole}</text>
    </g>`;
  };
  return html`<svg class="gear ${commanded ? "commanded" : ""}" viewBox="-100 -100 200 200"
    role=${onTooth ? "group" : "img"} aria-label=${t.gears.gear(number, poles.join(" "))}>
    <g class="teeth ${spin?.turn ? `spinning ${spin.step % 2 ? "odd" : ""}` : ""}"
      style="--turn:${spin?.turn ?? 0}">${poles.map(toothView)}</g>
    <circle class="disc" r="58" /><circle class="hub" r="28" />
    ${turn ? svg`<path class="turn-arrow" d=${TURN_ARROW} transform="scale(${turn} 1)" />` : nothing}
    <text class="gear-number" style="--digits:${String(number).length}">${number}</text>
  </svg>`;
}

/**
 * @param {Words} t
 * @param {Contact | "differs"} contact "differs" is for when the turn is not yet decided.
 */
export const badge = (t, contact) =>
  html`<svg class="badge ${contact}" viewBox="-12 -12 24 24" role="img"
    aria-label=${t.gears.contacts[contact]}><circle r="11" />
    <path d=${contactSign(contact)} /></svg>`;

/**
 * 0 is N and 1 is S.
 * @param {Words} t
 */
export const poleKey = (t) =>
  POLES.map(
    (pole, digit) =>
      html`<span><b class="pole pole-${pole}">${digit}</b>${t.gears.pole(pole)}</span>`,
  );
