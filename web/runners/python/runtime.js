// Python as a Runtime. harness.py runs the program; this gives it its files, streams and clock.
import { PYTHON_SYNTAX, pythonCopy } from "../../../src/check/sources/python.js";
import { INPUT_FILE } from "../../../src/check/sources/redirect.js";
import { openSource } from "../../../src/check/sources/syntax.js";
import { MOST_OUTPUT_BYTES, Streams } from "../../../src/check/streams.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Run } from "../../../src/check/judge.js" */
/** @import { Launch } from "../../../src/check/sources/files.js" */
/** @import { Warning } from "../../../src/check/sources/syntax.js" */
/** @import { Runtime } from "../contract/types.js" */

const SIGINT = 2;
const LOOK_EVERY_MS = 3;
// A traced run stops itself when it has recorded enough, unless it loops where nothing is watched.
const TRACING_SECONDS = 2;

/** @type {(pyodide: PyodideAPI, path: string) => number} */
const sizeOf = ({ FS }, path) => (FS.analyzePath(path).exists ? FS.stat(path).size : 0);

/**
 * Python reads its interrupt buffer every few steps. This one interrupts it, again and again, once
 * there is a reason to stop.
 * @param {() => Run["stopped"]} reasonToStop
 */
function newAlarm(reasonToStop) {
  let nextLook = 0;
  return {
    /** @type {Run["stopped"]} */
    stopped: undefined,
    get 0() {
      const now = Date.now();
      if (now < nextLook) return 0;
      nextLook = now + LOOK_EVERY_MS;
      this.stopped ??= reasonToStop();
      return this.stopped ? SIGINT : 0;
    },
    set 0(_cleared) {},
  };
}

/**
 * The run of a program that killed Python, as recursion through a cache does by overflowing the
 * browser's own stack. Pyodide then prints the program's calls, the newest first.
 * @type {(texts: ReturnType<Streams["texts"]>, error: unknown) => Awaited<ReturnType<Runtime["run"]>>}
 */
function lastWords(texts, error) {
  const [stdout, calls = ""] = texts.stdout.split("Stack (most recent call first):");
  const line = Number(calls.match(/"source\.py", line (\d+)/)?.[1]) || undefined;
  /** @type {Run["site"]} */
  const site = {
    line,
    kind: /call stack|recursion/i.test(String(error)) ? "recursion" : undefined,
  };
  return { ...texts, stdout, status: 1, signal: null, readInput: true, site, spent: true };
}

/**
 * Calls a function of the harness that runs the program once.
 * @param {PyodideAPI} pyodide
 * @param {Launch} launch
 * @param {(input: string) => string} execute Gives JSON, which is added to the run.
 * @returns {Awaited<ReturnType<Runtime["run"]>>}
 */
function supervise(pyodide, { input, inFile, outputs, seconds }, execute) {
  const { FS } = pyodide;
  for (const file of FS.readdir(".")) if (FS.isFile(FS.lstat(file).mode)) FS.unlink(file);
  if (inFile) FS.writeFile(INPUT_FILE, input);
  const streams = new Streams();
  /** @param {Streams["stdout"]} stream */
  const writerTo = (stream) => ({
    write(/** @type {Uint8Array} */ bytes) {
      stream.write(bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writerTo(streams.stdout));
  pyodide.setStderr(writerTo(streams.stderr));
  const deadline = performance.now() + seconds * 1000;
  /** @type {(timeIsUp: boolean) => Run["stopped"]} */
  const reasonToStop = (timeIsUp) =>
    outputs.some((file) => sizeOf(pyodide, file) > MOST_OUTPUT_BYTES)
      ? "endless-output"
      : streams.reasonToStop(timeIsUp);
  const alarm = newAlarm(() => reasonToStop(performance.now() > deadline));
  pyodide.setInterruptBuffer(/** @type {any} */ (alarm));

  let ending;
  try {
    ending = JSON.parse(execute(input));
  } catch (error) {
    return { ...lastWords(streams.texts(), error), stopped: alarm.stopped };
  }
  pyodide.setInterruptBuffer(/** @type {any} */ (undefined));
  const stopped = alarm.stopped ?? reasonToStop(false);
  const outputFile = outputs.find((file) => sizeOf(pyodide, file) > 0);
  if (streams.stdout.total > 0 || !outputFile) return { ...streams.texts(), ...ending, stopped };
  streams.stdout.write(FS.readFile(outputFile));
  return { ...streams.texts(), ...ending, stopped, outputFile };
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Record<string, string>} modules The text of each .py file of this folder, by its name.
 * @returns {Runtime}
 */
export function pythonRuntime(pyodide, modules) {
  // In a package, so that no name of ours hides a module that a student imports.
  const folder = `${pyodide.runPython("import site; site.getsitepackages()[0]")}/runner`;
  pyodide.FS.mkdirTree(folder);
  for (const [name, text] of Object.entries(modules)) {
    pyodide.FS.writeFile(`${folder}/${name}.py`, text);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  const harness = pyodide.pyimport("runner.harness");

  return {
    async build({ source: text }) {
      const { source, files } = openSource(text, PYTHON_SYNTAX);
      /** @type {Warning[]} */
      const warnings = [];
      const refusal = harness.build(pythonCopy(source, (warning) => warnings.push(warning)));
      return { files, warnings, refusal: refusal && JSON.parse(refusal) };
    },
    run: async (launch) => supervise(pyodide, launch, harness.run),
    async trace({ watch, ...launch }) {
      const tracer = pyodide.pyimport("runner.trace");
      const seconds = Math.min(launch.seconds, TRACING_SECONDS);
      /** @type {{ records?: string, spent?: boolean, status: unknown }} */
      const { records, spent } = supervise(pyodide, { ...launch, seconds }, (input) =>
        tracer.run(input, JSON.stringify(watch)),
      );
      return { records, spent };
    },
  };
}
