// Marks many files at once, one on each core.

import { Failure } from "../terminal/output.js";
import { words } from "../words/index.js";
import { markSource } from "./mark.js";

/** @import { Setting } from "./examine.js" */
/** @import { Mark } from "./mark.js" */

/**
 * Whatever goes wrong with one file becomes its mark.
 * @type {(setting: Setting, file: string) => Promise<Mark>}
 */
async function markOrExcuse(setting, file) {
  try {
    return await markSource(setting, file, () => {});
  } catch (error) {
    const trouble = error instanceof Failure ? error.message : words.unexpected(String(error));
    return { file, tests: 0, skipped: 0, warnings: [], trouble };
  }
}

/**
 * Gives the marks in the files' order, each as soon as those before it are done.
 * @param {Setting} setting
 * @param {string[]} files
 * @param {(done: number) => void} report
 */
export async function* markClass(setting, files, report) {
  const { interruption, jobs } = setting;
  // Only a class with few files leaves cores over for their tests.
  const forEach = { ...setting, jobs: Math.max(1, Math.floor(jobs / files.length)) };
  /** @type {((mark: Mark) => void)[]} */
  const deliveries = [];
  /** @type {Promise<Mark>[]} */
  const marks = files.map(() => new Promise((resolve) => deliveries.push(resolve)));
  const waiting = files.entries();
  let done = 0;
  const cores = Array.from({ length: jobs }, async () => {
    for (const [index, file] of waiting) {
      deliveries[index](await markOrExcuse(forEach, file));
      if (interruption.aborted) return;
      report(++done);
    }
  });
  const allEnded = Promise.all(cores);
  for (const next of marks) {
    await Promise.race([next, allEnded]);
    if (interruption.aborted) await allEnded;
    interruption.throwIfAborted();
    yield await next;
  }
}
