// Points the files that a program opens at files in the temporary folder, by rewriting the
// argument that names each. So no path in the source is ever read or written.

/** @import { SourceText, Span } from "./text.js" */

/** @typedef {"input" | "output" | "log"} Use */

/**
 * A kind of call that opens a file.
 * @typedef {object} Opener
 * @property {RegExp} call Ends with the bracket before the argument that names the file.
 * @property {(call: string, args: string[]) => Use | undefined} use None, to leave the call alone.
 * @property {string} [prefix] Goes before the new name.
 */

/**
 * @typedef {object} Redirection
 * @property {Use} use
 * @property {string} file In the temporary folder.
 * @property {number} line
 * @property {boolean} standard Whether the source names the standard stream, as a judge allows.
 */

export const INPUT_FILE = "test-input";

const DESCRIPTOR = /^(\d|NULL|nullptr|FileDescriptor\.\w+|.*\.(fileno\(\)|fd))?$/;
const DATA_FILE = /\.(txt|in|out)["'`]$/i;

/** @type {(mode?: string) => Use} */
export const useOfMode = (mode = "") =>
  /^(mode\s*=\s*)?["'][bt]?[wax]/.test(mode) ? "output" : "input";

/**
 * @param {SourceText} source
 * @param {Opener[]} openers
 */
function openings(source, openers) {
  const calls = openers.flatMap(({ call, use, prefix = "" }) =>
    [...source.code.matchAll(call)].flatMap(({ 0: match, index }) => {
      const spans = source.argumentsAt(index + match.length);
      const args = spans.map(source.slice);
      const found = DESCRIPTOR.test(args[0] ?? "") ? undefined : use(match, args);
      return found ? [{ span: spans[0], use: found, prefix }] : [];
    }),
  );
  /** @type {(outer: Span, inner: Span) => boolean} */
  const holds = (outer, inner) => outer.start < inner.start && inner.end <= outer.end;
  return calls
    .filter(({ span }) => !calls.some((outer) => holds(outer.span, span)))
    .sort((a, b) => a.span.start - b.span.start);
}

/**
 * For a way of opening files that no opener knows.
 * @param {SourceText} source
 */
const fileNames = (source) =>
  source.literals
    .filter((span) => DATA_FILE.test(source.slice(span)))
    .map((span) => {
      /** @type {Use} */
      const use = /out[^/\\]*$/i.test(source.slice(span)) ? "output" : "input";
      return { span, use, prefix: "" };
    });

/**
 * @param {SourceText} source Is edited.
 * @param {Opener[]} openers
 * @returns {Redirection[]}
 */
export function redirectFiles(source, openers) {
  const calls = openings(source, openers);
  const literals = source.literals.map(source.slice).join();
  return (calls.length > 0 ? calls : fileNames(source)).map(({ span, use, prefix }, index) => {
    const file = use === "input" ? INPUT_FILE : `test-${use}-${index}`;
    source.replace(span, `"${prefix}${file}"`);
    const standard = literals.includes(use === "input" ? "dev/stdin" : "dev/stdout");
    return { use, file, line: source.lineAt(span.start), standard };
  });
}
