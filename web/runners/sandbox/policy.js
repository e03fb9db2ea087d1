// The document of the sandboxed frame. Its only job is to start a pack's worker, which inherits the
// frame's empty origin and its policy.

/** It keeps the port until the worker has loaded, to say so if that fails. */
export const FRAME_SCRIPT = `onmessage = ({ data: { script, data }, ports }) => {
  const worker = new Worker(URL.createObjectURL(script));
  worker.onerror = () => ports[0].postMessage({ failed: true });
  worker.onmessage = () => {
    worker.onmessage = worker.onerror = null;
    worker.postMessage(data, ports);
  };
};`.replace(/\n */g, "");

/** @param {string} hash Of `FRAME_SCRIPT`. The page's own policy must allow it too. */
export const frameDocument = (hash) =>
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; ` +
  `script-src ${hash} 'wasm-unsafe-eval'; worker-src blob:"><script>${FRAME_SCRIPT}</script>`;
