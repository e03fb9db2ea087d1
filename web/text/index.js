// The page's words. Each language has the same table, which the type checker enforces.
import { en } from "./en/index.js";
import { ko } from "./ko/index.js";

/** @import { Language } from "../../src/api/words/index.js" */

/** @type {Record<Language, typeof en>} */
const TABLES = { en, ko };

/** @type {Language} */
export let language = "en";
/** The words of the current language. */
export let t = en;

/** @param {Language} chosen */
export function setLanguage(chosen) {
  language = chosen;
  t = TABLES[chosen];
}
