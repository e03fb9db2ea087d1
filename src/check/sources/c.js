// C and C++, as the judge takes them.

import { useOfMode } from "./redirect.js";

/** @import { Opener } from "./redirect.js" */
/** @import { Syntax, Warn, Warning } from "./syntax.js" */
/** @import { SourceText } from "./text.js" */

/**
 * @typedef {object} Dialect
 * @property {string} copy The name to compile it under.
 * @property {string[]} standards The usual one, then the others that a student can choose.
 * @property {string[]} flags
 */

const NOT_CODE = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?\*\//,
    // The judge defines this name, and so do we.
    /^[ \t]*#\s*ifndef\s+ONLINE_JUDGE\b[\s\S]*?^[ \t]*#\s*(?:else|endif)/,
    /(?<literal>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

const JUDGE_FLAGS = ["-w", "-DONLINE_JUDGE", "-DBOJ", "-fdiagnostics-color=never"];
// Newer compilers make errors of what the judge's only warns about.
const OLD_C_FLAGS = [
  "implicit-function-declaration",
  "implicit-int",
  "incompatible-pointer-types",
  "int-conversion",
].map((name) => `-Wno-error=${name}`);

/** @type {Record<"c" | "cpp", Dialect>} */
export const DIALECTS = {
  c: { copy: "source.c", standards: ["gnu11"], flags: [...JUDGE_FLAGS, ...OLD_C_FLAGS] },
  cpp: { copy: "source.cpp", standards: ["gnu++17", "gnu++14", "gnu++20"], flags: JUDGE_FLAGS },
};

/** @type {(standard: string) => Warning} For a source that needs another than the usual one. */
export const standardWarning = (standard) => ({
  id: "standard",
  name: standard.replace("gnu", "C"),
});

const WINDOWS_HEADER = /^(stdafx|pch|conio|windows|tchar|crtdbg)\.h$/i;
// What <bits/stdc++.h> stands for, where the compiler has none, as on macOS.
const ALL_HEADERS = `algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio
  cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory
  numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector`;
export const BITS_HEADER = ALL_HEADERS.replace(/\s*(\w+)/g, "#include <$1>\n");

/** @type {(source: SourceText) => Opener[]} */
function openers({ code }) {
  /** @type {Opener["use"]} */
  const useOfStream = (call, [, mode = ""]) => {
    const name = /(\w+)\s*\.\s*open/.exec(call)?.[1];
    const declaration = name
      ? new RegExp(`\\b[io]?fstream\\b[^;]*\\b${name}\\b`).exec(code)
      : [call];
    if (!declaration) return undefined;
    return /ofstream/.test(declaration[0]) || /::(out|app)/.test(mode) ? "output" : "input";
  };
  return [
    {
      call: /\bf(?:re)?open\s*\(/g,
      use: (_, [, mode, stream]) => (stream === "stderr" ? "log" : useOfMode(mode)),
    },
    { call: /\b[io]?fstream\s+\w+\s*[({]|\w+\s*\.\s*open\s*\(/g, use: useOfStream },
  ];
}

/** @type {Syntax} */
export const C_SYNTAX = { notCode: NOT_CODE, openers };

/**
 * Drops the headers that only Visual Studio has, and warns of those that lie beside the source.
 * @type {(source: SourceText, liesBeside: (header: string) => boolean, warn: Warn) => void}
 */
export function settleHeaders(source, liesBeside, warn) {
  for (const { 0: directive, index } of source.code.matchAll(/#\s*include\s*[<"].*[>"]/g)) {
    const span = { start: index, end: index + directive.length };
    const [, bracket, name = ""] = /([<"])(.*)[>"]/.exec(source.slice(span)) ?? [];
    const isOwn = bracket === '"' && liesBeside(name);
    if (isOwn || WINDOWS_HEADER.test(name))
      warn({ id: "header", line: source.lineAt(index), name });
    if (!isOwn && WINDOWS_HEADER.test(name)) source.replace(span, "");
  }
}
