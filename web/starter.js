// Cuts the engine in two, so that the first answer need not wait until all of it is unpacked. The
// starter is the same module, but only the functions that a rehearsal of Solve runs have their
// bodies. The others trap, and state/engine.js then makes the call again in the whole engine.
import { Engine } from "../src/api/engine.js";
import { DEFAULT_VIEW, readAddress, writeFragment } from "../src/api/link.js";
import { GEAR_EXAMPLES } from "./gears/examples.js";
import { withBodies, writeBodies } from "./packing/bodies.js";
import { BOARD_EXAMPLES } from "./tiles/examples.js";
import { encoded, joined, Reader, sectionsOf } from "./wasm/bytes.js";
import { OP } from "./wasm/instructions.js";

/** @import { PageEngine } from "./state/engine.js" */

const [DROP, INTEGER_TO_DOUBLE] = [0x1a, 0xb7];
const NO_LOCALS = 0;
const TRAP = [NO_LOCALS, OP.unreachable, OP.end];

/** @param {Uint8Array<ArrayBuffer>} wasm Gives the codes of each puzzle's examples, by name. */
export function exampleCodes(wasm) {
  const core = new Engine(new WebAssembly.Module(wasm));
  const engine = /** @type {PageEngine} */ ({ core, ask: core.call.bind(core) });
  /** @param {Record<string, import("./state/edits.js").Example>} examples */
  const codesOf = (examples) =>
    Object.fromEntries(Object.entries(examples).map(([name, code]) => [name, code(engine)]));
  return { tiles: codesOf(BOARD_EXAMPLES), gears: codesOf(GEAR_EXAMPLES) };
}

/**
 * The calls that open a link to each example and solve it. Reading a text is not among them.
 * tests/page/packing.test.js notices if Solve makes another.
 * @type {(engine: Engine, examples: ReturnType<typeof exampleCodes>) => void}
 */
function rehearse(engine, { tiles, gears }) {
  readAddress(engine, "");
  for (const code of [tiles, gears].flatMap(Object.values)) {
    readAddress(engine, writeFragment(engine, code, {}));
  }
  engine.call("limits");
  for (const code of Object.values(tiles)) {
    engine.call("tilesDescribe", code);
    engine.call("tilesPlay", code, engine.call("tilesSolve", code, DEFAULT_VIEW.limit).moves);
    engine.call("tilesFirstMoves", code, DEFAULT_VIEW.limit);
    engine.call("tilesTally", code, DEFAULT_VIEW.limit);
  }
  for (const code of Object.values(gears)) {
    engine.call("gearsRun", code, engine.call("gearsDescribe", code).commands.length);
  }
  engine.call("gearsResume", gears.allTurn, 1, 0, "0".repeat(32));
  engine.call("gearsTargets", gears.threeCommands);
}

/** Each function first reports its own number, as if that were progress. Real progress is at most 1. */
const FIRST_NUMBER = 2;

/** @param {Uint8Array<ArrayBuffer>} wasm */
function rehearsedFunctions(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const report = imports.findIndex(({ name }) => name === "host_should_stop");
  const reporting = withBodies(wasm, (body, index) => {
    const locals = new Reader(body);
    locals.list(() => [locals.number(), locals.byte()]);
    return joined([
      body.subarray(0, locals.at),
      [OP.const, ...encoded(FIRST_NUMBER + index), INTEGER_TO_DOUBLE],
      [OP.const, 0, OP.call, report, DROP],
      body.subarray(locals.at),
    ]);
  });
  const ran = new Set();
  const core = new Engine(new WebAssembly.Module(reporting));
  /** @param {number} done */
  function note(done) {
    ran.add(done - FIRST_NUMBER);
    return false;
  }
  core.call = (name, ...args) => core.watch(note, name, ...args);
  rehearse(core, exampleCodes(wasm));
  return ran;
}

/** @param {Uint8Array<ArrayBuffer>} wasm Returns the parts that packing/engines.js puts together. */
export function splitEngine(wasm) {
  const ran = rehearsedFunctions(wasm);
  /** @type {ArrayLike<number>[]} */
  const missing = [];
  const starter = withBodies(wasm, (body, index) => {
    missing.push(ran.has(index) ? [] : body);
    return ran.has(index) ? body : TRAP;
  });
  // Only the data follows the code.
  const endOfCode = starter.length - (sectionsOf(wasm).at(-1)?.content.length ?? 0);
  return {
    firstCode: starter.subarray(0, endOfCode),
    data: starter.subarray(endOfCode),
    laterCode: writeBodies(missing),
  };
}
