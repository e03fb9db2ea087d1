// C and C++, built as the judge builds them.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { useOfMode } from "./redirect.js";
import { findTool } from "./workshop.js";

/** @import { Opener } from "./redirect.js" */
/** @import { SourceText } from "./text.js" */
/** @import { Built, Job, Language } from "./workshop.js" */

/**
 * @typedef {object} Dialect
 * @property {string} name
 * @property {string} copy
 * @property {string[]} compilers
 * @property {string[]} standards The usual one, then the others that a student can choose.
 * @property {string[]} flags
 */

const NOT_CODE = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?\*\//,
    // The judge defines this name, and so do we.
    /^[ \t]*#\s*ifndef\s+ONLINE_JUDGE\b[\s\S]*?^[ \t]*#\s*(?:else|endif)/,
    /(?<literal>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

const JUDGE_FLAGS = ["-w", "-DONLINE_JUDGE", "-DBOJ", "-fdiagnostics-color=never"];
const SANITIZER_FLAGS = [
  ...["-O0", "-g", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all"],
  "-fsanitize=address,bounds,null,return,integer-divide-by-zero,vla-bound",
];
const SANITIZER_ENV = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
  UBSAN_OPTIONS: "print_stacktrace=1:color=never",
};
// Newer compilers make errors of what the judge's only warns about.
const OLD_C_FLAGS = [
  "implicit-function-declaration",
  "implicit-int",
  "incompatible-pointer-types",
  "int-conversion",
].map((name) => `-Wno-error=${name}`);

const WINDOWS_HEADER = /^(stdafx|pch|conio|windows|tchar|crtdbg)\.h$/i;
// What <bits/stdc++.h> stands for, where the compiler has none, as on macOS.
const ALL_HEADERS = `algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio
  cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory
  numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector`;

/** @type {(source: SourceText) => Opener[]} */
function openers({ code }) {
  /** @type {Opener["use"]} */
  const useOfStream = (call, [, mode = ""]) => {
    const name = /(\w+)\s*\.\s*open/.exec(call)?.[1];
    const declaration = name
      ? new RegExp(`\\b[io]?fstream\\b[^;]*\\b${name}\\b`).exec(code)
      : [call];
    if (!declaration) return undefined;
    return /ofstream/.test(declaration[0]) || /::(out|app)/.test(mode) ? "output" : "input";
  };
  return [
    {
      call: /\bf(?:re)?open\s*\(/g,
      use: (_, [, mode, stream]) => (stream === "stderr" ? "log" : useOfMode(mode)),
    },
    { call: /\b[io]?fstream\s+\w+\s*[({]|\w+\s*\.\s*open\s*\(/g, use: useOfStream },
  ];
}

/**
 * Drops the headers that only Visual Studio has, and finds those that lie beside the source.
 * @param {Job} job
 */
function settleHeaders({ source, path, warn }) {
  for (const { 0: directive, index } of source.code.matchAll(/#\s*include\s*[<"].*[>"]/g)) {
    const span = { start: index, end: index + directive.length };
    const [, bracket, name = ""] = /([<"])(.*)[>"]/.exec(source.slice(span)) ?? [];
    const isOwn = bracket === '"' && existsSync(resolve(dirname(path), name));
    if (isOwn || WINDOWS_HEADER.test(name))
      warn({ id: "header", line: source.lineAt(index), name });
    if (!isOwn && WINDOWS_HEADER.test(name)) source.replace(span, "");
  }
  return ["-iquote", resolve(dirname(path)), "-idirafter", "include"];
}

/** @type {(dialect: Dialect, job: Job) => Promise<Built>} */
async function build({ name, copy, compilers, standards, flags }, job) {
  const { source, workshop, warn } = job;
  const compiler = findTool(name, compilers);
  const common = [...JUDGE_FLAGS, ...flags, ...settleHeaders(job), copy, "-lm"];
  workshop.write(copy, source.edited());
  workshop.write("include/bits/stdc++.h", ALL_HEADERS.replace(/\s*(\w+)/g, "#include <$1>\n"));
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
    if (errors !== undefined) warn({ id: "standard", name: standard.replace("gnu", "C") });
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

/** @type {(id: Language["id"], dialect: Dialect) => Language} */
const language = (id, dialect) => ({
  id,
  notCode: NOT_CODE,
  openers,
  build: (job) => build(dialect, job),
});

export const C = language("c", {
  name: "C",
  copy: "source.c",
  compilers: ["gcc", "cc", "clang"],
  standards: ["gnu11"],
  flags: OLD_C_FLAGS,
});

export const CPP = language("cpp", {
  name: "C++",
  copy: "source.cpp",
  compilers: ["g++", "c++", "clang++"],
  standards: ["gnu++17", "gnu++14", "gnu++20"],
  flags: [],
});
