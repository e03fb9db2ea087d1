// Tells source files from a command, and lists the sources in folders.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import which from "which";
import { errorCode, Failure } from "../terminal/output.js";
import { words } from "../words/index.js";
import { EXTENSIONS, languageOf } from "./languages.js";

const NOT_STUDENTS_WORK = /^(\.|node_modules$|__MACOSX$)/;

/** @param {string} path */
const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();

/** @param {string} path */
export const isSourceFile = (path) => languageOf(path) !== undefined && !isFolder(path);

/** @param {string} path */
const isSource = (path) => isFolder(path) || isSourceFile(path);

/**
 * Whether operands that have no `--` before them are a command, as `python3 main.py` is.
 * @param {string[]} operands
 */
export function isCommand([first, ...rest]) {
  // The shell's * may put a.out first, or a source that can be executed.
  if (existsSync(first) && [first, ...rest].filter(isSourceFile).length > 1) return false;
  const runs = which.sync(first, { nothrow: true }) !== null;
  // `java Main` is a command even beside a folder called java, and so is `./main.py --fast`.
  if (isSource(first)) return runs && !rest.every(isFolder(first) ? isFolder : isSource);
  // The shell's * may put README.md first.
  return runs || !existsSync(first) || !rest.some(isSource);
}

/**
 * Links to folders are not followed, since they may lead in a circle.
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // It gets a row of its own, which says why it cannot be read.
    return [folder];
  }
  return entries
    .filter(({ name }) => !NOT_STUDENTS_WORK.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return sourcesIn(path);
      return (entry.isFile() || entry.isSymbolicLink()) && isSourceFile(path) ? [path] : [];
    });
}

/** @param {string} path */
function requireExisting(path) {
  try {
    statSync(path);
  } catch (error) {
    throw new Failure(words.cannotRead(path, words.reason(errorCode(error))));
  }
}

/**
 * The files in the order given, and each folder's as a class list has them: 2 before 10.
 * @param {string[]} operands
 */
export function findSources(operands) {
  const { compare } = new Intl.Collator("ko", { numeric: true });
  const missing = operands.filter((path) => !existsSync(path));
  // Among others, a missing source only gets a row that says so.
  for (const path of missing) if (operands.length === 1 || !isSource(path)) requireExisting(path);
  const found = operands
    .filter(isSource)
    .flatMap((path) => (isFolder(path) ? sourcesIn(path).sort().sort(compare) : [path]));
  if (found.length === 0) throw new Failure(words.sources.none(EXTENSIONS.join(" ")));
  return {
    files: [...new Map(found.map((path) => [resolve(path), path])).values()],
    isClass: operands.length > 1 || isFolder(operands[0]),
    others: operands.filter((path) => !isSource(path)),
  };
}
