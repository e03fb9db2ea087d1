// What a 2048 program's printed boards show, in words.
import { printedEn } from "./printed-en.js";
import { printedKo } from "./printed-ko.js";

/** @import { Seen, SeenKind } from "../printed.js" */

/** @typedef {Record<SeenKind, (seen: Seen) => [title: string, detail: string]>} SeenWords */

/**
 * @param {Seen} seen
 * @param {import("./index.js").Language} language
 */
export function describeSeen(seen, language) {
  const [title, detail] = { en: printedEn, ko: printedKo }[language][seen.kind](seen);
  return { title, detail };
}
