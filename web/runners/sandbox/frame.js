// The page's end of the sandbox.

/**
 * Starts a pack's worker in a frame that has no origin. Removing the frame ends the worker.
 * @param {import("../packs/load.js").LoadedPack} pack
 * @param {MessagePort} port The worker's only way out.
 */
export function openFrame(pack, port) {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = FRAME_DOCUMENT;
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(pack, "*", [port]));
  return document.body.appendChild(frame);
}
