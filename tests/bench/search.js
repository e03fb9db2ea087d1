// The shipped search beside baseline.c. Any difference in their answers stops the benchmark.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { Engine, timeLimit } from "../../src/api/engine.js";
import { MAIN } from "../support/cli.js";
import { engine, wasm } from "../support/engine.js";
import { boardsOf, KINDS } from "./boards.js";
import { RELEASE_MAIN } from "./release.js";
import {
  median,
  ms,
  ONE_CORE,
  printTable,
  quickest,
  runOnOneCore,
  runProcess,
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
  const command = (main) => [process.execPath, main, "2048", "--moves", "10"];
  const runners = {
    [`The baseline, ${ONE_CORE}`]: () => baseline(text, 10),
    [`The release, ${ONE_CORE}`]: () => runOnOneCore(command(RELEASE_MAIN), text),
    [`Ours, ${ONE_CORE}`]: () => runOnOneCore(command(MAIN), text),
    [`Ours with \`--json\`, ${ONE_CORE}`]: () =>
      runOnOneCore([...command(MAIN), "--json"], text).replace(/\{"answer":(\d+).*/g, "$1"),
    [`Ours, on ${availableParallelism()} cores`]: () => runProcess(command(MAIN), text),
  };
  const rounds = [1, 2, 3, 4, 5].map(() => Object.values(runners).map((run) => timed(run)));
  const [[{ value: answers }]] = rounds;
  assert.ok(answers);
  for (const { value } of rounds.flat()) assert.equal(value, answers);
  const timesOf = (index) => rounds.map((round) => round[index].ms);
  const rows = Object.keys(runners).map((name, index) => {
    const all = timesOf(index);
    const range = `${Math.round(Math.min(...all))}–${ms(Math.max(...all))}`;
    return [name, ms(median(all)), range, times(median(timesOf(0)) / median(all))];
  });
  const empty = quickest(5, () => runOnOneCore([process.execPath, "--eval", ""])).ms;
  printTable(
    "200 boards of size 12 and 20 at 10 moves, whole processes",
    ["Of 5 rounds", "Median", "Range", "Ratio"],
    [...rows, ["Node alone, the quickest", ms(empty), "", ""]],
  );
}

/** Our time a board, and how many times as long the baseline takes. They run by turns. */
function onceStarted(size, kind, moves, solve) {
  // Quick boards come in larger numbers, so that there is something to time.
  const quick = moves === 5 || size <= 8 || (kind.percentFull < 50 && size <= 12);
  const boards = boardsOf(size, kind, size === 4 ? 10_000 : quick ? 400 : BOARDS_PER_KIND);
  const text = textOf(boards);
  const [ours, theirs] = [[], []];
  for (let round = 0; round < (size === 4 ? 5 : moves === 5 ? 3 : 1); round++) {
    const { value, ms: took } = quickest(3, () => boards.map(({ code }) => solve(code, moves)));
    ours.push(took);
    if (size > BASELINE_SIZE) continue;
    const rival = timed(() => baseline(text, moves));
    assert.equal(`${value.join("\n")}\n`, rival.value);
    theirs.push(rival.ms - quickest(3, () => baseline("", moves)).ms);
  }
  const each = ms(Math.min(...ours) / boards.length);
  return theirs.length ? `${each}, ${times(Math.min(...theirs) / Math.min(...ours))}` : each;
}

export function kinds() {
  const answerAlone = (code, moves) => engine.call("tilesAnswer", code, moves);
  const withItsMoves = (code, moves) => engine.call("tilesSolve", code, moves).answer;
  for (const moves of [5, 10]) {
    const rows = bySizeAndKind((size, kind) => onceStarted(size, kind, moves, answerAlone));
    const full = KINDS.map((kind) => onceStarted(4, kind, moves, withItsMoves));
    printTable(`Once started, at ${moves} moves: our time a board, and the ratio`, HEAD, [
      ...rows,
      ["4, with its moves", ...full],
    ]);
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
