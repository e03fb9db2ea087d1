// Keeps what one run writes, within limits.

/** @import { Run } from "./judge.js" */

export const MOST_OUTPUT_BYTES = 2 ** 20;
// A judge ignores standard error, so there is room for a board printed at every call.
export const MOST_ERROR_BYTES = 2 ** 25;
const KEPT_END_BYTES = 4096;
const STEADY_WRITING_BYTES = 1024;
const QUIET_MS = 500;

/** Keeps the first and the last bytes of a stream. */
class Stream {
  total = 0;
  #start = "";
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #end = new Uint8Array(KEPT_END_BYTES);
  #lastAt = 0;

  /** @param {Uint8Array} bytes Are copied, so the caller may use them again. */
  write(bytes) {
    const room = MOST_OUTPUT_BYTES - this.total;
    if (room > 0) this.#start += this.#decoder.decode(bytes.subarray(0, room), { stream: true });
    const last = bytes.subarray(-KEPT_END_BYTES);
    this.#end.copyWithin(0, last.length).set(last, KEPT_END_BYTES - last.length);
    this.total += bytes.length;
    this.#lastAt = performance.now();
  }

  start = () => this.#start + this.#decoder.decode();
  end = () =>
    new TextDecoder().decode(this.#end.subarray(Math.max(0, KEPT_END_BYTES - this.total)));
  isFlowing = () =>
    this.total > STEADY_WRITING_BYTES && performance.now() - this.#lastAt < QUIET_MS;
}

export class Streams {
  stdout = new Stream();
  stderr = new Stream();

  /**
   * Why the run must be stopped now, if it must.
   * @param {boolean} timeIsUp
   * @returns {Run["stopped"]}
   */
  reasonToStop(timeIsUp) {
    const { stdout, stderr } = this;
    if (stdout.total > MOST_OUTPUT_BYTES) return "endless-output";
    if (stderr.total > MOST_ERROR_BYTES) return "endless-errors";
    if (!timeIsUp) return undefined;
    if (stdout.isFlowing()) return "endless-output";
    return stderr.isFlowing() ? "endless-errors" : "hang";
  }

  /** @returns {Required<Pick<Run, "stdout" | "stderr" | "stderrStart">>} */
  texts() {
    const { stdout, stderr } = this;
    return { stdout: stdout.start(), stderr: stderr.end(), stderrStart: stderr.start() };
  }
}
