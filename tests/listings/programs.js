// Compiles and runs listings the way that a judge does.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { LISTING_LANGUAGES } from "../../src/api/listing-languages.js";
import { scratch } from "../support/scratch.js";

const execute = promisify(execFile);
export const CC = (process.env.CC || "cc").split(" ");
export const CXX = (process.env.CXX || "c++").split(" ");
const C_FLAGS = "-std=c11 -O1 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror".split(" ");
const CPP_FLAGS = "-std=c++11 -Wall -Wextra -Wpedantic -Wshadow -Werror".split(" ");
// A trap needs no library, whose loading would take longer than most runs.
const C_CHECKS = ["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"];
const COMPILED = fileURLToPath(new URL("../../build/test-programs", import.meta.url));

/** Several test files use the same programs, so each is kept under the hash of what it is made from. */
async function compile([compiler, ...flags], file) {
  const hash = createHash("sha256").update(`${compiler} ${flags}`).update(readFileSync(file));
  const program = join(COMPILED, hash.digest("hex"));
  if (!existsSync(program)) {
    const partial = `${program}-${randomUUID()}`;
    mkdirSync(COMPILED, { recursive: true });
    await execute(compiler, [...flags, ...C_CHECKS, file, "-o", partial]);
    renameSync(partial, program);
  }
  return [program];
}

/** The library's headers take most of the time, so one file holds every program, in a namespace. */
async function compileCpp(files, root) {
  const sources = files.map((file) => readFileSync(file, "utf8"));
  const includes = new Set(sources.flatMap((source) => source.match(/^#include .*/gm)));
  const together = join(root, "together.cpp");
  writeFileSync(
    together,
    `${[...includes].join("\n")}
    ${sources.map((source, i) => `namespace program${i} {\n${source}\n}`).join("\n")}
    int (*mains[])() = {${sources.map((_, i) => `program${i}::main`)}};
    int main(int, char **argv) { return mains[std::stoi(argv[1])](); }`,
  );
  const command = await compile([...CXX, ...CPP_FLAGS], together);
  return files.map((_, i) => [...command, `${i}`]);
}

export const sourceOf = (name, { extension }) =>
  readFileSync(new URL(`../../web/listings/${name}.${extension}`, import.meta.url), "utf8");

/**
 * `printCall` is a statement that writes "call" to standard error. `build` takes the source files
 * and returns the command that runs each.
 */
const TOOLCHAINS = {
  c: {
    printCall: 'fputs("call\\n", stderr);',
    build: (files) => Promise.all(files.map((file) => compile([...CC, ...C_FLAGS], file))),
  },
  cpp: { printCall: 'cerr << "call\\n";', build: compileCpp },
  java: {
    printCall: 'System.err.println("call");',
    // A package for each lets one slow start of javac compile them all.
    prefix: (folder) => `package ${folder};\n`,
    async build(files, root) {
      await execute("javac", ["-Xlint:all", "-Werror", ...files]);
      return files.map((file, i) => {
        const [, name] = /^class (\w+)/m.exec(readFileSync(file, "utf8"));
        return ["java", "-Xmx128m", "-cp", root, `program${i}.${name}`];
      });
    },
  },
  python: {
    printCall: '  print("call", file=__import__("sys").stderr)',
    async build(files) {
      // What is on PATH may be a version manager's script, which takes longer than a run.
      const { stdout } = await execute("python3", ["-c", "import sys; print(sys.executable)"]);
      return files.map((file) => [stdout.trim(), file]);
    },
  },
};

export const LANGUAGES = Object.entries(LISTING_LANGUAGES).map(([id, { label, extension }]) => {
  assert.ok(TOOLCHAINS[id], `TOOLCHAINS lacks ${id}`);
  return { name: label, extension, ...TOOLCHAINS[id] };
});

/** The command that runs each source, until the test ends. */
export async function buildCommands(context, language, sources) {
  const root = scratch(context);
  const files = sources.map((source, i) => {
    const folder = `program${i}`;
    const file = join(root, folder, `Main.${language.extension}`);
    mkdirSync(join(root, folder));
    writeFileSync(file, (language.prefix?.(folder) ?? "") + source);
    return file;
  });
  return language.build(files, root);
}

/** A function for each source, from its input to its `{ stdout, stderr }`. */
export async function buildPrograms(context, language, sources) {
  const commands = await buildCommands(context, language, sources);
  return commands.map(([program, ...args]) => (input) => {
    const running = execute(program, args);
    running.child.stdin.end(input);
    return running;
  });
}
