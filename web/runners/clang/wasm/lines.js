// Reads a DWARF 4 line table: which line of the student's source each instruction comes from.
import { Reader } from "../../../wasm/bytes.js";

/** @typedef {{ address: number, line: number }} Row It holds until the next. Line 0 is no line. */

const [EXTENDED, COPY, ADVANCE_ADDRESS, ADVANCE_LINE, SET_FILE] = [0, 1, 2, 3, 4];
const [ADD_CONSTANT, ADD_FIXED] = [8, 9];
const [END_SEQUENCE, SET_ADDRESS] = [1, 2];

/** @param {Reader} reader */
function namesIn(reader, numbersAfterEach = 0) {
  const names = [];
  while (reader.bytes[reader.at]) {
    names.push(
      new TextDecoder().decode(reader.take(reader.bytes.indexOf(0, reader.at) - reader.at)),
    );
    reader.byte();
    for (let i = 0; i < numbersAfterEach; i++) reader.number();
  }
  reader.byte();
  return names;
}

/** @type {(unit: Reader, source: string) => Row[]} */
function rowsOfUnit(unit, source) {
  if (unit.fixed(2) !== 4) return [];
  const header = new Reader(unit.take(unit.fixed(4)));
  const [, , , lineBase, lineRange, firstSpecial] = header.take(6);
  const argumentCounts = header.take(firstSpecial - 1);
  namesIn(header);
  const files = namesIn(header, 3);
  if (!files.includes(source)) return [];

  /** @type {Row[]} */
  const rows = [];
  let [address, file, line] = [0, 1, 1];
  const addRow = () => rows.push({ address, line: files[file - 1] === source ? line : 0 });
  while (!unit.done) {
    const code = unit.byte();
    if (code >= firstSpecial) {
      address += Math.floor((code - firstSpecial) / lineRange);
      line += ((lineBase << 24) >> 24) + ((code - firstSpecial) % lineRange);
      addRow();
    } else if (code === EXTENDED) {
      const extended = new Reader(unit.take(unit.number()));
      const kind = extended.byte();
      if (kind === SET_ADDRESS) address = extended.fixed(4);
      if (kind === END_SEQUENCE) {
        rows.push({ address, line: 0 });
        [address, file, line] = [0, 1, 1];
      }
    } else if (code === COPY) addRow();
    else if (code === ADVANCE_ADDRESS) address += unit.number();
    else if (code === ADVANCE_LINE) line += unit.signed();
    else if (code === SET_FILE) file = unit.number();
    else if (code === ADD_CONSTANT) address += Math.floor((255 - firstSpecial) / lineRange);
    else if (code === ADD_FIXED) address += unit.fixed(2);
    else for (let i = 0; i < argumentCounts[code - 1]; i++) unit.number();
  }
  return rows;
}

/**
 * @param {Uint8Array} table The section .debug_line.
 * @param {string} source The name of the student's file.
 * @returns {(address: number) => number} Takes offsets in the code section, in rising order.
 */
export function lineFinder(table, source) {
  const reader = new Reader(table);
  const units = [];
  while (!reader.done) units.push(new Reader(reader.take(reader.fixed(4))));
  const rows = units.flatMap((unit) => rowsOfUnit(unit, source));
  rows.sort((a, b) => a.address - b.address);
  let next = 0;
  return (address) => {
    while (rows[next]?.address <= address) next++;
    return rows[next - 1]?.line ?? 0;
  };
}
