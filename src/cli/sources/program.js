// Makes a runnable program of a source file, and notes where a judge would object to it.

import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { launchOf, runnerWithFiles } from "../../check/sources/files.js";
import { openSource } from "../../check/sources/syntax.js";
import { siteOfCrash } from "../processes/crash.js";
import { errorCode, Failure } from "../terminal/output.js";
import { words } from "../words/index.js";
import { languageOf } from "./languages.js";

/** @import { Run } from "../../check/judge.js" */
/** @import { Site } from "../processes/crash.js" */
/** @import { Launch, Launched } from "../../check/sources/files.js" */
/** @import { Warning } from "../../check/sources/syntax.js" */
/** @import { Built, Language, Workshop } from "./workshop.js" */

/**
 * What has no byte-order mark and is not UTF-8 is taken for CP949, as Korean Windows saves it.
 * @param {Buffer} bytes
 */
const decodeSource = (bytes) =>
  legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "euc-kr").replace(/\r\n?/g, "\n");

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
  #files;
  #run;
  #warn = (/** @type {Warning} */ warning) => this.warnings.push(warning);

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
    const { source, files } = openSource(text, this.language);
    this.source = source;
    this.#files = files;
    this.#run = runnerWithFiles(
      files,
      (launch) => this.#start(this.#built.command, launch),
      this.#warn,
    );
  }

  /**
   * Gives the compiler's words if it refuses the source.
   * @param {boolean} swea
   */
  async build(swea) {
    const { language, source, path, workshop } = this;
    this.#built = await language.build({ source, path, swea, workshop, warn: this.#warn });
    return this.#built.errors === undefined ? undefined : this.inOwnName(this.#built.errors);
  }

  /** @param {string} input */
  run(input) {
    return this.#run(input, this.seconds);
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
    const launch = launchOf(this.#files, input, this.seconds);
    const site = siteOfCrash(strict ? await this.#start(strict, launch) : run, copy);
    const text = site && this.source.text.split("\n")[site.line - 1]?.trim();
    return site && { ...site, file: basename(this.path), text, sanitizer: strict !== undefined };
  }

  /**
   * Makes a tool's message speak of the student's file instead of our copy.
   * @param {string} message
   */
  inOwnName(message) {
    return this.workshop
      .withoutFolders(message)
      .replaceAll(this.#built.copy, () => basename(this.path));
  }

  /** @type {(command: string[], launch: Launch) => Promise<Launched>} */
  async #start(command, launch) {
    const run = await this.workshop.run(command, launch);
    return { ...run, outputFile: run.outputFile && basename(run.outputFile) };
  }
}
