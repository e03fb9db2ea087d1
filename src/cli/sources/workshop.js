// The temporary folder in which one source is built and run.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import which from "which";
import { runProgram } from "../processes/run.js";
import { Failure } from "../terminal/output.js";
import { words } from "../words/index.js";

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
  folder = mkdtempSync(join(tmpdir(), "tiles-and-gears-"));
  /** The tools' own temporary files go into the folder too. */
  env = { TMPDIR: this.folder, TMP: this.folder, TEMP: this.folder };

  /** @param {AbortSignal} interruption */
  constructor(interruption) {
    this.interruption = interruption;
    process.on("exit", this.remove);
  }

  remove = () => {
    process.off("exit", this.remove);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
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
    Object.assign(this.env, variables);
  }

  /**
   * @param {string[]} command
   * @param {number} seconds
   * @param {string} input
   * @param {string[]} [outputs] The files in which it may put its answer.
   */
  run(command, seconds, input, outputs = []) {
    const { folder, env, interruption } = this;
    const program = {
      command,
      seconds,
      interruption,
      folder,
      env,
      outputs: outputs.map(this.path),
    };
    return runProgram(program, input);
  }

  /**
   * Runs a compiler or the like. `errors` is there if it failed.
   * @param {string[]} command
   */
  async tool(command) {
    const { stopped, status, stdout, stderrStart } = await this.run(command, BUILD_SECONDS, "");
    if (stopped === "hang") throw new Failure(words.sources.slowTool(command[0], BUILD_SECONDS));
    return { stdout, errors: status === 0 ? undefined : stderrStart + stdout };
  }
}
