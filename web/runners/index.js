// The page's door to running a program. It keeps the examining worker and the sandbox alive
// between runs, since a runtime takes seconds to start.
import { loadPack } from "./packs/load.js";
import { openFrame } from "./sandbox/frame.js";

export { packOf } from "./packs/load.js";

/** @import { Order, PackName, Reply, Status, Trouble } from "./types.js" */

/** @typedef {ReturnType<typeof newRunner>} Runner */
/** @typedef {{ status?: Status, reply?: Reply, wants?: PackName }} Message From the worker. */

/** @param {BufferSource} wasm The engine. Nothing is loaded or started before the first order. */
export function newRunner(wasm) {
  /** @type {Map<string, Blob>} */
  const parts = new Map();
  /** @type {Worker | undefined} */
  let worker;
  /** @type {HTMLIFrameElement | undefined} */
  let frame;
  /** @type {((id: Trouble["id"]) => void) | undefined} Ends the order that is under way. */
  let giveUp;

  function startWorker() {
    const address = URL.createObjectURL(new Blob([EXAMINER_SOURCE], { type: "text/javascript" }));
    const started = new Worker(address);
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
        worker?.terminate();
        frame?.remove();
        worker = frame = undefined;
        finish({ kind: "trouble", id });
      }
      /** @type {(name: PackName, port: MessagePort) => Promise<void>} */
      async function openSandbox(name, port) {
        frame?.remove();
        /** @type {(done: number, total: number) => void} */
        const report = (done, total) => onStatus({ stage: "loading", done, total });
        frame = openFrame(await loadPack(name, parts, report, ending.signal), port);
        onStatus({ stage: "starting" });
        worker?.postMessage({ opened: true });
      }
      /** @param {MessageEvent<Message>} message */
      function hear({ data: { status, reply, wants }, ports: [port] }) {
        if (status) onStatus(status);
        else if (wants) openSandbox(wants, port).catch(() => fail("no-pack"));
        else if (reply?.kind === "trouble" && reply.id === "runtime") fail(reply.id);
        else if (reply) finish(reply);
      }

      giveUp = fail;
      try {
        worker ??= startWorker();
        worker.addEventListener("message", hear, ending);
        worker.addEventListener("error", () => fail("runtime"), ending);
        worker.postMessage({ order });
      } catch {
        fail("runtime");
      }
    });

  return { ask, stop: () => giveUp?.("stopped") };
}
