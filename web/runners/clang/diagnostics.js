// Reads what the compiler and the linker say.

/** @import { Span } from "../../../src/check/sources/text.js" */
/** @import { Refusal } from "../contract/types.js" */

/**
 * @typedef {object} Diagnostic
 * @property {boolean} isError
 * @property {string} message
 * @property {number} line Of the student's source; 0 if it names none.
 * @property {string} notes The lines that follow it.
 * @property {Span & { text: string }} [fix] The edit that the compiler suggests.
 */

const HEADING = /^(?:(\S+):(\d+):\d+|wasm-ld): (?:fatal )?(error|warning): (.*)/gm;
const FIX = /^fix-it:".*":\{(\d+):(\d+)-\d+:(\d+)\}:"(.*)"\n/m;

/** @type {(text: string, line: number, column: number) => number} Columns count bytes, from 1. */
function indexOf(text, line, column) {
  const lines = text.split("\n");
  const before = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
  return [...lines.slice(0, line - 1), new TextDecoder().decode(before)].join("\n").length;
}

/**
 * @param {string} said
 * @param {string} copy The name that the source was compiled under.
 * @param {string} text The source.
 * @returns {Diagnostic[]}
 */
export function readDiagnostics(said, copy, text) {
  const headings = [...said.matchAll(HEADING)];
  return headings.map(({ 0: heading, 1: file, 2: line, 3: level, 4: message, index }, i) => {
    const notes = said.slice(index + heading.length, headings[i + 1]?.index);
    // An error in a template of the library is put on the line that used the template.
    const user = new RegExp(String.raw`^${copy}:(\d+):\d+: note:`, "m").exec(notes)?.[1];
    const [, row, from, to, replacement] = FIX.exec(notes) ?? [];
    const [start, end] = row ? [from, to].map((column) => indexOf(text, +row, +column)) : [];
    return {
      isError: level === "error",
      message,
      line: Number(file === copy ? line : (user ?? 0)),
      notes,
      fix: row ? { start, end, text: replacement } : undefined,
    };
  });
}

/** @type {(said: string, diagnostics: Diagnostic[]) => Refusal} */
export function compilerRefusal(said, diagnostics) {
  const errors = diagnostics.filter(({ isError }) => isError);
  const usesExceptions = errors.some(({ message }) => message.endsWith("with exceptions disabled"));
  return {
    text: said.replace(new RegExp(FIX, "gm"), ""),
    errors: errors.filter(({ line }) => line).map(({ line, message }) => ({ line, message })),
    ...(usesExceptions && { beyondPage: "exceptions" }),
  };
}

/**
 * The linker names no lines, so a missing function is marked where the source first names it.
 * @type {(said: string, source: import("../../../src/check/sources/text.js").SourceText) => Refusal}
 */
export function linkerRefusal(said, source) {
  const messages = [...new Set(said.match(/undefined symbol: .*/g))];
  const errors = messages.flatMap((message) => {
    const name = /(\w+)(<.*>)?(\(.*)?$/.exec(message.split("(")[0])?.[1];
    const index = source.code.search(new RegExp(String.raw`\b${name}\b`));
    return index < 0 ? [] : [{ line: source.lineAt(index), message }];
  });
  return { text: messages.join("\n") || said, errors };
}
