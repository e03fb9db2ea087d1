// Unpacks the other stages in the browser's idle moments, so that their first use does not have to.
import { readInput } from "../../src/api/reading.js";
import { addElement, STAGES } from "./stages.js";

const SLICE_BYTES = 32_000; // under half a frame

/** Safari has no idle callbacks. */
const idleMoment = () =>
  new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));

/** @param {PackedPart} part */
async function unpackInSlices(part) {
  let bytes = 0;
  do {
    await idleMoment();
    bytes += SLICE_BYTES;
  } while (part(bytes).length === bytes);
  await idleMoment();
}

/**
 * It starts after the frame that shows the first answer, so never in a hidden tab.
 * @type {(parts: PackedParts, store: import("../state/store.js").Store) => Promise<void>}
 */
export async function unpackAhead(parts, { engine, jobs }) {
  do await new Promise(requestAnimationFrame);
  while (jobs.inWorker);
  await unpackInSlices(parts.laterCode);
  // This moves the page to the whole engine, and has the reader compiled before the first edit.
  readInput(engine.core, "2 2\n2 2", null);
  for (const stage of STAGES) {
    for (const id of /** @type {const} */ ([`${stage}Style`, `${stage}Script`])) {
      await unpackInSlices(parts[id]);
      addElement(parts, id);
    }
  }
}
