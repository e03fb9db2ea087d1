// Rewrites a linked program so that it can be watched in any browser, without a stack trace: it
// notes the student's line, calls the host now and then, and faults where a real process would.
import { binaryOf, encoded, joined, Reader, SECTION, sectionsOf } from "../../../wasm/bytes.js";
import {
  isAccess,
  isCall,
  loopLines,
  mayTrap,
  OP,
  readInstructions,
} from "../../../wasm/instructions.js";
import { lineFinder } from "./lines.js";
import { CELLS, MOST_MEMORY_BYTES, PAGE_BYTES, STACK_BYTES } from "./memory.js";

/** @import { Instruction } from "../../../wasm/instructions.js" */

/** @typedef {(hook: "tick" | "strayed" | "overflowed" | "mayGrow") => number[]} CallHost */

const STACK_POINTER = 0;
const [NO_RESULT, WORD_ALIGNED] = [0x40, 2];
const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
const VALUE_TYPES = [I32, I64, F32, F64];
/** Of each store instruction, in the order of their codes. */
const STORED_TYPES = [I32, I64, F32, F64, I32, I32, I64, I64, I64];
/** Of each load and each store, in the same order. */
const ACCESSED_BYTES = [4, 8, 4, 8, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4, 4, 8, 4, 8, 1, 2, 1, 2, 4];

/** @type {(op: number) => (operand: number) => number[]} */
const taking = (op) => (operand) => [op, ...encoded(operand)];
const [constant, get, set, tee] = [OP.const, OP.localGet, OP.localSet, OP.localTee].map(taking);
/** @type {(cell: number) => number[]} */
const read = (cell) => [...constant(0), OP.load, WORD_ALIGNED, ...encoded(cell)];
/** @type {(cell: number, value: number[]) => number[]} */
const write = (cell, value) => [...constant(0), ...value, OP.store, WORD_ALIGNED, ...encoded(cell)];
/** @type {(test: number[], action: number[]) => number[]} */
const when = (test, action) => [...test, OP.if, NO_RESULT, ...action, OP.end];

/**
 * The code to put in one function.
 * @param {number} spare The first of its new locals: an address, a value of each type, and then
 *   for each open loop the count of ticks at its start.
 * @param {CallHost} callHost
 */
function snippets(spare, callHost) {
  /**
   * The browser's own trap would do beyond the end, but it kills the tab in some builds of Chromium.
   * One unsigned comparison tests both ends.
   * @param {Instruction} access
   */
  function checkAddress({ op, operand }) {
    const offset = Math.min(operand >>> 0, MOST_MEMORY_BYTES);
    // A large offset is the address of a global, and then a small number is only an index.
    const first = offset < PAGE_BYTES ? PAGE_BYTES : 0;
    const end = [OP.size, 0, ...constant(PAGE_BYTES), OP.multiply];
    const span = [...end, ...constant(first + offset + ACCESSED_BYTES[op - OP.load]), OP.subtract];
    const isOutside = [...tee(spare), ...constant(first), OP.subtract, ...span, OP.above];
    const report = [...get(spare), ...constant(offset), OP.add, ...callHost("strayed")];
    return [...when(isOutside, report), ...get(spare)];
  }
  const isOffStack = [...tee(spare), ...constant(PAGE_BYTES), OP.subtract];
  isOffStack.push(...constant(STACK_BYTES - PAGE_BYTES), OP.above);
  const overflow = [OP.globalGet, STACK_POINTER, ...get(spare), ...callHost("overflowed")];
  return {
    /** @type {(depth: number) => number} */
    loopLocal: (depth) => spare + 1 + VALUE_TYPES.length + depth,
    /** @type {(line: number, since: number[]) => number[]} */
    turn: (line, since) => [
      ...write(CELLS.fuel, [...read(CELLS.fuel), ...constant(1), OP.subtract, ...tee(spare)]),
      ...when(
        [...get(spare), ...constant(0), OP.atMostSigned],
        write(CELLS.fuel, [...constant(line), ...since, ...callHost("tick")]),
      ),
    ],
    /** @type {(instruction: Instruction) => number[]} */
    guard(instruction) {
      const { op, operand } = instruction;
      if (op === OP.grow) return callHost("mayGrow");
      if (op === OP.globalSet && operand === STACK_POINTER) {
        return [...when(isOffStack, overflow), ...get(spare)];
      }
      if (!isAccess(op)) return [];
      if (op <= OP.lastLoad) return checkAddress(instruction);
      const value = spare + 1 + VALUE_TYPES.indexOf(STORED_TYPES[op - OP.store]);
      return [...set(value), ...checkAddress(instruction), ...get(value)];
    },
  };
}

/** @type {(instructions: Instruction[], spare: number, callHost: CallHost) => { code: number[], loopDepth: number }} */
function rewritten(instructions, spare, callHost) {
  const { loopLocal, turn, guard } = snippets(spare, callHost);
  const lines = loopLines(instructions);
  // Recursion can be endless without a loop.
  const code = instructions.some(({ line }) => line) ? turn(0, constant(0)) : [];
  /** @type {Instruction[]} */
  const open = [];
  let [loopDepth, noted] = [0, 0];
  for (const instruction of instructions) {
    const { op, bytes, line } = instruction;
    if (line && line !== noted && mayTrap(op)) {
      code.push(...write(CELLS.line, constant(line)));
      noted = line;
    }
    const loopLine = lines.get(instruction);
    const depth = loopLine ? open.filter((outer) => lines.has(outer)).length : 0;
    if (loopLine) {
      code.push(...read(CELLS.ticks), ...set(loopLocal(depth)));
      loopDepth = Math.max(loopDepth, depth + 1);
    }
    for (const byte of guard(instruction)) code.push(byte);
    for (const byte of bytes) code.push(byte);
    if (op === OP.loop)
      code.push(...turn(loopLine ?? 0, loopLine ? get(loopLocal(depth)) : constant(0)));
    if (OP.block <= op && op <= OP.if) open.push(instruction);
    if (op === OP.end) open.pop();
    if (op === OP.loop || op === OP.end || isCall(op)) noted = 0;
  }
  return { code, loopDepth };
}

/**
 * @param {Uint8Array} binary
 * @param {string} source The name of the student's file in its line table.
 * @returns {{ binary: Uint8Array<ArrayBuffer>, memoryBytes: number }} With the memory it starts with.
 */
export function instrument(binary, source) {
  const sections = sectionsOf(binary);
  /** @param {number | string} key */
  const readerOf = (key) =>
    new Reader(sections.find(({ id, name }) => id === key || name === key)?.content ?? joined([]));
  const [types, imports, functions, memories, code] = [
    ...[SECTION.type, SECTION.import, SECTION.function, SECTION.memory, SECTION.code],
  ].map(readerOf);
  const parameterCounts = types.list(() => {
    types.byte();
    return [types.take(types.number()), types.take(types.number())][0].length;
  });
  const imported = imports.list(() => {
    const name = `${imports.name()}.${imports.name()}`;
    imports.byte();
    imports.number();
    return name;
  });
  /** @type {CallHost} */
  const callHost = (hook) => taking(OP.call)(imported.indexOf(`host.${hook}`));
  const lineAt = lineFinder(readerOf(".debug_line").bytes, source);

  functions.number();
  const bodies = code.list(() => {
    const end = code.number() + code.at;
    const locals = code.list(() => [code.number(), code.byte()]);
    const spare = locals.reduce((sum, [count]) => sum + count, parameterCounts[functions.number()]);
    const body = rewritten(readInstructions(code, end, lineAt), spare, callHost);
    locals.push([1, I32], ...VALUE_TYPES.map((type) => [1, type]), [body.loopDepth, I32]);
    const head = [
      ...encoded(locals.length),
      ...locals.flatMap(([n, type]) => [...encoded(n), type]),
    ];
    return [encoded(head.length + body.code.length), head, body.code];
  });
  const content = joined([encoded(bodies.length), ...bodies.flat()]);
  const [, , pages] = [memories.number(), memories.byte(), memories.number()];
  return {
    binary: binaryOf(
      binary,
      sections.map((each) => (each.id === SECTION.code ? { ...each, content } : each)),
    ),
    memoryBytes: pages * PAGE_BYTES,
  };
}
