// Keeps what a program writes, within limits.

import { closeSync, openSync, readSync, rmSync, statSync } from "node:fs";
import { MOST_OUTPUT_BYTES } from "../../check/judge.js";

const KEPT_START_BYTES = 2 ** 20;
const STEADY_WRITING_BYTES = 1024;
const QUIET_MS = 500;

/**
 * Keeps the first and the last bytes of a stream.
 * @param {import("node:stream").Readable | null} stream
 * @param {number} keptBytes Of its end.
 * @param {number} mostBytes
 * @param {() => void} overflow
 */
export function collect(stream, keptBytes, mostBytes, overflow) {
  /** @type {Buffer[]} */
  const first = [];
  /** @type {Buffer[]} */
  let last = [];
  let total = 0;
  let lastAt = 0;
  const kept = () => Buffer.concat(last).subarray(-keptBytes);
  stream?.on("data", (chunk) => {
    if (total > mostBytes) return;
    if (total < KEPT_START_BYTES) first.push(chunk);
    last.push(chunk);
    if (last.length > 256) last = [kept()];
    total += chunk.length;
    lastAt = performance.now();
    if (total > mostBytes) overflow();
  });
  return {
    start: () => Buffer.concat(first).subarray(0, KEPT_START_BYTES).toString(),
    end: () => kept().toString(),
    isFlowing: () => total > STEADY_WRITING_BYTES && performance.now() - lastAt < QUIET_MS,
  };
}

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
