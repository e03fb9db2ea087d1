// The user's own choices, kept in this browser and never in a link.
import { update } from "./store.js";

/**
 * @typedef {object} Settings
 * @property {import("../../src/api/words/index.js").Language | null} language Null: the browser's.
 * @property {"light" | "dark" | null} theme Null: the system's.
 * @property {string} host Where the page is hosted, for links made from a file.
 */

/** @typedef {{ settings: Settings, device: import("./device.js").Device }} Preferences */

const STORAGE_KEY = "tiles-and-gears";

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

/** @type {(store: import("./store.js").Store, change: Partial<Settings>) => void} */
export function changeSettings(store, change) {
  update(store, { settings: { ...store.state.settings, ...change } });
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(store.state.settings));
  } catch {
    // The choice still holds until the page is closed.
  }
}

/** @param {Preferences} preferences */
export const languageOf = ({ settings, device }) =>
  settings.language ?? (/^ko\b/i.test(device.language) ? "ko" : "en");

/** @param {Preferences} preferences */
export const themeOf = ({ settings, device }) => settings.theme ?? (device.dark ? "dark" : "light");
