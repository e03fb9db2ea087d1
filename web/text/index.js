// The page's words. Each language has the same table, which the type checker enforces.
import { en } from "./en/index.js";
import { ko } from "./ko/index.js";

/** @typedef {typeof en} Words */

/** @type {Record<import("../../src/api/words/index.js").Language, Words>} */
export const WORDS = { en, ko };
