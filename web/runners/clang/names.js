// The headers of libc++ declare more than those of GCC. So a variable called `count` may clash here
// alone, and a forgotten <cstring> would be missed on the judge alone.

/** @import { SourceText } from "../../../src/check/sources/text.js" */

/** Such names, by the headers that declare them for GCC. The first is the usual one. */
const DECLARED_BY = {
  "algorithm functional regex valarray": "rotate reverse count find min_element max_element",
  "cstring string.h strings.h memory.h": "index memset memcpy memcmp strlen strcpy strcmp",
  "climits limits.h": "INT_MAX INT_MIN LLONG_MAX LLONG_MIN",
  "array functional": "array",
  bitset: "bitset",
  "chrono ratio thread": "ratio",
  "tuple map unordered_map functional memory": "tie apply",
  "utility functional": "exchange",
  "iostream fstream sstream iomanip": "left right size data empty plus minus hash",
  "ctime time.h iostream fstream sstream iomanip": "time clock",
  "unistd.h": "read close",
};
/** Those that a program is likelier to use than to declare: calls with arguments, and limits. */
const NEEDED =
  /(?<![.>])\b((rotate|reverse|m\w\w_element|(mem|str)(set|cpy|cmp))(?=\s*\([^;]*,)|strlen(?=\()|(INT|LLONG)_M(IN|AX)\b)/g;
const SUFFIX = "_of_source";

/** @param {SourceText} source */
export const headersOf = ({ code, text }) =>
  [...code.matchAll(/#\s*include\s*[<"]/g)].map(
    ({ 0: start, index }) => text.slice(index + start.length).split(/[>"]/, 1)[0],
  );

/** @type {(source: SourceText, name: string) => string | undefined} The header that GCC would need. */
function headerLackedFor(source, name) {
  const row = Object.entries(DECLARED_BY).find(([, names]) => names.split(" ").includes(name));
  const headers = row?.[0].split(" ") ?? [];
  const isThere = headersOf(source).some((each) => [...headers, "bits/stdc++.h"].includes(each));
  return isThere ? undefined : headers[0];
}

/** @type {(source: SourceText, name: string) => void} After a clash, unless GCC has it too. */
export function renameOwn(source, name) {
  if (!headerLackedFor(source, name)) return;
  const own = new RegExp(String.raw`(?<!std::|(\.|->)\s*(?=\w+\s*\())\b${name}\b`, "g");
  for (const { index } of source.code.matchAll(own)) {
    source.replace({ start: index, end: index + name.length }, name + SUFFIX);
  }
}

/** @param {SourceText} source C++. It is made to fail where it uses a name without its header. */
export function demandHeaders(source) {
  for (const { 0: name, index } of source.code.matchAll(NEEDED)) {
    const header = headerLackedFor(source, name);
    const declared = String.raw`(\b(?!return|else)\w+|>)[\s*&]*\b${name}\b`;
    if (!header || new RegExp(declared).test(source.code)) continue;
    const error = `_Pragma("GCC error \\"'${name}' needs #include <${header}>\\"")`;
    source.replace({ start: index, end: index }, error);
  }
}

/** @param {SourceText} source C. This library's stdio would call a student's own `read`. */
export function freeSystemNames(source) {
  const defined = /\b(read|close)\s*(\([^()]*\)\s*\{|[;,=[])/g;
  const names = Array.from(source.code.matchAll(defined), ([, name]) => name);
  for (const name of new Set(names)) renameOwn(source, name);
}

/** @param {string} said By the compiler, which quotes the edited source. */
export const inOwnNames = (said) =>
  said.replaceAll(SUFFIX, "").replace(/_Pragma\("GCC error .*?\\""\)/g, "");
