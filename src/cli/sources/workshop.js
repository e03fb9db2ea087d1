// The temporary folders in which one source is built and run.

import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import which from "which";
import { INPUT_FILE } from "../../check/sources/redirect.js";
import { runProgram } from "../processes/run.js";
import { Failure } from "../terminal/output.js";
import { words } from "../words/index.js";

/** @import { Launch } from "../../check/sources/files.js" */
/** @import { Syntax, Warn } from "../../check/sources/syntax.js" */
/** @import { SourceText } from "../../check/sources/text.js" */

/**
 * @typedef {object} Job
 * @property {SourceText} source
 * @property {string} path Of the student's own file.
 * @property {boolean} swea Whether it is for SWEA rather than BOJ.
 * @property {Workshop} workshop
 * @property {Warn} warn
 */

/**
 * @typedef {object} Built
 * @property {string} copy The name of the source's copy, as the tools' messages give it.
 * @property {string} [errors] The compiler's words, if it refused the source.
 * @property {string[]} command
 * @property {() => Promise<string[] | undefined>} [sanitized] Builds a slower, stricter command.
 */

/**
 * @typedef {Syntax & { id: "c" | "cpp" | "java" | "python" | "js", build: (job: Job) => Promise<Built> }
 *   } Language
 */

const BUILD_SECONDS = 120;

/**
 * The first of these programs that is on PATH.
 * @param {string} language
 * @param {string[]} names
 */
export function findTool(language, names) {
  const name = names.find((name) => which.sync(name, { nothrow: true }));
  if (!name) throw new Failure(words.sources.noTool(language, names.join(", ")));
  return name;
}

export class Workshop {
  #root = mkdtempSync(join(tmpdir(), "tiles-and-gears-"));
  /** Where the source is built. */
  folder = join(this.#root, "build");
  /** @type {string[]} Copies of that folder, one for each of the runs that have been side by side. */
  #rooms = [];
  /** @type {string[]} */
  #emptyRooms = [];
  /** @type {Record<string, string>} */
  #env = {};

  /** @param {AbortSignal} interruption */
  constructor(interruption) {
    this.interruption = interruption;
    process.on("exit", this.remove);
    mkdirSync(this.folder);
  }

  remove = () => {
    process.off("exit", this.remove);
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  };

  /** @param {string} name */
  path = (name) => join(this.folder, name);

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /**
   * Adds to the environment of all that runs here.
   * @param {Record<string, string>} variables
   */
  setEnv(variables) {
    Object.assign(this.#env, variables);
  }

  /**
   * Takes our folders out of the paths in a message.
   * @param {string} message
   */
  withoutFolders(message) {
    return [this.folder, ...this.#rooms]
      .flatMap((folder) => [realpathSync(folder), folder])
      .reduce((text, folder) => text.replaceAll(folder + sep, ""), message);
  }

  /**
   * Runs what has been built, in a folder that no other run is using.
   * @param {string[]} command
   * @param {Launch} launch
   */
  async run(command, { input, inFile, outputs, seconds }) {
    const room = this.#emptyRooms.pop() ?? this.#newRoom();
    if (inFile) writeFileSync(join(room, INPUT_FILE), input);
    else rmSync(join(room, INPUT_FILE), { force: true });
    const files = outputs.map((name) => join(room, name));
    const run = await runProgram(
      { ...this.#placeIn(room), command, seconds, outputs: files },
      input,
    );
    this.#emptyRooms.push(room);
    return run;
  }

  /**
   * Runs a compiler or the like. `errors` is there if it failed.
   * @param {string[]} command
   */
  async tool(command) {
    const program = { ...this.#placeIn(this.folder), command, seconds: BUILD_SECONDS };
    const { stopped, status, stdout, stderrStart } = await runProgram(program, "");
    if (stopped === "hang") throw new Failure(words.sources.slowTool(command[0], BUILD_SECONDS));
    return { stdout, errors: status === 0 ? undefined : stderrStart + stdout };
  }

  #newRoom() {
    const room = join(this.#root, `run-${this.#rooms.length}`);
    cpSync(this.folder, room, { recursive: true });
    this.#rooms.push(room);
    return room;
  }

  /**
   * A program's own temporary files go into its folder too.
   * @param {string} folder
   */
  #placeIn(folder) {
    const env = { ...this.#env, TMPDIR: folder, TMP: folder, TEMP: folder };
    return { folder, env, interruption: this.interruption };
  }
}
