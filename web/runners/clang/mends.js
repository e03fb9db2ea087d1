// Edits a source that the judge's GCC takes, but that Clang, libc++ or a 32-bit target would refuse
// or misread. No edit moves a line.
import { C_SYNTAX } from "../../../src/check/sources/c.js";
import { SourceText } from "../../../src/check/sources/text.js";
import { demandHeaders, freeSystemNames, renameOwn } from "./names.js";

/** @import { Recipe } from "./build.js" */
/** @import { Diagnostic } from "./diagnostics.js" */

/** @typedef {(source: SourceText, diagnostic: Diagnostic, quoted: string[]) => void} Mend */

/** @type {Mend} */
const rename = (source, _, [name]) => renameOwn(source, name);

/** @type {Mend} GCC zeroes an array of variable length with {0}. Here a second declarator does. */
function zeroArrays(source, { line }) {
  const zeroed = /((\w+)(?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g;
  for (const { 0: all, 1: declarator, 2: name, index } of source.code.matchAll(zeroed)) {
    if (source.lineAt(index) !== line) continue;
    const zeroing = `, *${name}_0 = (decltype(${name}_0))__builtin_memset(${name}, 0, sizeof ${name})`;
    source.replace({ start: index + declarator.length, end: index + all.length }, zeroing);
  }
}

/** @type {Mend} On the judge, %ld and %lld both print any integer that is not negative. */
function fitFormat(source, { fix }) {
  if (fix && /^%.*l[diu]$/.test(source.slice(fix)) && /[diu]$/.test(fix.text))
    source.replace(fix, fix.text);
}

/** @type {Mend} C lets a function be called before its definition says that it returns nothing. */
function returnInt(source, _, [name]) {
  const declared = new RegExp(String.raw`\bvoid(?=\s+${name}\s*\()`, "g");
  source.replaceEach(declared, () => "int");
}

/** @type {[RegExp, Mend][]} By what the compiler says. */
const C_MENDS = [
  [/^redefinition of '(\w+)' as different kind/, rename],
  [/^format specifies type '[^']*long/, fitFormat],
  [/^conflicting types for '(\w+)'.*previous implicit declaration/s, returnInt],
];
/** @type {[RegExp, Mend][]} */
const CPP_MENDS = [
  ...C_MENDS,
  [/^reference to '(\w+)' is ambiguous/, rename],
  [/^variable-sized object may not be initialized/, zeroArrays],
];

/** @type {(text: string, edit: (source: SourceText) => void) => string} */
function edited(text, edit) {
  const source = new SourceText(text, C_SYNTAX.notCode);
  edit(source);
  return source.edited();
}

/** @type {(recipe: Recipe, diagnostics: Diagnostic[]) => string} The same text, if nothing helps. */
export const mended = ({ language, text }, diagnostics) =>
  edited(text, (source) => {
    const done = new Set();
    for (const diagnostic of diagnostics) {
      for (const [pattern, mend] of language === "c" ? C_MENDS : CPP_MENDS) {
        const [match, ...quoted] = pattern.exec(`${diagnostic.message}\n${diagnostic.notes}`) ?? [];
        const subject = `${mend.name} ${quoted[0] ?? diagnostic.fix?.start ?? diagnostic.line}`;
        if (!match || done.has(subject)) continue;
        done.add(subject);
        mend(source, diagnostic, quoted);
      }
    }
  });

/** @type {(text: string, language: Recipe["language"]) => string} What no diagnostic would lead to. */
export const asGccReads = (text, language) =>
  edited(text, (source) => {
    if (language === "c") return freeSystemNames(source);
    source.replaceEach(
      /(?<=([;}]|^[ \t]*#.*\n)\s*)\bmain(?=\s*\([^()]*\)\s*\{)/gm,
      () => "int main",
    );
    demandHeaders(source);
  });

/** @type {(text: string) => string} `long` has 64 bits on the judge, and 32 here. */
export const withWideLongs = (text) =>
  edited(text, (source) => {
    const plain =
      /(?<!\b(long|double)\s+((un)?signed\s+|int\s+)*)\blong\b(?!(\s+(un)?signed|\s+int)*\s+(long|double)\b)/g;
    source.replaceEach(plain, () => "long long");
    source.replaceEach(/(?<=(?<![\w.])(\d+|0x[\da-f]+)u?)l(?=u?\b)/gi, () => "LL");
    source.replaceEach(/(?<=\bU?)LONG_(?=(MAX|MIN)\b)/g, () => "LLONG_");
  });
