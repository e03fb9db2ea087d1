// What the browser says about its user and its window.
import { update } from "./store.js";

/**
 * @typedef {object} Device
 * @property {boolean} narrow
 * @property {boolean} dark
 * @property {string} language
 */

// The same width as in the style sheets.
const NARROW = "(max-width: 999px)";
const DARK = "(prefers-color-scheme: dark)";

/** @returns {Device} */
export const currentDevice = () => ({
  narrow: matchMedia(NARROW).matches,
  dark: matchMedia(DARK).matches,
  language: navigator.language,
});

/** @param {import("./store.js").Store} store */
export function followDevice(store) {
  const follow = () => update(store, { device: currentDevice() });
  for (const query of [NARROW, DARK]) matchMedia(query).addEventListener("change", follow);
  addEventListener("languagechange", follow);
}
