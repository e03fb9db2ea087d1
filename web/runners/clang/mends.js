// Edits a source that the judge's GCC takes, but that Clang, libc++ or a 32-bit target would refuse
// or misread. No edit moves a line.
import { C_SYNTAX } from "../../../src/check/sources/c.js";
import { SourceText } from "../../../src/check/sources/text.js";

/** @import { Diagnostic } from "./diagnostics.js" */

/** @typedef {(source: SourceText, diagnostic: Diagnostic, quoted: string[]) => void} Mend */

/**
 * Names that students give to variables, by the headers that make GCC's library claim them. This
 * library claims them sooner.
 */
const CLAIMED_BY = {
  "array functional": "array",
  "vector queue functional random": "vector",
  "deque queue stack": "deque",
  queue: "queue",
  stack: "stack",
  list: "list",
  map: "map",
  set: "set",
  bitset: "bitset",
  functional: "function bind invoke",
  "tuple map functional memory": "tie ignore apply",
  algorithm: `rotate reverse count sort merge replace search unique partition transform generate
    shuffle sample clamp minmax`,
  numeric: "gcd lcm iota accumulate reduce",
  "chrono ratio": "ratio",
  "cmath math.h random": "pow sqrt log round floor ceil exp gamma remainder y0 y1 yn j0 j1 jn",
  "cstring string.h strings.h memory.h": "index",
  "unistd.h": "link read write pipe",
};

/** @type {(source: SourceText, pattern: RegExp, text: string, from?: number, to?: number) => void} */
function replaceAll(source, pattern, text, from = 0, to = Number.POSITIVE_INFINITY) {
  for (const { 0: match, index } of source.code.matchAll(pattern)) {
    if (from <= index && index < to)
      source.replace({ start: index, end: index + match.length }, text);
  }
}

/** @type {(source: SourceText, header: string) => boolean} */
const includes = ({ code }, header) => code.includes(`<${header}>`);

/** @type {Mend} */
function rename(source, _, [name]) {
  const claim = Object.entries(CLAIMED_BY).find(([, names]) => names.split(/\s+/).includes(name));
  const headers = claim && ["bits/stdc++.h", ...claim[0].split(" ")];
  if (!headers || headers.some((header) => includes(source, header))) return;
  replaceAll(source, new RegExp(String.raw`(?<!std::)\b${name}\b`, "g"), `${name}_own`);
}

/** @type {Mend} GCC zeroes an array of variable length with {0}, and Clang only with {}. */
function emptyBraces(source, { line }) {
  const lines = source.text.split("\n");
  const start = lines.slice(0, line - 1).join("\n").length;
  const zeroes = /(?<=\]\s*=?\s*)\{[\s{]*(0|false)[\s,}]*\}/g;
  replaceAll(source, zeroes, "{}", start, start + lines[line - 1].length + 1);
}

/** @type {Mend} On the judge, %ld and %lld both print any integer that is not negative. */
function fitFormat(source, { fix }) {
  if (fix && /^%.*l[diu]$/.test(source.slice(fix)) && /[diu]$/.test(fix.text))
    source.replace(fix, fix.text);
}

/** @type {Mend} C lets a function be called before its definition says that it returns nothing. */
function returnInt(source, _, [name]) {
  const declared = new RegExp(String.raw`\bvoid(?=\s+${name}\s*\()`, "g");
  replaceAll(source, declared, "int");
}

/** @type {[RegExp, Mend][]} */
const MENDS = [
  [/^reference to '(\w+)' is ambiguous/, rename],
  [/^redefinition of '(\w+)' as different kind/, rename],
  [/^variable-sized object may not be initialized/, emptyBraces],
  [/^format specifies type '[^']*long/, fitFormat],
  [/^conflicting types for '(\w+)'.*previous implicit declaration/s, returnInt],
];

/** @type {(text: string, edit: (source: SourceText) => void) => string} */
function edited(text, edit) {
  const source = new SourceText(text, C_SYNTAX.notCode);
  edit(source);
  return source.edited();
}

/** @type {(text: string, diagnostics: Diagnostic[]) => string} The same text, if nothing helps. */
export const mended = (text, diagnostics) =>
  edited(text, (source) => {
    const done = new Set();
    for (const diagnostic of diagnostics) {
      for (const [pattern, mend] of MENDS) {
        const [match, ...quoted] = pattern.exec(`${diagnostic.message}\n${diagnostic.notes}`) ?? [];
        const subject = `${mend.name} ${quoted[0] ?? diagnostic.fix?.start ?? diagnostic.line}`;
        if (!match || done.has(subject)) continue;
        done.add(subject);
        mend(source, diagnostic, quoted);
      }
    }
  });

/** @type {(text: string) => string} GCC takes `main()` without a type. */
export const withIntMain = (text) =>
  edited(text, (source) => {
    replaceAll(
      source,
      /(?<=(^|[;}]|^[ \t]*#.*\n)\s*)(?<!\b(int|void|signed)\s*)main(?=\s*\([^()]*\)\s*\{)/gm,
      "int main",
    );
  });

/** @type {(text: string) => string} `long` has 64 bits on the judge, and 32 here. */
export const withWideLongs = (text) =>
  edited(text, (source) => {
    const plain =
      /(?<!\b(long|double)\s+((un)?signed\s+|int\s+)*)\blong\b(?!(\s+(un)?signed|\s+int)*\s+(long|double)\b)/g;
    replaceAll(source, plain, "long long");
    replaceAll(source, /(?<=(?<![\w.])(\d+|0x[\da-f]+)u?)l(?=u?\b)/gi, "LL");
    replaceAll(source, /(?<=\bU?)LONG_(?=(MAX|MIN)\b)/g, "LLONG_");
  });
