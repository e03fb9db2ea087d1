// What goes into the C and C++ pack. This runs at build time.
import { readFileSync } from "node:fs";
import { compile, USUAL_STANDARD } from "./llvm.js";
import { HEADERS, STREAMS_HEADER, SUPPORT } from "./supplies.js";

/** @import { Files, Product } from "./llvm.js" */

export { COMPONENTS } from "./components.js";

export const PACKAGES = ["@yowasp/clang"];

const BLOCK_BYTES = 512;
/** The parts of the package's archive that are kept, and where. */
const PLACES = /** @type {const} */ ([
  [/^include\/c\+\+\/v1\/(?!__cxx03)/, "include/c++/"],
  [/^include\/wasm32-wasip1\//, "include/libc/"],
  [/^include\/(?=(__std|__float|std|float|limits|inttypes|iso646)\w*\.h)/, "include/clang/"],
  [/^lib\/[^/]+\/(?=crt1-command|libc(\+\+|\+\+abi|-\S+-double)?\.a|libwasi|\S+builtins)/, "lib/"],
]);

/** @param {string} name */
const packaged = (name) => readFileSync(`node_modules/@yowasp/clang/gen/${name}`);

/** @param {Buffer} tar */
function keptFiles(tar) {
  /** @type {Record<string, Buffer>} */
  const files = {};
  for (let at = 0; tar[at]; ) {
    const name = tar.toString("utf8", at, at + 100).split("\0")[0];
    const size = Number.parseInt(tar.toString("utf8", at + 124, at + 136), 8);
    at += BLOCK_BYTES;
    const place = PLACES.find(([from]) => from.test(name));
    if (place && size > 0) files[name.replace(place[0], place[1])] = tar.subarray(at, at + size);
    at += Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES;
  }
  return files;
}

/**
 * The compiler can hold 128 files open, and never closes a header that it finds to be precompiled.
 * So each #include of the C++ library first tests that header's guard.
 * @type {(text: string, files: Record<string, Buffer>) => string}
 */
const guarded = (text, files) =>
  text.replace(/^# *include <(__\S+)>.*/gm, (directive, name) => {
    const guard = /^#ifndef (\w+)\n#define \1$/m.exec(String(files[`include/c++/${name}`]))?.[1];
    return guard ? `#ifndef ${guard}\n${directive}\n#endif` : directive;
  });

/** @type {(text: string) => string} GCC sorts by an operator< that is not const. */
const sortingAsGcc = (text) =>
  text.replace("(const _Tp& __lhs, const _Up& __rhs)", "(_Tp&& __lhs, _Up&& __rhs)");

function headersAndLibraries() {
  const kept = keptFiles(packaged("llvm-resources.tar"));
  /** @type {Files} */
  const files = { ...kept, "include/gcc/streams.h": STREAMS_HEADER };
  for (const [name, text] of Object.entries(HEADERS)) files[`include/gcc/${name}`] = text;
  for (const path of Object.keys(kept).filter((path) => path.startsWith("include/c++/"))) {
    const text = guarded(String(kept[path]), kept);
    const changed = path.endsWith("/__algorithm/comp.h") ? sortingAsGcc(text) : text;
    if (changed !== String(kept[path])) files[path] = `// Changed for Tiles & Gears.\n${changed}`;
  }
  return files;
}

/** @param {Product} product */
function made({ output, said }) {
  if (!output) throw new Error(said);
  return output;
}

export async function FILES() {
  const files = headersAndLibraries();
  /** @param {string[]} args */
  const precompile = async (...args) => {
    const options = ["-emit-pch", "-fpch-instantiate-templates", "-x", "c++-header"];
    return made(await compile("cpp", USUAL_STANDARD, [...options, ...args], files));
  };
  files["streams.pch"] = await precompile("/include/gcc/streams.h");
  files["all.pch"] = await precompile("-include-pch", "/streams.pch", "/include/gcc/bits/stdc++.h");
  const support = ["-O2", "-emit-obj", "support.c"];
  files["lib/support.o"] = made(
    await compile("c", "gnu11", support, { ...files, "support.c": SUPPORT }),
  );
  for (const part of ["", "2", "3", "4"]) {
    files[`llvm.core${part}.wasm`] = packaged(`llvm.core${part}.wasm`);
  }
  // The package asks for its archive, and an empty one will do.
  files["llvm-resources.tar"] = new Uint8Array(2 * BLOCK_BYTES);
  return Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)]));
}
