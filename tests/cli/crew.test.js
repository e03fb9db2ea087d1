import assert from "node:assert/strict";
import { test } from "node:test";
import { Crew } from "../../src/cli/solving/crew.js";
import { solve } from "../../src/cli/solving/solve.js";
import { engine, wasm } from "../support/engine.js";

const module = new WebAssembly.Module(wasm);
const CODES = Array.from({ length: 200 }, (_, i) => engine.call("tilesRandom", 5, 80, 16, i).code);
const untimed = ({ ms: _, ...result }) => result;

/** This thread dawdles, so that workers are worth starting and get most of the boards. */
async function solveAll(codes, task, solveHere) {
  let solvedHere = 0;
  const crew = new Crew({ module, codes, task }, 2, (code, meanwhile) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    meanwhile();
    solvedHere++;
    return solveHere(code);
  });
  const results = [];
  for (const index of codes.keys()) results.push(untimed(await crew.resultOf(index)));
  crew.dismiss();
  assert.ok(solvedHere < codes.length);
  return results;
}

test("a crew gives each board the result that one thread gives", async () => {
  const task = { limit: 6, seconds: 60 };
  const alone = (code) => untimed(solve(engine, code, task));
  assert.deepEqual(await solveAll(CODES, task, alone), CODES.map(alone));
});

test("a board whose worker dies is solved by the main thread", async () => {
  const task = { limit: 6, seconds: 60, answerOnly: true };
  const codes = CODES.with(-1, "no code");
  const alone = (code) => (code === "no code" ? { answer: 0 } : solve(engine, code, task));
  assert.deepEqual(await solveAll(codes, task, alone), codes.map(alone));
});
