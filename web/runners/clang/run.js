// Runs a program once, in a new instance with a folder of its own.
import {
  ConsoleStdout,
  wasi as constants,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { INPUT_FILE } from "../../../src/check/sources/redirect.js";
import { MOST_OUTPUT_BYTES, Streams } from "../../../src/check/streams.js";
import { Watch } from "./watch.js";

/** @import { Launch, Launched } from "../../../src/check/sources/files.js" */

/** @typedef {Launched & { timedOut?: boolean }} Outcome */

/** A file that notes whether it was read, however it was opened. */
class Input extends File {
  wasRead = false;

  open() {
    const file = new OpenFile(this);
    const read = file.fd_read.bind(file);
    file.fd_read = (size) => {
      this.wasRead = true;
      return read(size);
    };
    return file;
  }

  path_open = () => ({ ret: 0, fd_obj: this.open() });
}

/** A file whose contents go to a function. The shim's own copies itself at every write. */
class Output extends File {
  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    super([]);
    this.open = () => new ConsoleStdout(write);
    this.path_open = () => /** @type {any} */ ({ ret: 0, fd_obj: this.open() });
  }
}

/** @type {(module: WebAssembly.Module, launch: Launch) => Promise<Outcome>} */
export async function run(module, { input, inFile, outputs, seconds }) {
  const streams = new Streams();
  const written = outputs.map((name) => ({ name, stream: new Streams().stdout }));
  const bytes = new TextEncoder().encode(input);
  const stdin = new Input(bytes);
  /** @param {Streams["stdout"]} stream */
  const outputTo = (stream) => new Output((bytes) => void (watch.stopped || stream.write(bytes)));
  const [stdout, stderr] = [streams.stdout, streams.stderr].map(outputTo);
  const folder = {
    dev: new Directory(new Map(Object.entries({ stdin, stdout, stderr }))),
    ...(inFile && { [INPUT_FILE]: new File(bytes) }),
    ...Object.fromEntries(written.map(({ name, stream }) => [name, outputTo(stream)])),
  };
  const descriptors = [
    ...[stdin, stdout, stderr].map((file) => file.open()),
    new PreopenDirectory("/", new Map(Object.entries(folder))),
  ];
  const wasi = new WASI(["program"], [], descriptors, { debug: false });

  const deadline = performance.now() + seconds * 1000;
  /** @type {(timeIsUp: boolean) => Outcome["stopped"]} */
  const reasonToStop = (timeIsUp) =>
    written.some(({ stream }) => stream.total > MOST_OUTPUT_BYTES)
      ? "endless-output"
      : streams.reasonToStop(timeIsUp);
  const watch = new Watch(() => reasonToStop(performance.now() > deadline));
  // Nothing could stop a program while it slept, so a sleep ends at once.
  const system = { ...wasi.wasiImport, poll_oneoff: () => constants.ERRNO_NOTSUP };
  const imports = { wasi_snapshot_preview1: system, host: watch.imports };
  const instance = /** @type {any} */ (await WebAssembly.instantiate(module, imports));
  watch.memory = instance.exports.memory;

  let status = null;
  let site;
  try {
    status = wasi.start(instance) & 255;
  } catch (error) {
    try {
      instance.exports.flushErrors();
    } catch {
      // The crash has used up the stack, or spoilt the stream.
    }
    site = watch.siteOf(error, streams.stderr.end().trimEnd().split("\n").at(-1) ?? "");
  }
  const stopped = watch.stopped ?? reasonToStop(false);
  const file = streams.stdout.total ? undefined : written.find(({ stream }) => stream.total);
  return {
    ...streams.texts(),
    ...(file && { stdout: file.stream.start(), outputFile: file.name }),
    status,
    signal: null,
    stopped,
    timedOut: stopped !== undefined && reasonToStop(false) === undefined,
    readInput: stdin.wasRead,
    site,
    caught: watch.caught,
  };
}
