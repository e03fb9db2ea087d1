// The page's one plain script. The engine, the styles and main.js travel as one xz stream, since
// gzip alone leaves the page too large. The security policy knows their hashes once unpacked.
import { XzReadableStream } from "xz-decompress";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} base64 */
function bytesOf(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @type {(tag: "style" | "script", bytes: ArrayBuffer) => void} */
function addElement(tag, bytes) {
  const textContent = new TextDecoder().decode(bytes);
  document.head.append(Object.assign(document.createElement(tag), { textContent }));
}

/** @param {unknown} error */
function explain(error) {
  const unsupported = !window.WebAssembly || error instanceof WebAssembly.CompileError;
  const notice = /** @type {HTMLTemplateElement} */ (
    byId(unsupported ? "unsupported" : "startFailed")
  );
  byId("app").append(notice.content);
}

async function unpack() {
  // Taken before anything is added, for saved copies.
  const blankPage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  const packed = /** @type {ReadableStream} */ (
    new Response(bytesOf(byId("packed").textContent)).body
  );
  const all = await new Response(new XzReadableStream(packed)).arrayBuffer();
  addElement("style", all.slice(STYLE_START, SCRIPT_START));
  addElement("script", all.slice(SCRIPT_START));
  main.start(new Uint8Array(all.slice(0, STYLE_START)), blankPage);
}

unpack().catch(explain);
