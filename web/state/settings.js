// The user's own choices, kept in this browser and never in a link.
import { state, update } from "./store.js";

/**
 * @typedef {object} Settings
 * @property {import("../../src/api/words/index.js").Language | null} language Null: the browser's.
 * @property {"light" | "dark" | null} theme Null: the system's.
 * @property {string} host Where the page is hosted, for links made from a file.
 */

const STORAGE_KEY = "tiles-and-gears";

export const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");

/** @returns {Settings} */
export function loadSettings() {
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    // Storage is blocked or damaged: use the defaults.
  }
  return {
    language: ["en", "ko"].includes(stored?.language) ? stored.language : null,
    theme: ["light", "dark"].includes(stored?.theme) ? stored.theme : null,
    host: typeof stored?.host === "string" ? stored.host : "",
  };
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  update({ settings: { ...state.settings, ...change } });
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(state.settings));
  } catch {
    // The choice still holds until the page is closed.
  }
}

/** @param {Settings} settings */
export const languageOf = ({ language }) =>
  language ?? (/^ko\b/i.test(navigator.language) ? "ko" : "en");

/** @param {Settings} settings */
export const themeOf = ({ theme }) => theme ?? (SYSTEM_DARK.matches ? "dark" : "light");
