// The files that a program writes its answer to.

import { closeSync, openSync, readSync, rmSync, statSync } from "node:fs";
import { MOST_OUTPUT_BYTES } from "../../check/streams.js";

/** @param {string} path */
const sizeOf = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** @param {string} path */
export const isOverlong = (path) => sizeOf(path) > MOST_OUTPUT_BYTES;

/** @param {string} path */
function startOf(path) {
  const bytes = Buffer.alloc(Math.min(sizeOf(path), MOST_OUTPUT_BYTES));
  const file = openSync(path, "r");
  readSync(file, bytes);
  closeSync(file);
  return bytes.toString();
}

/**
 * Reads the first of these files that was written to, and removes them all for the next run.
 * @param {string[]} paths
 */
export function takeOutputFile(paths) {
  const outputFile = paths.find((path) => sizeOf(path) > 0);
  const written = outputFile === undefined ? {} : { outputFile, stdout: startOf(outputFile) };
  for (const path of paths) rmSync(path, { force: true });
  return written;
}
