// The harness as the page carries it. This runs in Node, for the build and the tests.
import { readFileSync } from "node:fs";
import { MOST_ERROR_BYTES, MOST_OUTPUT_BYTES } from "../../../src/check/streams.js";

/** @type {Record<string, number>} The blanks that are the same in every file. */
const LIMITS = {
  $MOST_OUTPUT: MOST_OUTPUT_BYTES,
  $MOST_ERRORS: MOST_ERROR_BYTES,
  // In characters.
  $MOST_BOARDS: 1500,
  // After so many ms, a slow program gets only the tests that `check` would give it.
  $PATIENCE: 20_000,
};

const LITERAL = /"(?:\\.|[^"\\])*"|'.'/.source;
/** Java's own words, what the harness inherits, and what file.js writes. */
const KEPT = `boolean break byte catch char class continue else extends for if implements
  instanceof int java long new null protected public return static super this throw throws true try
  void volatile while accept defineClass findClass findLoadedClass getResourceAsStream loadClass
  write exit series start`.split(/\s+/);
const LETTERS = "etnraiolsucdpmgfhbyvwxkjqzETNRAIOLSUCDPMGFHBYVWXKJQZ";

/** @type {(text: string) => string} A name after a dot is the JDK's, unless it is of a run. */
function withShortNames(text) {
  /** @type {string[]} */
  const names = [];
  const word = new RegExp(`${LITERAL}|(?<=[^.\\w]|\\b[Rr]un\\.)([a-z]\\w*)`, "g");
  return text.replace(word, (match, name) => {
    if (!name || KEPT.includes(name)) return match;
    if (!names.includes(name)) names.push(name);
    const index = names.indexOf(name);
    return LETTERS[index % LETTERS.length].repeat(1 + index / LETTERS.length);
  });
}

/** Without comments, long names and needless spaces, and with no string changed. */
export function harnessText() {
  const text = readFileSync(new URL("Harness.java", import.meta.url), "utf8")
    .replace(/^\s*(\/\/.*|\/\*.*\*\/)$/gm, "")
    .replace(/\$\w+/g, (blank) => `${LIMITS[blank] ?? blank}`);
  const spaces = new RegExp(`(${LITERAL})|(?<=[\\w$])(\\s)\\s*(?=[\\w$])|\\s+`, "g");
  return withShortNames(text).replace(spaces, "$1$2");
}
