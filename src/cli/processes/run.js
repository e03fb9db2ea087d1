// Runs the student's program once, and leaves no process behind.

import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";
import { Streams } from "../../check/streams.js";
import { errorCode, Failure } from "../terminal/output.js";
import { words } from "../words/index.js";
import { isOverlong, takeOutputFile } from "./outputs.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Run } from "../../check/judge.js" */

/**
 * @typedef {object} Program
 * @property {string[]} command
 * @property {number} seconds The time for one run.
 * @property {AbortSignal} interruption
 * @property {string} [folder] Where it runs, if not here.
 * @property {Record<string, string>} [env] Added to our own.
 * @property {string[]} [outputs] Files that stand for its output, if it prints nothing.
 */

const WINDOWS = process.platform === "win32";
const FILE_WATCH_MS = 50;
const DRAIN_MS = 500;

/**
 * @param {Program} program
 * @param {string} input
 * @returns {Promise<Run & { stderrStart: string, outputFile?: string }>}
 */
export async function runProgram(program, input) {
  program.interruption.throwIfAborted();
  const file = inputFile(input);
  try {
    const run = await supervise(program, file);
    program.interruption.throwIfAborted();
    const written = takeOutputFile(program.outputs ?? []);
    return { ...run, ...(run.stdout === "" && written), readInput: wasRead(file, input) };
  } finally {
    fs.closeSync(file);
  }
}

/**
 * A file, as on a judge: programs that open /dev/stdin cannot open Node's pipes.
 * @param {string} input
 */
function inputFile(input) {
  const path = join(tmpdir(), `tiles-and-gears-${randomUUID()}`);
  const file = fs.openSync(path, "wx+", 0o600);
  fs.unlinkSync(path);
  fs.writeSync(file, input, 0);
  fs.futimesSync(file, 0, new Date());
  return file;
}

/**
 * Reading moves the position that we share with the program, or at least the access time.
 * @param {number} file
 * @param {string} input
 */
const wasRead = (file, input) =>
  fs.fstatSync(file).atimeMs > 0 || fs.readSync(file, Buffer.alloc(input.length)) < input.length;

/**
 * @param {Program} program
 * @param {number} stdin
 */
async function supervise(program, stdin) {
  const { command, seconds, interruption, outputs = [] } = program;
  const child = start(program, stdin);
  /** @type {Error | undefined} */
  let startError;
  child.on("error", (error) => {
    startError = error;
  });
  const end = () => endWithDescendants(child);
  /** @type {Run["stopped"]} */
  let stopped;
  /** @param {Run["stopped"]} why */
  const stop = (why) => {
    stopped ??= why;
    end();
  };
  const streams = new Streams();
  for (const name of /** @type {const} */ (["stdout", "stderr"])) {
    child[name]?.on("data", (bytes) => {
      streams[name].write(bytes);
      const why = streams.reasonToStop(false);
      if (why) stop(why);
    });
  }
  let timer = setTimeout(() => stop(streams.reasonToStop(true)), seconds * 1000);
  const watch = setInterval(
    () => outputs.some(isOverlong) && stop("endless-output"),
    FILE_WATCH_MS,
  );
  interruption.addEventListener("abort", end);
  // First, so that the program is gone before its folder is removed.
  process.prependListener("exit", end);
  child.on("exit", () => {
    end();
    clearTimeout(timer);
    // A descendant that left the process group may hold the pipes open for ever.
    timer = setTimeout(() => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    }, DRAIN_MS);
  });

  await new Promise((resolve) => child.on("close", resolve));
  clearTimeout(timer);
  clearInterval(watch);
  interruption.removeEventListener("abort", end);
  process.off("exit", end);
  if (startError) throw cannotStart(command[0], startError);
  const { exitCode: status, signalCode: signal } = child;
  return { ...streams.texts(), status, signal, stopped };
}

/**
 * @param {Program} program
 * @param {number} stdin
 */
function start({ command: [name, ...args], folder, env }, stdin) {
  const place = { cwd: folder, env: { ...process.env, ...env } };
  try {
    // Detached, it leads a process group, which can be ended as a whole.
    return spawn(name, args, { ...place, stdio: [stdin, "pipe", "pipe"], detached: !WINDOWS });
  } catch (error) {
    throw cannotStart(name, error);
  }
}

/** @type {(name: string, error: unknown) => Failure} */
function cannotStart(name, error) {
  const code = errorCode(error);
  if (code === "ENOENT") return new Failure(words.check.notFound(name));
  if (code === "EACCES") return new Failure(words.check.notExecutable(name));
  return new Failure(words.check.cannotStart(name, words.reason(code)));
}

/** @param {ChildProcess} child */
function endWithDescendants({ pid, exitCode }) {
  if (pid === undefined) return;
  if (WINDOWS) {
    // Once the program has gone, its id may belong to another.
    if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch (error) {
    // Nothing is left of the group; macOS says EPERM when only zombies are.
    if (errorCode(error) !== "ESRCH" && errorCode(error) !== "EPERM") throw error;
  }
}
