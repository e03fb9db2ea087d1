// The examining worker's end of the sandbox: calls the runtime, and gives up on one that is silent.

/** @import { Runtime } from "../contract/types.js" */

/** The runtime failed, or did not answer in time. Either way it is of no further use. */
export class RuntimeLost extends Error {
  /** @param {boolean} silent */
  constructor(silent) {
    super();
    this.silent = silent;
  }
}

export class Remote {
  /** @param {MessagePort} port */
  constructor(port) {
    this.port = port;
  }

  /**
   * The next message. The first says that the runtime has started.
   * @param {number} seconds
   * @returns {Promise<any>}
   */
  next(seconds) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new RuntimeLost(true)), seconds * 1000);
      this.port.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data?.failed) reject(new RuntimeLost(false));
        else resolve(data?.value);
      };
    });
  }

  /**
   * @template {keyof Runtime} Name
   * @param {Name} name
   * @param {Parameters<Required<Runtime>[Name]>[0]} argument
   * @param {number} seconds
   * @returns {Promise<any>} The student's code can forge it.
   */
  call(name, argument, seconds) {
    this.port.postMessage({ name, argument });
    return this.next(seconds);
  }
}
