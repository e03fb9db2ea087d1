// Writes puzzle codes without the engine, so that tests can hand it any puzzle, or a forged code.

import { gzipSync } from "node:zlib";

const digits = (number, width) => number.toString(32).padStart(width, "0");

/** Appends the checksum. A gzip file ends with the CRC-32 of its content, and then its length. */
export function seal(text) {
  const zipped = gzipSync(text);
  return text + digits(zipped.readUInt32LE(zipped.length - 8), 7);
}

export function boardCode(rows) {
  const cells = rows.flat().map((tile) => digits(tile === 0 ? 0 : Math.log2(tile), 1));
  return seal(`t1${digits(rows.length - 1, 1)}${cells.join("")}`);
}

export function gearsCode({ counted, gears, commands }) {
  const width = digits(2 * gears.length - 1, 1).length;
  return seal(
    [
      counted ? "g11" : "g10",
      digits(gears.length, 3),
      digits(commands.length, 3),
      ...gears.map((teeth) => digits(Number.parseInt(teeth, 2), 2)),
      ...commands.map(([gear, turn]) => digits(2 * (gear - 1) + (turn === 1 ? 0 : 1), width)),
    ].join(""),
  );
}
