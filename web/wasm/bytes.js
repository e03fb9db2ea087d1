// Reads and writes the numbers and sections of a WebAssembly binary.

export class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** A LEB128 number. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  signed() {
    const start = this.at;
    const value = this.number();
    return this.bytes[this.at - 1] & 64 ? value - 128 ** (this.at - start) : value;
  }

  /** @param {number} count Of bytes, the lowest first. */
  fixed(count) {
    return this.take(count).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  /** @param {number} count */
  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  name() {
    return new TextDecoder().decode(this.take(this.number()));
  }

  /** @type {<Item>(read: () => Item) => Item[]} */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }
}

/** @type {(value: number) => number[]} In a LEB128 form that reads alike as signed and unsigned. */
export const encoded = (value) =>
  value < 64 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)];

export const SECTION = { custom: 0, type: 1, import: 2, function: 3, memory: 5, code: 10 };
const PREAMBLE_BYTES = 8;

/** @typedef {{ id: number, name?: string, content: Uint8Array }} Section */

/** @type {(binary: Uint8Array) => Section[]} */
export function sectionsOf(binary) {
  const reader = new Reader(binary.subarray(PREAMBLE_BYTES));
  const sections = [];
  while (!reader.done) {
    const id = reader.byte();
    const section = new Reader(reader.take(reader.number()));
    const name = id === SECTION.custom ? section.name() : undefined;
    sections.push({ id, name, content: section.bytes.subarray(section.at) });
  }
  return sections;
}

/** @param {ArrayLike<number>[]} parts */
export function joined(parts) {
  const all = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const part of parts) {
    all.set(part, end);
    end += part.length;
  }
  return all;
}

/** @type {(like: Uint8Array, sections: Section[]) => Uint8Array<ArrayBuffer>} Without custom sections. */
export const binaryOf = (like, sections) =>
  joined([
    like.subarray(0, PREAMBLE_BYTES),
    ...sections
      .filter(({ id }) => id !== SECTION.custom)
      .flatMap(({ id, content }) => [[id, ...encoded(content.length)], content]),
  ]);
