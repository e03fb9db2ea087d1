// The page's door to running a program. It keeps the examining worker and the sandbox alive
// between runs, since a runtime takes seconds to start.
import { loadPack, packOf } from "./packs/load.js";
import { openFrame } from "./sandbox/frame.js";

export { packOf };

/** @import { LoadedPack } from "./packs/load.js" */
/** @import { Order, Reply, Status, Trouble } from "./contract/types.js" */

/** @typedef {{ status?: Status, reply?: Reply }} Message From the worker. With neither, it is
 * done with its sandbox, and sends a port if it wants another. */

/** @param {() => BufferSource} wasm The engine. Nothing is loaded or started before the first order. */
export function newRunner(wasm) {
  /** @type {Map<string, Blob>} */
  const parts = new Map();
  /** @type {Worker | undefined} */
  let worker;
  /** @type {HTMLIFrameElement | undefined} */
  let frame;
  /** @type {((id: Trouble["id"]) => void) | undefined} Ends the order that is under way. */
  let giveUp;

  /** @param {Blob} script */
  function startWorker(script) {
    const started = new Worker(URL.createObjectURL(script));
    started.postMessage(wasm());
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
        worker?.terminate();
        worker = undefined;
        frame?.remove();
        frame = undefined;
        finish({ kind: "trouble", id });
      }
      /** @param {[LoadedPack, LoadedPack | undefined]} packs */
      function begin([examiner, runtime]) {
        ending.signal.throwIfAborted();
        worker ??= startWorker(examiner.script);
        /** @param {MessageEvent<Message>} message */
        function hear({ data: { status, reply }, ports: [port] }) {
          if (status) onStatus(status);
          else if (reply?.kind === "trouble" && reply.id === "runtime") fail(reply.id);
          else if (reply) finish(reply);
          else {
            frame?.remove();
            if (!runtime || !port) return;
            frame = openFrame(runtime, port);
            onStatus({ stage: "starting" });
            worker?.postMessage({ opened: true });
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
      Promise.all([
        loadPack("examiner", parts, ending.signal),
        name && loadPack(name, parts, ending.signal, report),
      ])
        .then(begin, () => fail("no-pack"))
        .catch(() => fail("runtime"));
    });

  return { ask, stop: () => giveUp?.("stopped") };
}
