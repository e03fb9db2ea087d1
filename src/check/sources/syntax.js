// What the command and the page both know of a language, before any tool sees the source.

import { redirectFiles } from "./redirect.js";
import { SourceText } from "./text.js";

/**
 * Something in a source that a judge would not accept, or that is worth a look.
 * @typedef {object} Warning
 * @property {"package" | "class-name" | "input-file" | "output-file" | "header" | "library"
 *   | "module" | "standard" | "visual-studio"} id
 * @property {number} [line]
 * @property {string} [name] What the sentence quotes.
 */

/** @typedef {(warning: Warning) => void} Warn */

/**
 * @typedef {object} Syntax
 * @property {RegExp} notCode As `SourceText` takes it.
 * @property {(source: SourceText) => import("./redirect.js").Opener[]} openers
 */

/**
 * A copy to edit further, in which every file that is opened is one of ours.
 * @param {string} text
 * @param {Syntax} syntax
 */
export function openSource(text, { notCode, openers }) {
  const source = new SourceText(text, notCode);
  return { source, files: redirectFiles(source, openers(source)) };
}
