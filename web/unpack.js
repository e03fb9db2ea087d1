// The page's one plain script. The engine, the styles and main.js travel as one xz stream, since
// gzip alone leaves the page too large. The security policy knows their hashes once unpacked.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} base64 */
function streamOf(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return /** @type {ReadableStream} */ (new Response(bytes).body);
}

/** @param {ReadableStream} stream */
const readAll = (stream) => new Response(stream).arrayBuffer();

/** Its own wasm comes deflated. build.js has made the library look for it in `xzWasm`. */
async function loadDecoder() {
  const wasm = await readAll(streamOf(XZ_WASM).pipeThrough(new DecompressionStream("deflate")));
  Object.assign(window, { xzWasm: btoa(String.fromCharCode(...new Uint8Array(wasm))) });
  // The library is CommonJS, and an import would have the bundler add code to adapt it.
  return require("xz-decompress");
}

/** @type {(tag: "style" | "script", bytes: ArrayBuffer) => void} */
function addElement(tag, bytes) {
  const textContent = new TextDecoder().decode(bytes);
  document.head.append(Object.assign(document.createElement(tag), { textContent }));
}

/** @param {unknown} error */
function explain(error) {
  const unsupported =
    !window.WebAssembly || !window.DecompressionStream || error instanceof WebAssembly.CompileError;
  const notice = /** @type {HTMLTemplateElement} */ (
    byId(unsupported ? "unsupported" : "startFailed")
  );
  byId("app").append(notice.content);
}

async function unpack() {
  // Taken before anything is added, for saved copies.
  const blankPage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  const { XzReadableStream } = await loadDecoder();
  const all = await readAll(new XzReadableStream(streamOf(byId("packed").textContent)));
  addElement("style", all.slice(STYLE_START, SCRIPT_START));
  addElement("script", all.slice(SCRIPT_START));
  main.start(new Uint8Array(all.slice(0, STYLE_START)), blankPage);
}

unpack().catch(explain);
