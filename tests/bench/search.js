// The shipped search beside baseline.c. Any difference in their answers stops the benchmark.
import assert from "node:assert/strict";
import { Engine, timeLimit } from "../../src/api/engine.js";
import { MAIN } from "../support/cli.js";
import { engine, wasm } from "../support/engine.js";
import { boardsOf, KINDS } from "./boards.js";
import {
  median,
  ms,
  ONE_CORE,
  printTable,
  quickest,
  runOnOneCore,
  timed,
  times,
} from "./report.js";

const SIZES = [4, 8, 12, 20, 32];
const BOARDS_PER_KIND = 20;
const [BASELINE_SIZE, BASELINE_MOVES] = [20, 30];
const HEAD = ["Size", ...KINDS.map(({ name }) => name)];

const textOf = (boards) => boards.map(({ input }) => input).join("");
const baseline = (text, moves, timeout) =>
  runOnOneCore(["build/baseline", `${moves}`], text, timeout);
const bySizeAndKind = (cell) =>
  SIZES.map((size) => [size, ...KINDS.map((kind) => cell(size, kind))]);

export function race() {
  const text = textOf(
    [12, 20].flatMap((size) => KINDS.flatMap((kind) => boardsOf(size, kind, BOARDS_PER_KIND))),
  );
  const rounds = [1, 2, 3, 4, 5].map(() => {
    const theirs = timed(() => baseline(text, 10));
    const ours = timed(() => runOnOneCore([process.execPath, MAIN, "2048", "--moves", "10"], text));
    assert.ok(ours.value);
    assert.equal(ours.value, theirs.value);
    return [theirs.ms, ours.ms];
  });
  printTable(
    `200 boards of size 12 and 20 at 10 moves, whole processes, ${ONE_CORE}`,
    ["Of 5 rounds", "Baseline", "Ours", "Ratio"],
    [
      ["Median", median],
      ["Quickest", (all) => Math.min(...all)],
      ["Slowest", (all) => Math.max(...all)],
    ].map(([name, pick]) => {
      const [theirs, ours] = [0, 1].map((side) => pick(rounds.map((round) => round[side])));
      return [name, ms(theirs), ms(ours), times(theirs / ours)];
    }),
  );
}

export function kinds() {
  const startUp = quickest(5, () => baseline("", 5)).ms;
  for (const moves of [5, 10]) {
    const rows = bySizeAndKind((size, kind) => {
      // Quick boards come in larger numbers, so that there is something to time.
      const quick = moves === 5 || size <= 8 || (kind.percentFull < 50 && size <= 12);
      const boards = boardsOf(size, kind, size === 4 ? 5000 : quick ? 400 : BOARDS_PER_KIND);
      const ours = quickest(3, () =>
        boards.map(({ code }) => `${engine.call("tilesSolve", code, moves).answer}\n`),
      );
      const each = ms(ours.ms / boards.length);
      if (size > BASELINE_SIZE) return each;
      const theirs = quickest(moves > 5 ? 1 : 3, () => baseline(textOf(boards), moves));
      assert.equal(ours.value.join(""), theirs.value);
      return `${each}, ${times((theirs.ms - startUp) / ours.ms)}`;
    });
    printTable(`Once started, at ${moves} moves: our time a board, and the ratio`, HEAD, rows);
  }
}

function baselineReach({ input, code }) {
  let moves = 7;
  for (; moves < BASELINE_MOVES; moves++) {
    const answer = baseline(input, moves + 1, 1000);
    if (answer === null) break;
    assert.equal(Number(answer), engine.call("tilesSolve", code, moves + 1).answer);
  }
  return moves;
}

export function reach() {
  const rows = bySizeAndKind((size, kind) => {
    const boards = boardsOf(size, kind, 3);
    const ours = median(
      boards.map(
        ({ code }) => engine.watch(timeLimit(1000), "tilesSolve", code, 64).byDepth.length - 1,
      ),
    );
    return size > BASELINE_SIZE ? ours : `${ours} (${median(boards.map(baselineReach))})`;
  });
  printTable(
    "Moves proven in one second, median of 3 boards (the baseline's, up to 30)",
    HEAD,
    rows,
  );
}

export function limits() {
  const small = KINDS.slice(0, 3).flatMap((kind) => boardsOf(4, kind, 500));
  const slowest = Math.max(
    ...small.map(
      ({ code }) => timed(() => assert.ok(engine.call("tilesSolve", code, 64).exact)).ms,
    ),
  );
  const rows = [["The slowest of 1,500 full 4×4 boards at 64 moves", ms(slowest)]];
  for (const kind of [KINDS[0], KINDS[3]]) {
    const fresh = new Engine(new WebAssembly.Module(wasm));
    const [{ code }] = boardsOf(32, kind, 1);
    const { value, ms: took } = timed(() => fresh.watch(timeLimit(10_000), "tilesSolve", code, 64));
    assert.equal(value.exact, false);
    assert.equal(engine.call("tilesPlay", code, value.moves).frames.at(-1).largest, value.answer);
    const peak = `${Math.round(fresh.memoryBytes / 2 ** 20)} MiB`;
    rows.push([
      `32×32, ${kind.name}, 64 moves, 10 s limit: time past the limit; peak memory`,
      `${ms(took - 10_000)}; ${peak}`,
    ]);
  }
  printTable("At the limits", ["Case", "Result"], rows);
}
