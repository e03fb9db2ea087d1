// The page's door to running a program. It keeps the examining workers and the sandbox alive
// between runs, since a runtime takes seconds to start.
import { loadPack, packOf } from "./packs/load.js";
import { openFrame } from "./sandbox/frame.js";

export { packOf };

/** @import { LoadedPack } from "./packs/load.js" */
/** @import { Order, Reply, Status, Trouble } from "./contract/types.js" */

/** @typedef {ReturnType<typeof newRunner>} Runner */
/** @typedef {{ status?: Status, reply?: Reply }} Message From a worker. With neither, it is
 * done with its sandbox, and sends a port if it wants another. */

/** @param {BufferSource} wasm The engine. Nothing is loaded or started before the first order. */
export function newRunner(wasm) {
  /** @type {Map<string, Blob>} */
  const parts = new Map();
  /** @type {Map<boolean, Worker>} By whether its script came from a pack. */
  const workers = new Map();
  /** @type {HTMLIFrameElement | undefined} */
  let frame;
  /** @type {((id: Trouble["id"]) => void) | undefined} Ends the order that is under way. */
  let giveUp;

  /** @param {Blob} script */
  function startWorker(script) {
    const started = new Worker(URL.createObjectURL(script));
    started.postMessage(wasm);
    return started;
  }

  /** @type {(order: Order, onStatus: (status: Status) => void) => Promise<Reply>} */
  const ask = (order, onStatus) =>
    new Promise((resolve) => {
      giveUp?.("stopped");
      const ending = new AbortController();
      /** @param {Reply} reply */
      function finish(reply) {
        ending.abort();
        giveUp = undefined;
        resolve(reply);
      }
      /** @param {Trouble["id"]} id */
      function fail(id) {
        if (ending.signal.aborted) return;
        for (const worker of workers.values()) worker.terminate();
        workers.clear();
        frame?.remove();
        frame = undefined;
        finish({ kind: "trouble", id });
      }
      /** @param {LoadedPack} [pack] */
      function begin(pack) {
        ending.signal.throwIfAborted();
        const worker =
          workers.get(Boolean(pack)) ??
          startWorker(pack?.examiner ?? new Blob([JAVA_EXAMINER], { type: "text/javascript" }));
        workers.set(Boolean(pack), worker);
        /** @param {MessageEvent<Message>} message */
        function hear({ data: { status, reply }, ports: [port] }) {
          if (status) onStatus(status);
          else if (reply?.kind === "trouble" && reply.id === "runtime") fail(reply.id);
          else if (reply) finish(reply);
          else {
            frame?.remove();
            if (!pack || !port) return;
            frame = openFrame(pack, port);
            onStatus({ stage: "starting" });
            worker.postMessage({ opened: true });
          }
        }
        worker.addEventListener("message", hear, ending);
        worker.addEventListener("error", () => fail("runtime"), ending);
        worker.postMessage({ order });
      }

      giveUp = fail;
      const name = packOf(order.language)?.name;
      /** @type {(done: number, total: number) => void} */
      const report = (done, total) => onStatus({ stage: "loading", done, total });
      Promise.resolve(name && loadPack(name, parts, report, ending.signal))
        .then(begin, () => fail("no-pack"))
        .catch(() => fail("runtime"));
    });

  return { ask, stop: () => giveUp?.("stopped") };
}
