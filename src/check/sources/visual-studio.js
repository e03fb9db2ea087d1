// Turns what only Visual Studio takes into standard C, and warns of it.

/** @import { Warn } from "./syntax.js" */
/** @import { SourceText } from "./text.js" */

/** @typedef {(source: SourceText, warn: Warn) => void} Settle */

// The author has seen to other compilers already.
const PORTABLE = /\b(_MSC_VER|_WIN32|define\s+scanf_s)\b/;

/** @type {Settle} scanf_s takes a size after each buffer, and scanf would store a value there. */
function settleScanf(source, warn) {
  const calls = [...source.code.matchAll(/\b([fs]?scanf)_s\b(\s*\()?/g)];
  for (const { 0: call, 1: name, 2: bracket, index } of calls) {
    source.replace({ start: index, end: index + `${name}_s`.length }, name);
    const args = bracket ? source.argumentsAt(index + call.length) : [];
    const [format, ...rest] = args.slice(name === "scanf" ? 0 : 1);
    const targets = (format && source.slice(format).match(/%[%*]?\d*[a-z[]?/gi)) ?? [];
    const stored = targets.filter((target) => !/^%[%*]/.test(target));
    if (rest.length === stored.length) continue;
    const isSize = stored.flatMap((target) => (/[cs[]$/.test(target) ? [false, true] : [false]));
    for (const { start, end } of rest.filter((_, i) => isSize[i])) {
      source.replace({ start: start - 1, end }, "");
    }
  }
  if (calls[0])
    warn({ id: "visual-studio", line: source.lineAt(calls[0].index), name: calls[0][1] });
}

/** @type {Settle} GCC refuses `void main` in C++. In C, it gives a chance exit status. */
function settleMain(source, warn) {
  const main = /\bvoid\s+main\s*\([^()]*\)\s*\{/.exec(source.code);
  if (!main) return;
  const start = main.index;
  const end = source.argumentsAt(start + main[0].length).at(-1)?.end;
  source.replace({ start, end: start + "void".length }, "int");
  for (const { index } of source.code.slice(start, end).matchAll(/(?<=\breturn\s*);/g)) {
    source.replace({ start: start + index, end: start + index }, " 0");
  }
  warn({ id: "visual-studio", line: source.lineAt(start), name: "int main" });
}

/** @type {Settle} */
export function settleVisualStudio(source, warn) {
  if (!PORTABLE.test(source.code)) settleScanf(source, warn);
  settleMain(source, warn);
}
