// Opening a file, by choosing or by dropping it.
import { readInput } from "../../src/api/reading.js";
import { setText } from "./edits.js";
import { updateUi } from "./store.js";

/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @param {File | undefined} file
 */
async function openFile(store, file) {
  if (!file) return;
  const { core, limits } = store.engine;
  try {
    const bytes = new Uint8Array(await file.slice(0, limits.textBytes + 1).arrayBuffer());
    const reading = readInput(core, bytes, store.state.puzzle);
    if (bytes.length > limits.textBytes && !reading.ok) {
      updateUi(store, { notice: { kind: "refused", error: reading.error } });
    } else {
      setText(store, new TextDecoder(reading.encoding).decode(bytes));
    }
  } catch {
    updateUi(store, { notice: { kind: "refused", error: null } });
  }
}

/**
 * Text past the limit would freeze the text area before it is refused.
 * @type {(store: Store, event: ClipboardEvent) => void}
 */
export function refuseHugePaste(store, event) {
  const { core, limits } = store.engine;
  const text = event.clipboardData?.getData("text") ?? "";
  const reading = text.length > limits.textBytes ? readInput(core, text, store.state.puzzle) : null;
  if (!reading || reading.ok) return;
  event.preventDefault();
  updateUi(store, { notice: { kind: "refused", error: reading.error } });
}

/** @param {Store} store */
export function chooseFile(store) {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => openFile(store, input.files?.[0]));
  input.click();
}

/** @param {Store} store */
export function followDrops(store) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFile(store, event.dataTransfer.files[0]);
  });
}
