// Makes a runnable program of a source file, and notes where a judge would object to it.

import { readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, sep } from "node:path";
import { siteOfCrash } from "../processes/crash.js";
import { errorCode, Failure } from "../terminal/output.js";
import { words } from "../words/index.js";
import { languageOf } from "./languages.js";
import { INPUT_FILE, redirectFiles } from "./redirect.js";
import { decodeSource, SourceText } from "./text.js";

/** @import { Run } from "../../check/judge.js" */
/** @import { Site } from "../processes/crash.js" */
/** @import { Redirection } from "./redirect.js" */
/** @import { Built, Language, Warning, Workshop } from "./workshop.js" */

// Without its input, a program may well loop for ever.
const TRIAL_SECONDS = 3;

/** @param {string} path */
function readSource(path) {
  try {
    return decodeSource(readFileSync(path));
  } catch (error) {
    throw new Failure(words.cannotRead(path, words.reason(errorCode(error))));
  }
}

export class SourceProgram {
  /** @type {Warning[]} */
  warnings = [];
  /** @type {Built} */
  #built = { copy: "", command: [] };
  /** @type {Redirection[]} */
  #files = [];
  #hasRun = false;

  /**
   * @param {string} path
   * @param {Workshop} workshop
   * @param {number} seconds The time for one run.
   */
  constructor(path, workshop, seconds) {
    const text = readSource(path);
    this.path = path;
    this.workshop = workshop;
    this.seconds = seconds;
    this.language = /** @type {Language} */ (languageOf(path));
    this.source = new SourceText(text, this.language.notCode);
  }

  /**
   * Gives the compiler's words if it refuses the source.
   * @param {boolean} swea
   */
  async build(swea) {
    const { language, source, path, workshop } = this;
    this.#files = redirectFiles(source, language.openers(source));
    const warn = (/** @type {Warning} */ warning) => this.warnings.push(warning);
    this.#built = await language.build({ source, path, swea, workshop, warn });
    return this.#built.errors === undefined ? undefined : this.inOwnName(this.#built.errors);
  }

  /**
   * @param {string} input
   * @returns {Promise<Run>}
   */
  async run(input) {
    const { outputFile, ...run } = await this.#runCommand(this.#built.command, input);
    if (!this.#hasRun) await this.#warnOfFiles(input, run, outputFile);
    this.#hasRun = true;
    return { ...run, readInput: run.readInput || this.#using("input").length > 0 };
  }

  /**
   * Where a run went wrong: by its own stack trace, or else by a sanitizer's.
   * @param {string} input
   * @param {Run} run
   * @returns {Promise<Site | undefined>}
   */
  async locate(input, run) {
    const { copy, sanitized } = this.#built;
    const strict = await sanitized?.();
    const site = siteOfCrash(strict ? await this.#runCommand(strict, input) : run, copy);
    const text = site && this.source.text.split("\n")[site.line - 1]?.trim();
    return site && { ...site, file: basename(this.path), text, sanitizer: strict !== undefined };
  }

  /**
   * Makes a tool's message speak of the student's file instead of our copy.
   * @param {string} message
   */
  inOwnName(message) {
    const { folder } = this.workshop;
    return [realpathSync(folder), folder]
      .reduce((text, path) => text.replaceAll(path + sep, ""), message)
      .replaceAll(this.#built.copy, () => basename(this.path));
  }

  /** @param {Redirection["use"]} use */
  #using(use) {
    return this.#files.filter((file) => file.use === use);
  }

  /**
   * @param {string[]} command
   * @param {string} input
   */
  #runCommand(command, input) {
    if (this.#using("input").length > 0) this.workshop.write(INPUT_FILE, input);
    const outputs = this.#using("output").map(({ file }) => file);
    return this.workshop.run(command, this.seconds, input, outputs);
  }

  /**
   * A file is no fault if the program does without it on the judge, so a run without it decides.
   * @param {string} input
   * @param {Run} run With the input both on standard input and in the file.
   * @param {string} [outputFile] Where it put its answer.
   */
  async #warnOfFiles(input, run, outputFile) {
    const { workshop, seconds } = this;
    const output = this.#files.find(({ file }) => workshop.path(file) === outputFile);
    if (output && !output.standard) this.warnings.push({ id: "output-file", line: output.line });

    const opening = this.#using("input").find(({ standard }) => !standard);
    if (!opening) return;
    rmSync(workshop.path(INPUT_FILE), { force: true });
    const bare = await workshop.run(this.#built.command, Math.min(seconds, TRIAL_SECONDS), input);
    const endsAlike = bare.stopped || run.stopped || bare.status === run.status;
    if (!bare.readInput || !endsAlike) this.warnings.push({ id: "input-file", line: opening.line });
  }
}
