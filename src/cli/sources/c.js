// C and C++, built as the judge builds them.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  BITS_HEADER,
  C_SYNTAX,
  DIALECTS,
  settleHeaders,
  standardWarning,
} from "../../check/sources/c.js";
import { settleVisualStudio } from "../../check/sources/visual-studio.js";
import { findTool } from "./workshop.js";

/** @import { Dialect } from "../../check/sources/c.js" */
/** @import { Built, Job, Language } from "./workshop.js" */

/** @typedef {Dialect & { name: string, compilers: string[] }} Toolchain */

const SANITIZER_FLAGS = [
  ...["-O0", "-g", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all"],
  "-fsanitize=address,bounds,null,return,integer-divide-by-zero,vla-bound",
];
const SANITIZER_ENV = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
  UBSAN_OPTIONS: "print_stacktrace=1:color=never",
};
/** @type {(toolchain: Toolchain, job: Job) => Promise<Built>} */
async function build({ name, copy, compilers, standards, flags }, job) {
  const { source, path, workshop, warn } = job;
  const compiler = findTool(name, compilers);
  const folder = resolve(dirname(path));
  settleHeaders(source, (header) => existsSync(resolve(folder, header)), warn);
  settleVisualStudio(source, warn);
  const common = [...flags, "-iquote", folder, "-idirafter", "include", copy, "-lm"];
  workshop.write(copy, source.edited());
  workshop.write("include/bits/stdc++.h", BITS_HEADER);
  /** @type {(standard: string, program: string, flags: string[]) => Promise<string | undefined>} */
  const compile = async (standard, program, flags) =>
    (await workshop.tool([compiler, `-std=${standard}`, ...flags, ...common, "-o", program]))
      .errors;

  const [program, strict] = ["program.exe", "strict.exe"].map(workshop.path);
  let errors;
  for (const standard of standards) {
    const refusal = await compile(standard, program, ["-O2"]);
    if (refusal !== undefined) {
      errors ??= refusal;
      continue;
    }
    if (errors !== undefined) warn(standardWarning(standard));
    const sanitized = async () => {
      workshop.setEnv(SANITIZER_ENV);
      return (await compile(standard, strict, SANITIZER_FLAGS)) === undefined
        ? [strict]
        : undefined;
    };
    return { copy, command: [program], sanitized };
  }
  return { copy, command: [], errors };
}

/** @type {(id: "c" | "cpp", name: string, compilers: string[]) => Language} */
const language = (id, name, compilers) => ({
  id,
  ...C_SYNTAX,
  build: (job) => build({ ...DIALECTS[id], name, compilers }, job),
});

export const C = language("c", "C", ["gcc", "cc", "clang"]);
export const CPP = language("cpp", "C++", ["g++", "c++", "clang++"]);
