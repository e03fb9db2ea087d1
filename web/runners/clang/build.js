// Makes a program of a source, under the first standard that takes it.
import { C_SYNTAX, DIALECTS } from "../../../src/check/sources/c.js";
import { SourceText } from "../../../src/check/sources/text.js";
import { compilerRefusal, linkerRefusal, readDiagnostics } from "./diagnostics.js";
import { compile, link, USUAL_STANDARD } from "./llvm.js";
import { asGccReads, mended, withWideLongs } from "./mends.js";
import { headersOf, inOwnNames } from "./names.js";
import { instrument } from "./wasm/instrument.js";
import { MOST_MEMORY_BYTES } from "./wasm/memory.js";

/** @import { Built } from "../contract/types.js" */
/** @import { Files } from "./llvm.js" */

/** @typedef {{ language: "c" | "cpp", standard: string, text: string }} Recipe */
/**
 * With neither a refusal nor a module, the program's globals do not fit in memory.
 * @typedef {Pick<Built, "refusal" | "caveat"> & { recipe: Recipe, module?: WebAssembly.Module }} Program
 */

const MOST_MENDINGS = 3;
const LARGE_HEADER = /stream|algorithm|vector|^string$|queue|deque|stack|list|map|set$|math/;
/** What a refusal must speak of, for another standard to be worth its seconds. */
const SIGNS_OF = {
  "gnu++14":
    /reference to '(size|data|empty|byte|gcd|lcm|clamp|apply|sample|reduce|visit|any)' is ambiguous|increment-bool/,
  "gnu++20":
    /C\+\+20|'auto' not allowed in function prototype|'(ranges|views|span|ssize|contains|erase|erase_if|popcount|midpoint|starts_with|ends_with|numbers|concept|requires|consteval|bit_\w+|count[lr]_\w+|has_single_bit)'|<=>/,
};

/**
 * Only what the source includes is precompiled for it, or the library would claim its names.
 * @param {Recipe} recipe
 */
function preludeOf({ language, standard, text }) {
  const headers = headersOf(new SourceText(text, C_SYNTAX.notCode));
  const all = headers.includes("bits/stdc++.h");
  const streams = headers.some((header) => LARGE_HEADER.test(header));
  if (language === "c" || !(all || streams)) return [];
  if (standard !== USUAL_STANDARD) return ["-include", "streams.h"];
  return ["-include-pch", all ? "/all.pch" : "/streams.pch"];
}

/** @type {(recipe: Recipe, level: "-O0" | "-O2", files: Files, mendings?: number) => Promise<Program>} */
export async function buildAs(recipe, level, files, mendings = MOST_MENDINGS) {
  const { language, standard, text } = recipe;
  const { copy } = DIALECTS[language];
  const args = [level, ...preludeOf(recipe), "-fdiagnostics-parseable-fixits", "-emit-obj", copy];
  const object = await compile(language, standard, args, { ...files, [copy]: text });
  const said = inOwnNames(object.said);
  const diagnostics = readDiagnostics(said, copy, text);
  const better = mendings > 0 ? mended(recipe, diagnostics) : text;
  if (better !== text) return buildAs({ ...recipe, text: better }, level, files, mendings - 1);
  if (object.tooLarge) return { recipe };
  if (!object.output) return { recipe, refusal: compilerRefusal(said, diagnostics) };

  const source = new SourceText(text, C_SYNTAX.notCode);
  // This linker would let it pass, and leave a crash.
  if (!/\bmain\b/.test(source.code))
    return { recipe, refusal: linkerRefusal("undefined symbol: main", source) };
  const linked = await link(object.output, files);
  if (linked.tooLarge) return { recipe };
  if (!linked.output) return { recipe, refusal: linkerRefusal(linked.said, source) };
  const { binary, memoryBytes } = instrument(linked.output, copy);
  if (memoryBytes > MOST_MEMORY_BYTES) return { recipe };
  return { recipe, module: await WebAssembly.compile(binary) };
}

/** @type {(language: "c" | "cpp", text: string, files: Files) => Promise<Program>} */
async function buildInAnyStandard(language, text, files) {
  const [usual, ...others] = DIALECTS[language].standards;
  const first = await buildAs({ language, standard: usual, text }, "-O0", files);
  for (const standard of others) {
    const signs = SIGNS_OF[/** @type {keyof typeof SIGNS_OF} */ (standard)];
    if (!first.refusal || !signs.test(first.refusal.text)) continue;
    const other = await buildAs({ language, standard, text }, "-O0", files);
    if (!other.refusal) return other;
  }
  return first;
}

/** @type {(language: "c" | "cpp", source: string, files: Files) => Promise<Program>} */
export async function build(language, source, files) {
  const text = asGccReads(source, language);
  const widened = withWideLongs(text);
  const wide = await buildInAnyStandard(language, widened, files);
  if (!wide.refusal || widened === text) return wide;
  return { ...(await buildInAnyStandard(language, text, files)), caveat: "long-32" };
}
