/** @import { PackName, SourceLanguage } from "./types.js" */

/** @type {Partial<Record<SourceLanguage, PackName>>} Java has no runtime. */
export const PACK_NAMES = { python: "python", c: "clang", cpp: "clang" };
