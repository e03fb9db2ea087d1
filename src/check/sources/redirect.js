// Points the files that a program opens at files of our own, by rewriting the argument that names
// each.

/** @import { SourceText, Span } from "./text.js" */

/** @typedef {"input" | "output" | "log"} Use */

/**
 * A kind of call that opens a file.
 * @typedef {object} Opener
 * @property {RegExp} call Ends with the bracket before the argument that names the file.
 * @property {(call: string, args: string[]) => Use | undefined} use None, to leave the call alone.
 * @property {string} [prefix] Goes before the new name.
 * @property {boolean} [inParts] Whether all the arguments together name the file.
 */

/**
 * @typedef {object} Redirection
 * @property {Use} use
 * @property {string} file In the folder where the program runs.
 * @property {number} line
 * @property {boolean} standard Whether the source names the standard stream, as a judge allows.
 */

export const INPUT_FILE = "test-input";

const DESCRIPTOR = /^(\d|NULL|nullptr|FileDescriptor\.\w+|.*\.(fileno\(\)|fd))?$/;
// As in `onJudge ? 0 : "input.txt"`, or `0 if on_judge else "input.txt"`.
const DESCRIPTOR_BRANCH = /(^|[?:]|\belse)\s*[01]\s*($|:|if\b)/;
const DATA_FILE = /\.(txt|in|out)["'`]$/i;

/** @type {(mode?: string) => Use} */
export const useOfMode = (mode = "") =>
  /^(mode\s*=\s*)?["'][bt]?[wax]/.test(mode) ? "output" : "input";

/** @type {(name: string) => Use} */
export const useOfName = (name) => (/out[^/\\]*$/i.test(name) ? "output" : "input");

/** @type {(outer: Span, inner: Span) => boolean} */
const holds = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;

/**
 * @param {SourceText} source
 * @param {Opener[]} openers
 */
function openings(source, openers) {
  const calls = openers.flatMap(({ call, use, prefix = "", inParts }) =>
    [...source.code.matchAll(call)].flatMap(({ 0: match, index }) => {
      const spans = source.argumentsAt(index + match.length);
      const args = spans.map(source.slice);
      const found = DESCRIPTOR.test(args[0] ?? "") ? undefined : use(match, args);
      if (!found) return [];
      const span = { start: spans[0].start, end: spans[inParts ? spans.length - 1 : 0].end };
      return [{ span, use: found, prefix }];
    }),
  );
  return calls
    .filter(({ span }) => !calls.some((outer) => outer.span !== span && holds(outer.span, span)))
    .sort((a, b) => a.span.start - b.span.start);
}

/**
 * @param {SourceText} source Is edited.
 * @param {Opener[]} openers
 * @returns {Redirection[]}
 */
export function redirectFiles(source, openers) {
  const calls = openings(source, openers);
  // These may reach a way of opening files that no opener knows.
  const names = source.literals
    .filter((span) => DATA_FILE.test(source.slice(span)))
    .filter((span) => !calls.some((call) => holds(call.span, span)))
    .map((span) => ({ span, use: useOfName(source.slice(span)), prefix: "" }));
  const literals = source.literals.map(source.slice).join();
  return [...calls, ...names].map(({ span, use, prefix }, index) => {
    const file = use === "input" ? INPUT_FILE : `test-${use}-${index}`;
    source.replace(span, `"${prefix}${file}"`);
    const standard =
      literals.includes(use === "input" ? "dev/stdin" : "dev/stdout") ||
      DESCRIPTOR_BRANCH.test(source.slice(span));
    return { use, file, line: source.lineAt(span.start), standard };
  });
}
