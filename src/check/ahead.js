// Runs tests side by side, ahead of their turn. The examiner still takes them one by one, in order,
// so what it finds does not depend on how many ran at once, or on which ended first.

/** @import { Host, Trial } from "./examiner.js" */

/** @typedef {(trial: Trial | undefined) => boolean} IsEnough Whether no later test is needed. */

export class Ahead {
  /** @type {Map<string, Trial | undefined>} By test code, until it is taken. */
  ready = new Map();
  /** The first run is alone: it may build the program, and many programs fail every test. */
  #jobs = 1;
  #hasRun = false;
  #hasFailed = false;
  #host;
  #attempt;

  /**
   * @param {Host} host
   * @param {(code: string) => Promise<Trial | undefined>} attempt Runs and judges one test.
   */
  constructor(host, attempt) {
    this.#host = host;
    this.#attempt = attempt;
  }

  /**
   * Whether other runs cannot be to blame for how this one went. They take time and memory, and may
   * write to the same files. The failure that gives the verdict is never trusted.
   * @param {Trial | undefined} trial
   */
  #isTrusted(trial) {
    if (!trial?.fault) return true;
    const { stopped, status } = trial.run;
    return this.#hasFailed && this.#host.isolated === true && !stopped && status === 0;
  }

  /**
   * Starts these tests in order, until one is enough or is not trusted. Those that have started are
   * left to end, since a run that is killed may leave a lock or half a file for the next.
   * @param {string[]} codes
   * @param {IsEnough} isEnough
   */
  async prepare(codes, isEnough) {
    if (this.#jobs === 1 || this.ready.has(codes[0])) return;
    const waiting = new Set(codes.filter((code) => !this.ready.has(code)));
    const work = async () => {
      for (const code of waiting) {
        waiting.delete(code);
        const trial = await this.#attempt(code);
        if (this.#isTrusted(trial)) this.ready.set(code, trial);
        else this.#jobs = 1;
        if (this.#jobs === 1 || isEnough(trial)) waiting.clear();
      }
    };
    await Promise.all(Array.from({ length: this.#jobs }, work));
  }

  /**
   * Gives the trial that is ready, or else runs the test alone.
   * @param {string} code
   */
  async take(code) {
    if (this.ready.has(code)) {
      const trial = this.ready.get(code);
      this.ready.delete(code);
      return trial;
    }
    const trial = await this.#attempt(code);
    if (trial?.fault) this.#hasFailed = true;
    // More failures like this one will follow, and each that is not trusted would be run twice.
    if (trial?.fault || !this.#hasRun) {
      this.#jobs = this.#isTrusted(trial) ? (this.#host.jobs ?? 1) : 1;
    }
    this.#hasRun = true;
    return trial;
  }
}
