// Whose code is in the C and C++ pack. Where there is a choice of licences, one is named.

const LLVM = "https://github.com/llvm/llvm-project";
const WASI_LIBC = "https://github.com/WebAssembly/wasi-libc";
const YOWASP = "https://github.com/YoWASP";
const REGENTS = "the Regents of the University of California";

// biome-ignore format: a table
const ROWS = [
  ["Clang, LLD, compiler-rt, libc++abi, and libc++ with changed headers (with the LLVM exceptions, which only waive conditions)",
    "the LLVM contributors", "Apache-2.0", LLVM],
  ["LLVM's code from before 2019", "the University of Illinois at Urbana-Champaign", "NCSA", LLVM],
  ["Ryu and Kokkos's mdspan, in libc++", "Ulf Adams, Microsoft and NTESS", "Apache-2.0", LLVM],
  ["Regular expressions, in LLVM", "Henry Spencer", "Spencer-94", LLVM],
  ["Changes to those regular expressions", REGENTS, "BSD-3-Clause", LLVM],
  ["strlcpy, in LLVM", "Todd C. Miller", "ISC", LLVM],
  ["xxHash, in LLVM", "Yann Collet", "BSD-2-Clause", LLVM],
  ["BLAKE3, in LLVM", "Jack O'Connor and Samuel Neves", "Apache-2.0", LLVM],
  ["Unicode tables and conversions, in LLVM and libc++", "Unicode, Inc.", "Unicode-DFS-2016", LLVM],
  ["wasi-libc", "its contributors", "MIT", WASI_LIBC],
  ["musl, in wasi-libc", "Rich Felker, Arm Limited and others", "MIT", WASI_LIBC],
  ["Mathematics from Sun, in musl", "Sun Microsystems, Inc.", "SunPro", WASI_LIBC],
  ["Mathematics from FreeBSD, in musl", "David Schultz, Steven G. Kargl and Bruce D. Evans", "BSD-2-Clause", WASI_LIBC],
  ["Mathematics from Cephes, in musl", "Stephen L. Moshier", "ISC", WASI_LIBC],
  ["TRE, in musl", "Ville Laurikari", "BSD-2-Clause", WASI_LIBC],
  ["DES, in musl", "David Burren and Solar Designer", "BSD-3-Clause", WASI_LIBC],
  ["cloudlibc, in wasi-libc", "Nuxi and contributors", "BSD-2-Clause", WASI_LIBC],
  ["musl-fts, in wasi-libc", REGENTS, "BSD-3-Clause", WASI_LIBC],
  ["dlmalloc, in wasi-libc", "Doug Lea, who has waived it", "CC0-1.0", WASI_LIBC],
  ["YoWASP Clang (its package.json says ISC)", "Catherine (whitequark)", "Apache-2.0", `${YOWASP}/clang`],
  ["The YoWASP runtime", "Catherine (whitequark)", "ISC", `${YOWASP}/runtime-js`],
  ["jco's bindings and Wasmtime's WASI adapter", "their contributors", "Apache-2.0", "https://github.com/bytecodealliance"],
  ["Rust's core library, in that adapter", "the Rust contributors", "MIT", "https://github.com/rust-lang/rust"],
  ["nanotar", "Pooya Parsa", "MIT", "https://github.com/unjs/nanotar"],
  ["browser_wasi_shim", "bjorn3 and others", "MIT", "https://github.com/bjorn3/browser_wasi_shim"],
];

/** @type {import("../packs/licences.js").Component[]} */
export const COMPONENTS = ROWS.map(([name, holder, licence, source]) => ({
  name,
  holder,
  licence,
  source,
}));
