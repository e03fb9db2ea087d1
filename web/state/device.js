// What the browser says about its user and its window.
import { update } from "./store.js";

/**
 * @typedef {object} Device
 * @property {boolean} narrow An embed is, at any width.
 * @property {boolean} [embedded] Whether the address asks for the compact view.
 * @property {boolean} dark
 * @property {string} language
 */

// The same width as in the style sheets. Paper is narrow too, but it is no phone.
const NARROW = "screen and (max-width: 999px)";
const DARK = "(prefers-color-scheme: dark)";

/** @returns {Device} */
export function currentDevice() {
  const embedded = new URLSearchParams(location.search).has("embed");
  return {
    narrow: embedded || matchMedia(NARROW).matches,
    embedded,
    dark: matchMedia(DARK).matches,
    language: navigator.language,
  };
}

/** @param {import("./store.js").Store} store */
export function followDevice(store) {
  const follow = () => update(store, { device: currentDevice() });
  for (const query of [NARROW, DARK]) matchMedia(query).addEventListener("change", follow);
  addEventListener("languagechange", follow);
}
