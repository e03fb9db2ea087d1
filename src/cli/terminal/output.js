// Answers go to standard output, and all else to standard error.

export const EXIT = { done: 0, failed: 1, refused: 2, unproven: 3 };

/** Ends the command with a message for the user. */
export class Failure extends Error {}
export class UsageFailure extends Failure {}

const PROGRESS_INTERVAL_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

/** @param {unknown} error */
export const errorCode = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/**
 * Prints a line, and ends quietly if the reader has left, as `head` does. Wait for it, or a long
 * search may hold the line back. Only Node's stream can write Korean to a Windows console.
 * @param {string} line
 */
export async function print(line) {
  clearStatus();
  const error = await new Promise((resolve) => {
    // A failure is reported twice, and an event that nobody hears would end the process.
    if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => {});
    process.stdout.write(`${line}\n`, resolve);
  });
  if (error && errorCode(error) === "EPIPE") process.exit(EXIT.done);
  if (error) throw error;
}

/**
 * Messages quote the user's text, so characters that would steer a terminal are spelled out.
 * @param {string} line
 */
export function printable(line) {
  /** @param {string} control */
  const spell = (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, spell);
}

let statusShown = false;

/** @param {string} status A line that only a terminal gets, until the next replaces it. */
export function showStatus(status) {
  if (!process.stderr.isTTY) return;
  statusShown = true;
  process.stderr.write(CLEAR_LINE + status);
}

export function clearStatus() {
  if (statusShown) process.stderr.write(CLEAR_LINE);
  statusShown = false;
}

/** @param {string} message */
export function say(message) {
  clearStatus();
  console.error(printable(message));
}

/**
 * Runs long work with a status line, which is wiped afterwards.
 * @template Result
 * @param {(show: (status: () => string) => void) => Result} work
 */
export function withProgress(work) {
  let due = performance.now() + PROGRESS_INTERVAL_MS;
  try {
    return work((status) => {
      if (performance.now() < due) return;
      due = performance.now() + PROGRESS_INTERVAL_MS;
      showStatus(status());
    });
  } finally {
    clearStatus();
  }
}
