// A sheet in the tab's storage. It is kept as a link and a text, which every version can read.
import { readFragment, writeFragment } from "../../../src/api/link.js";
import { withText } from "../edits.js";
import { newSheet } from "../state.js";

/** @import { Shared } from "../../../src/api/link.js" */
/** @import { PageEngine } from "../engine.js" */
/** @import { Sheet } from "../state.js" */
/** @import { TabStorage } from "./storage.js" */

/**
 * The link's puzzle at the link's step, with the text that it was read from, if there is one.
 * @type {(engine: PageEngine, link: Shared, typed: { text?: unknown, caseIndex?: number }) => Sheet}
 */
export function sheetOfLink(engine, { puzzle, code, view }, { text, caseIndex = 0 }) {
  const plain = newSheet(engine.ask, puzzle, code, view);
  if (typeof text !== "string" || text === plain.text) return plain;
  const typed = withText(engine, puzzle, plain, text, caseIndex);
  return typed.code === code ? { ...typed, view } : typed;
}

/**
 * The text is stored apart from the step, which changes far more often and is far shorter.
 * @type {(engine: PageEngine, storage: TabStorage, id: string, sheet: Sheet, was?: Sheet) => void}
 */
export function storeSheet({ core }, storage, id, sheet, was) {
  const { code, view, text, caseIndex } = sheet;
  if (text !== was?.text) storage.set(`text ${id}`, text);
  if (sheet !== was)
    storage.set(`step ${id}`, { fragment: writeFragment(core, code, view), caseIndex });
}

/** @type {(storage: TabStorage, id: string) => boolean} */
export const textRefused = (storage, id) => storage.wasRefused(`text ${id}`);

/**
 * Should the step be missing, the text is read over `otherwise`.
 * @type {(engine: PageEngine, storage: TabStorage, id: string, otherwise: Shared) => Sheet}
 */
export function storedSheet(engine, storage, id, otherwise) {
  const { fragment = "", caseIndex } = storage.get(`step ${id}`) ?? {};
  const link = readFragment(engine.core, fragment, true);
  const text = storage.get(`text ${id}`);
  return sheetOfLink(engine, link.ok ? link : otherwise, { text, caseIndex });
}
