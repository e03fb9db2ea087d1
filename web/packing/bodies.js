// Takes the bodies of a WebAssembly module's functions out, and puts others in.
import { binaryOf, encoded, joined, Reader, SECTION, sectionsOf } from "../wasm/bytes.js";

/** @param {Uint8Array} code As in a module's code section: a count, and each body after its size. */
export function readBodies(code) {
  const reader = new Reader(code);
  return reader.list(() => reader.take(reader.number()));
}

/** @param {ArrayLike<number>[]} bodies */
export const writeBodies = (bodies) =>
  joined([encoded(bodies.length), ...bodies.flatMap((body) => [encoded(body.length), body])]);

/**
 * @param {Uint8Array} wasm
 * @param {(body: Uint8Array, index: number) => ArrayLike<number>} change
 */
export const withBodies = (wasm, change) =>
  binaryOf(
    wasm,
    sectionsOf(wasm).map(({ id, content }) => ({
      id,
      content: id === SECTION.code ? writeBodies(readBodies(content).map(change)) : content,
    })),
  );
