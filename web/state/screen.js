// What a mode hands to the shell: its picture, and how to step through it.

/** @typedef {import("../text/shared/format.js").Phrase} Phrase */
/** @typedef {(() => void) | null} Action Null where it is not possible now. */

/**
 * @typedef {object} Steps
 * @property {Phrase} caption
 * @property {Action} first
 * @property {Action} back
 * @property {Action} next
 * @property {{ back: Action, next: Action }} [clicker] What PageUp and PageDown do, if not the same.
 * @property {string} [nextLabel]
 * @property {boolean} [quietNext] Another button is the one to press first.
 * @property {boolean} [waiting] The steps that are null are still being worked out. Keys wait for them.
 * @property {{ value: number, min?: number, max: number, ticks: number[], seek: (value: number) => void } | null} scrubber
 *   Null where the steps cannot be played.
 * @property {Phrase} counter
 * @property {unknown} [extras]
 * @property {boolean} [bare] There is nothing to step through, so only the caption and the extras are shown.
 * @property {boolean} [inline] On a wide screen the controls stand beside the caption.
 */

/**
 * @typedef {object} Screen
 * @property {unknown} main
 * @property {Steps} steps
 * @property {unknown} [dialog]
 * @property {("work" | "map" | "code")[]} [panels] What Present can show beside the picture.
 * @property {(direction: import("../../src/api/types.js").Direction) => void} [onArrow]
 *   What the arrow keys do, where they do not step.
 * @property {(() => void)[]} [afterDraw] What to do once it is in the document, such as scrolling.
 */

/** Controls with nowhere to go. */
export const NO_STEPS = { first: null, back: null, next: null, scrubber: null, counter: "" };

const MOST_TICKS = 16;

/**
 * The controls for steps that are simply numbered from 0 to `last`.
 * @param {number} step
 * @param {number} last
 * @param {(step: number, motion: "forward" | "back" | null) => void} show
 */
export function numberedSteps(step, last, show) {
  /** @param {number} to */
  const seek = (to) => show(to, to === step + 1 ? "forward" : to === step - 1 ? "back" : null);
  const ticks = last <= MOST_TICKS ? Array.from({ length: last }, (_, i) => i).slice(1) : [];
  return {
    first: step > 0 ? () => seek(0) : null,
    back: step > 0 ? () => seek(step - 1) : null,
    next: step < last ? () => seek(step + 1) : null,
    scrubber: { value: step, max: last, ticks, seek },
  };
}
