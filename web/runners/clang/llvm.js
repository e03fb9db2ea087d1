// Calls the compiler and the linker. The driver is skipped, since it would only print these options.
import { DIALECTS } from "../../../src/check/sources/c.js";
import { joined } from "../../wasm/bytes.js";
import { MOST_MEMORY_BYTES, STACK_BYTES } from "./wasm/memory.js";

/** @import { Tree } from "@yowasp/clang" */

/** @typedef {Record<string, string | Uint8Array>} Files By their paths. */
/**
 * @typedef {object} Product
 * @property {string} said
 * @property {Uint8Array<ArrayBuffer>} [output] None, if the tool failed.
 * @property {boolean} [tooLarge] It ran out of memory: an object file spells out every global.
 */

export const USUAL_STANDARD = DIALECTS.cpp.standards[0];

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

// The checks report and go on, so one build both finds a fault and shows what comes of it. A scalar
// without a value starts at 0, as GCC's optimiser mostly has it.
const COMPILING = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -disable-free -mconstructor-aliases -fvisibility=hidden
  -fgnuc-version=4.2.1 -debug-info-kind=line-tables-only -dwarf-version=4 -ferror-limit 20
  -ftemplate-depth=128
  -fsanitize=array-bounds,return -fsanitize-recover=array-bounds -fsanitize-minimal-runtime
  -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8
  -fno-finite-loops -fno-delete-null-pointer-checks -fwrapv -fwrapv-pointer -relaxed-aliasing
  -fno-validate-pch -nostdsysteminc -nobuiltininc -D_WASI_EMULATED_SIGNAL
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR`);
// Clang makes errors of more warnings than GCC does. The one that is left on is read by mends.js.
const LENIENCE = {
  c: words("-Wno-everything -Wformat -fgnu89-inline"),
  cpp: words(`-Wno-everything -Wformat -Werror=return-mismatch -Werror=increment-bool
    -Wno-deprecated-increment-bool`),
};
const HEADERS = { c: words("gcc clang libc"), cpp: words("gcc c++ clang libc") };

const LINKING = words(`
  wasm-ld --stack-first -z stack-size=${STACK_BYTES} --error-limit=20
  --wrap=vfscanf -L/lib /lib/crt1-command.o /lib/support.o program.o -lc++ -lc++abi
  -lc-printscan-long-double -lc -lwasi-emulated-signal -lwasi-emulated-process-clocks
  -lclang_rt.builtins`);

/** @type {(files: Files) => Tree} */
function treeOf(files) {
  /** @type {any} */
  const root = {};
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}), root);
    folder[names[names.length - 1]] = content;
  }
  return root;
}

/**
 * The product goes to standard output, since the package copies a whole file at every write to it.
 * @type {(args: string[], files: Files) => Promise<Product>}
 */
async function call(args, files) {
  const { runLLVM, Exit } = await import("@yowasp/clang");
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const decoder = new TextDecoder();
  let said = "";
  let outputBytes = 0;
  try {
    await runLLVM([...args, "-o", "-"], treeOf(files), {
      stdout(bytes) {
        outputBytes += bytes?.length ?? 0;
        if (bytes && outputBytes <= MOST_MEMORY_BYTES) chunks.push(bytes.slice());
      },
      stderr(bytes) {
        if (bytes) said += decoder.decode(bytes, { stream: true });
      },
      decodeASCII: false,
      fetchProgress() {},
    });
  } catch (error) {
    if (error instanceof Exit) return { said };
    if (/out of memory|bad_alloc|length_error/.test(said)) return { said, tooLarge: true };
    throw error;
  }
  if (outputBytes > MOST_MEMORY_BYTES) return { said, tooLarge: true };
  return { output: joined(chunks), said };
}

/** @type {(language: "c" | "cpp", standard: string, args: string[], files: Files) => Promise<Product>} */
export const compile = (language, standard, args, files) =>
  call(
    [
      ...COMPILING,
      `-std=${standard}`,
      ...DIALECTS[language].flags.filter((flag) => flag.startsWith("-D")),
      ...LENIENCE[language],
      ...HEADERS[language].flatMap((folder) => ["-internal-isystem", `/include/${folder}`]),
      ...args,
    ],
    files,
  );

/** @type {(object: Uint8Array, files: Files) => Promise<Product>} */
export const link = (object, files) => call(LINKING, { ...files, "program.o": object });
