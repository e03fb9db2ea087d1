// Turns the digits of pack.js back into its parts, each when it is asked for.

/**
 * A part costs the unpacking of those before it.
 * @template {string} Name
 * @param {WebAssembly.Module} unpacker
 * @param {string} digits
 * @param {Record<Name, number>} lengths
 * @param {boolean} isCode
 */
export function packedParts(unpacker, digits, lengths, isCode) {
  const { memory, input, unpack } = /** @type {Packer} */ (
    new WebAssembly.Instance(unpacker).exports
  );
  new TextEncoder().encodeInto(digits, new Uint8Array(memory.buffer, input()));
  const parts = /** @type {Record<Name, PackedPart>} */ ({});
  let end = 0;
  for (const name in lengths) {
    const start = end;
    end += lengths[name];
    parts[name] = (most = Infinity) => {
      const length = Math.min(most, lengths[name]);
      return new Uint8Array(memory.buffer, unpack(start + length, isCode) + start, length);
    };
  }
  return parts;
}
