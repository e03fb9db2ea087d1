// Runs a program that may read its input from a file, or write its answer to one.

/** @import { Run } from "../judge.js" */
/** @import { Redirection } from "./redirect.js" */

/**
 * One run, with the input on standard input.
 * @typedef {object} Launch
 * @property {string} input
 * @property {boolean} inFile Whether `INPUT_FILE` holds the input too. If not, there is no such file.
 * @property {string[]} outputs The first of these that is written stands for an empty output.
 * @property {number} seconds
 */

/** @typedef {Run & { outputFile?: string }} Launched With the one of `outputs` that stood in. */

// Without its input, a program may well loop for ever.
const TRIAL_SECONDS = 3;

/** @type {(files: Redirection[], input: string, seconds: number) => Launch} */
export const launchOf = (files, input, seconds) => ({
  input,
  inFile: files.some(({ use }) => use === "input"),
  outputs: files.filter(({ use }) => use === "output").map(({ file }) => file),
  seconds,
});

/**
 * Gives the way to run a test. The first run also shows which files the judge would object to.
 * @param {Redirection[]} files
 * @param {(launch: Launch) => Promise<Launched>} start
 * @param {import("./syntax.js").Warn} warn
 * @returns {(input: string, seconds: number) => Promise<Run>}
 */
export function runnerWithFiles(files, start, warn) {
  /** @type {(launch: Launch, run: Launched) => Promise<void>} */
  async function warnOfFiles({ input, seconds }, run) {
    const output = files.find(({ file }) => file === run.outputFile);
    if (output && !output.standard) warn({ id: "output-file", line: output.line });

    // A file is no fault if the program does without it on the judge, so a run without it decides.
    const opening = files.find(({ use, standard }) => use === "input" && !standard);
    if (!opening) return;
    const bare = await start(launchOf([], input, Math.min(seconds, TRIAL_SECONDS)));
    const endsAlike = bare.stopped || run.stopped || bare.status === run.status;
    if (!bare.readInput || !endsAlike) warn({ id: "input-file", line: opening.line });
  }

  let runs = 0;
  return async (input, seconds) => {
    const launch = launchOf(files, input, seconds);
    const run = await start(launch);
    if (runs++ === 0) await warnOfFiles(launch, run);
    return { ...run, readInput: run.readInput || launch.inFile };
  };
}
