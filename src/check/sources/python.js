// Python 3.

import { useOfMode } from "./redirect.js";

/** @import { Syntax, Warn } from "./syntax.js" */

const ENCODING_COMMENT = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[\w.-]+/;
const OUTSIDE_LIBRARY = /^[ \t]*(?:import|from)\s+(numpy|pandas|scipy|sympy)\b/gm;

/** @type {Syntax} */
export const PYTHON_SYNTAX = {
  notCode: /#.*|(?<literal>"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/g,

  openers: () => [
    {
      call: /(?<!def\s+|[\w.])(?:io\.|codecs\.)?open\s*\(/g,
      use: (_, [, ...rest]) => (rest.map(useOfMode).includes("output") ? "output" : "input"),
    },
  ],
};

/** @type {(source: import("./text.js").SourceText, warn: Warn) => string} The text to run, as UTF-8. */
export function pythonCopy(source, warn) {
  for (const { 1: library, index } of source.code.matchAll(OUTSIDE_LIBRARY)) {
    warn({ id: "library", line: source.lineAt(index), name: library });
  }
  return source.edited().replace(ENCODING_COMMENT, "$1utf-8");
}
