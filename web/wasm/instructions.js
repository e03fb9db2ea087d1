// Splits a function into instructions. It knows those that the compiler uses for its generic target.

/** @import { Reader } from "./bytes.js" */

// biome-ignore format: a table
export const OP = {
  unreachable: 0x00, block: 0x02, loop: 0x03, if: 0x04, end: 0x0b, br: 0x0c, brIf: 0x0d,
  brTable: 0x0e, call: 0x10, callIndirect: 0x11, localGet: 0x20, localSet: 0x21, localTee: 0x22,
  globalGet: 0x23, globalSet: 0x24, load: 0x28, lastLoad: 0x35, store: 0x36, lastStore: 0x3e,
  size: 0x3f, grow: 0x40, const: 0x41, const64: 0x42, constFloat: 0x43, constDouble: 0x44,
  above: 0x4b, atMostSigned: 0x4c, add: 0x6a, subtract: 0x6b, multiply: 0x6c, prefix: 0xfc,
};
const [MEMORY_INIT, DATA_DROP, MEMORY_COPY, MEMORY_FILL] = [8, 9, 10, 11];

/**
 * @typedef {object} Instruction
 * @property {number} op
 * @property {number} operand The last number that it holds: an index, a depth or an offset.
 * @property {Uint8Array} bytes
 * @property {number} line
 */

/** @type {(op: number, first: number, last: number) => boolean} */
const within = (op, first, last) => first <= op && op <= last;

/** @type {(op: number) => boolean} */
export const isAccess = (op) => within(op, OP.load, OP.lastStore);

/** @type {(op: number) => boolean} */
export const isCall = (op) => op === OP.call || op === OP.callIndirect;

/** @type {(op: number) => boolean} Divisions and remainders of integers are the two ranges. */
export const mayTrap = (op) =>
  isAccess(op) ||
  isCall(op) ||
  [OP.unreachable, OP.prefix, OP.globalSet].includes(op) ||
  within(op, 0x6d, 0x70) ||
  within(op, 0x7f, 0x82);

/** @type {(op: number, reader: Reader) => number} */
function numbersAfter(op, reader) {
  if (isAccess(op) || op === OP.callIndirect) return 2;
  if (op === OP.brTable) return reader.number() + 1;
  if (op === OP.prefix) {
    const second = reader.number();
    if (second === MEMORY_INIT || second === MEMORY_COPY) return 2;
    return second === DATA_DROP || second === MEMORY_FILL ? 1 : 0;
  }
  return Number(
    within(op, OP.block, OP.if) ||
      within(op, OP.br, OP.brIf) ||
      op === OP.call ||
      within(op, OP.localGet, OP.globalSet) ||
      within(op, OP.size, OP.const64),
  );
}

/** @type {(reader: Reader, end: number, lineAt: (address: number) => number) => Instruction[]} */
export function readInstructions(reader, end, lineAt) {
  const instructions = [];
  while (reader.at < end) {
    const start = reader.at;
    const op = reader.byte();
    let operand = 0;
    if (op === OP.constFloat) reader.take(4);
    if (op === OP.constDouble) reader.take(8);
    for (let left = numbersAfter(op, reader); left > 0; left--) operand = reader.number();
    const bytes = reader.bytes.subarray(start, reader.at);
    instructions.push({ op, operand, bytes, line: lineAt(start) });
  }
  return instructions;
}

/**
 * The line on which each loop begins, which is that of its test or of its jump back.
 * @param {Instruction[]} instructions
 * @returns {Map<Instruction, number>} Without the loops of the library.
 */
export function loopLines(instructions) {
  const lines = new Map();
  /** @type {Instruction[]} */
  const open = [];
  for (const instruction of instructions) {
    const { op, operand, line } = instruction;
    if (within(op, OP.block, OP.if)) open.push(instruction);
    if (op === OP.end) open.pop();
    const target = within(op, OP.br, OP.brIf) ? open.at(-1 - operand) : undefined;
    if (target?.op === OP.loop && line)
      lines.set(target, Math.min(line, lines.get(target) ?? line));
  }
  return lines;
}
