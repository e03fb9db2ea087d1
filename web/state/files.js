// Opening a file, by choosing or by dropping it.
import { readInput } from "../../src/api/reading.js";
import { setText } from "./edits.js";
import { engine, limits } from "./engine.js";
import { state, updateUi } from "./store.js";

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  try {
    const bytes = new Uint8Array(await file.slice(0, limits.textBytes + 1).arrayBuffer());
    const reading = readInput(engine, bytes, state.puzzle);
    if (bytes.length > limits.textBytes && !reading.ok) {
      updateUi({ notice: { kind: "refused", error: reading.error } });
    } else {
      setText(new TextDecoder(reading.encoding).decode(bytes));
    }
  } catch {
    updateUi({ notice: { kind: "refused", error: null } });
  }
}

/** @param {ClipboardEvent} event Text past the limit would freeze the text area before it is refused. */
export function refuseHugePaste(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  const reading = text.length > limits.textBytes ? readInput(engine, text, state.puzzle) : null;
  if (!reading || reading.ok) return;
  event.preventDefault();
  updateUi({ notice: { kind: "refused", error: reading.error } });
}

export function chooseFile() {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => openFile(input.files?.[0]));
  input.click();
}

export function followDrops() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });
}
