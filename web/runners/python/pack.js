// What goes into the Python pack. This runs at build time.
import { readFileSync } from "node:fs";

export const PACKAGES = ["pyodide"];

export const FILES = () =>
  Object.fromEntries(
    ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => [
      name,
      readFileSync(`node_modules/pyodide/${name}`),
    ]),
  );

/** @type {import("../packs/licences.js").Component[]} */
export const COMPONENTS = [
  [
    "Pyodide",
    "the Pyodide contributors and Mozilla",
    "MPL-2.0",
    "https://github.com/pyodide/pyodide",
  ],
  [
    "CPython",
    "the Python Software Foundation",
    "Python-2.0.1",
    "https://github.com/python/cpython",
  ],
  ["Emscripten", "the Emscripten authors", "MIT", "https://github.com/emscripten-core/emscripten"],
  ["musl", "Rich Felker and others", "MIT", "https://musl.libc.org"],
  ["libc++", "the LLVM contributors", "Apache-2.0", "https://github.com/llvm/llvm-project"],
  ["libffi", "Anthony Green, Red Hat and others", "MIT", "https://github.com/libffi/libffi"],
  ["hiwire", "Hood Chatham", "MPL-2.0", "https://github.com/pyodide/hiwire"],
  ["Expat", "the Expat maintainers", "MIT", "https://github.com/libexpat/libexpat"],
  ["HACL*", "INRIA, CMU and Microsoft", "MIT", "https://github.com/hacl-star/hacl-star"],
  ["mpdecimal", "Stefan Krah", "BSD-2-Clause", "https://www.bytereef.org/mpdecimal"],
  ["zlib", "Jean-loup Gailly and Mark Adler", "Zlib", "https://zlib.net"],
  ["bzip2", "Julian Seward", "bzip2-1.0.6", "https://sourceware.org/bzip2"],
  ["SQLite", "no one", "blessing", "https://sqlite.org"],
  ["liblzma", "the XZ Utils authors", "0BSD", "https://tukaani.org/xz"],
  ["error-stack-parser", "Eric Wendelin and others", "MIT", "https://github.com/stacktracejs"],
  ["Zstandard", "Meta Platforms", "BSD-3-Clause", "https://github.com/facebook/zstd"],
].map(([name, holder, licence, source]) => ({ name, holder, licence, source }));
