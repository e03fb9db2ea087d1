import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, EngineFault, EngineRefusal } from "../../src/api/engine.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine, wasm } from "../support/engine.js";
import { endlessBoard } from "../support/puzzles.js";

const BOARD = boardCode(Array(2).fill([2, 2]));
const GEARS = gearsCode({ counted: true, gears: ["10000000"], commands: [[1, 1]] });

test("arguments out of range are refused", () => {
  for (const call of [
    ["tilesDescribe", ""],
    ["tilesDescribe", GEARS],
    ["tilesRandom", 0, 50, 8, 1],
    ["tilesRandom", 33, 50, 8, 1],
    ["tilesRandom", 4, 50, 6, 1],
    ["tilesRandom", 4, 50, 2048, 1],
    ["tilesPlay", BOARD, "UX"],
    ["tilesPlay", BOARD, "U".repeat(65)],
    ["tilesSolve", BOARD, -1],
    ["tilesSolve", BOARD, 65],
    ["tilesAnswer", BOARD, 65],
    ["tilesBeyondJudge", GEARS],
    ["tilesFirstMoves", BOARD, 0],
    ["tilesFirstMoves", BOARD, 65],
    ["tilesTally", BOARD, -1],
    ["tilesTally", BOARD, 7],
    ["gearsDescribe", BOARD],
    ["gearsRandom", false, 5, 1, 1],
    ["gearsRandom", true, 0, 1, 1],
    ["gearsRandom", true, 10001, 1, 1],
    ["gearsRandom", true, 4, 10001, 1],
    ["gearsRun", GEARS, -1],
    ["gearsRun", GEARS, 2],
    ["gearsTargets", GEARS],
    ["linkSeal", "nonsense", ""],
  ]) {
    assert.throws(() => engine.call(...call), EngineRefusal, call.join(" "));
  }
  assert.equal(engine.call("tilesSolve", BOARD, 5).answer, 8);
});

test("the engine does no I/O", () => {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const names = imports.map(({ name }) => name).sort();
  assert.deepEqual(names, ["emscripten_notify_memory_growth", "host_should_stop"]);
});

test("after a trap the next call gets a fresh engine", () => {
  // No input is known to trap, so the watcher runs a module whose start is `unreachable`.
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const sections = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 0x0b];
  const trapping = new WebAssembly.Module(Uint8Array.of(...header, ...sections));
  const trap = () => new WebAssembly.Instance(trapping);
  const code = boardCode(endlessBoard());
  for (let i = 0; i < 3; i++) {
    assert.throws(
      () => engine.watch(trap, "tilesSolve", code, 64),
      (error) => error instanceof EngineFault && error.cause instanceof WebAssembly.RuntimeError,
    );
    assert.equal(engine.memoryBytes, 0);
    assert.equal(engine.call("tilesSolve", BOARD, 5).answer, 8);
  }
});

test("memory grows for a large argument, and repeated calls do not leak", async () => {
  const fresh = await Engine.load(wasm);
  const before = fresh.memoryBytes;
  const work = () => {
    assert.equal(fresh.call("linkOpen", "x".repeat(before)).fault, "damaged");
    assert.equal(fresh.call("gearsRandom", true, 10000, 10000, 1).gears.length, 10000);
  };
  work();
  work();
  const grown = fresh.memoryBytes;
  assert.ok(grown > before);
  for (let i = 0; i < 20; i++) work();
  assert.equal(fresh.memoryBytes, grown);
});
