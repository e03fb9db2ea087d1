// The page's one plain script. The engine, the styles and main.js travel packed, since gzip alone
// leaves the page too large. The security policy knows their hashes once unpacked.
import { addStage } from "./packing/stages.js";
import { packedParts } from "./packing/unpack.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {unknown} error */
function explain(error) {
  const unsupported = !window.WebAssembly || error instanceof WebAssembly.CompileError;
  const notice = /** @type {HTMLTemplateElement} */ (
    byId(unsupported ? "unsupported" : "startFailed")
  );
  byId("app").append(notice.content);
}

function boot() {
  // Taken before anything is added, for saved copies.
  const blankPage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  const unpacker = new WebAssembly.Module(new Uint8Array(UNPACKER));
  const [code, text] = byId("packed").textContent.split("\n");
  const parts = {
    ...packedParts(unpacker, code, CODE_LENGTHS, true),
    ...packedParts(unpacker, text, TEXT_LENGTHS, false),
  };
  const load = (/** @type {number} */ index) => addStage(parts, index);
  load(0)(load).start(parts, blankPage);
}

// Chromium's first layout takes half as long again if it happens while the page is being parsed.
setTimeout(() => {
  try {
    boot();
  } catch (error) {
    explain(error);
  }
});
