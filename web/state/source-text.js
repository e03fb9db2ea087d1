// A student's source as text: its size, its language, and what a blog or an editor leaves in it.
import { legacyHookDecode } from "../../src/api/decoding.js";

/** @import { SourceLanguage } from "../runners/contract/types.js" */

export const MOST_SOURCE_LINES = 5000;
export const MOST_SOURCE_CHARACTERS = 200_000;

/** @param {string} text */
export const fitsEditor = (text) =>
  text.length <= MOST_SOURCE_CHARACTERS && text.split("\n").length <= MOST_SOURCE_LINES;

/** @type {[SourceLanguage, RegExp][]} The first that shows decides. */
const SIGNS = [
  ["java", /\bimport\s+java\.|\bvoid\s+main\s*\(\s*(final\s+)?String|\bSystem\.out\./],
  ["cpp", /#\s*include\s*<(\w+|bits.*)>|\busing\s+namespace\b|\bstd::|\btemplate\s*</],
  ["c", /#\s*include\s*[<"]|\b(int|void)\s+main\s*\(/],
  ["python", /^[^\S\n]*(def \w+ *\(|import \w|from [\w.]+ import )|\b(input|print|range) ?\(/m],
];

/** @param {string} text Undefined if it shows no sign of any. */
export const guessLanguage = (text) => SIGNS.find(([, sign]) => sign.test(text))?.[0];

/** @type {[SourceLanguage, RegExp][]} */
const EXTENSIONS = [
  ["python", /\.py$/i],
  ["c", /\.c$/i],
  ["cpp", /\.(cc|cpp|cxx)$/i],
  ["java", /\.java$/i],
];

/** @param {string} name */
export const languageOfFile = (name) => EXTENSIONS.find(([, ending]) => ending.test(name))?.[0];

/** @param {ArrayBuffer} bytes Korean Windows saves CP949, and UTF-16 without a mark has NULs. */
export function decodeSource(bytes) {
  const [unicode, korean] = ["utf-8", "euc-kr"].map((label) => legacyHookDecode(bytes, label));
  /** @param {string} text */
  const flaws = (text) => text.split("\ufffd").length;
  const text = flaws(korean) < flaws(unicode) ? korean : unicode;
  return text.replaceAll("\0", "").replace(/\r\n?/g, "\n");
}

const LINE_NUMBER = /^ *(\d+)[.:|]?/gm;

/** @param {string} text Without the numbers 1, 2, 3 and so on, if one starts each of its lines. */
function unnumbered(text) {
  const lines = text.match(/^.*\S/gm) ?? [];
  const numbers = [...text.matchAll(LINE_NUMBER)];
  if (lines.length < 2 || lines.some((_, i) => Number(numbers[i]?.[1]) !== i + 1)) return text;
  const bare = text.replace(LINE_NUMBER, "");
  const gap = /^[ \t]*(?=\S)/m.exec(bare)?.[0] ?? "";
  return bare.replace(RegExp(`^${gap}`, "gm"), "");
}

/** @param {string} text Without line numbers, Markdown fences and odd spaces. No line moves. */
export const tidied = (text) =>
  unnumbered(
    text
      .replace(/[\u200b-\u200d\u2060\ufeff]/g, "")
      .replace(/\p{Zs}/gu, " ")
      .replace(/^ *(```|~~~)[\w+#]* *$/gm, ""),
  );
