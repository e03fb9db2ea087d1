// The listings that students copy, built and run as a judge would. A wrong answer stops the benchmark.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CUTS, EVERY_CUT } from "../../src/api/learn.js";
import { CC, CXX, LANGUAGES } from "../listings/programs.js";
import { program } from "../programs/edits.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { boardsOf, KINDS } from "./boards.js";
import { median, ms, printTable, times } from "./report.js";

const SIZE = 20;
const BOARDS_PER_KIND = 30;
const SLOW_BOARDS_PER_KIND = 10;
const [C, CPP, JAVA] = ["c", "cpp", "java"].map((wanted) =>
  LANGUAGES.find(({ extension }) => extension === wanted),
);

const full = (highest, percentFull = 100) =>
  boardsOf(SIZE, { percentFull, highest }, BOARDS_PER_KIND);

/** Full boards of small tiles, with 1024 in these cells. */
const withGiants = (highest, ...places) =>
  full(highest).map(({ cells }) => {
    const values = cells.map((value, cell) => (places.includes(cell) ? 1024 : value));
    const rows = Array.from({ length: SIZE }, (_, y) => values.slice(y * SIZE, (y + 1) * SIZE));
    return engine.call("tilesDescribe", boardCode(rows));
  });

// Two giants that never meet are the worst case: they keep both bounds from cutting anything.
const denseKinds = () => [
  ...[1024, 256, 64, 16, 4].map((highest) => [`full, 2–${highest}`, full(highest)]),
  ["nine tenths full, 2–1024", full(1024, 90)],
  ["2–16, one 1024", withGiants(16, 0)],
  ...[4, 16, 64].map((highest) => [
    `2–${highest}, 1024 in two opposite corners`,
    withGiants(highest, 0, SIZE * SIZE - 1).slice(0, SLOW_BOARDS_PER_KIND),
  ]),
];

/** Hands `work` a function that builds a program and returns its command. */
function withBuilder(work) {
  const root = mkdtempSync(join(tmpdir(), "listings-"));
  let count = 0;
  const run = ([file, ...args]) => execFileSync(file, args);
  function build({ language: { extension }, source }) {
    const folder = join(root, `${count++}`);
    const [file, binary] = [`Main.${extension}`, "main"].map((name) => join(folder, name));
    mkdirSync(folder);
    writeFileSync(file, source);
    if (extension === "py") return ["python3", file];
    if (extension === "java") {
      run(["javac", file]);
      return ["java", "-cp", folder, "Main"];
    }
    run([...(extension === "c" ? CC : CXX), "-O2", file, "-o", binary]);
    return [binary];
  }
  try {
    work(build);
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** The processor time of a whole process, which is what a judge counts, and the numbers it printed. */
function judged(command, input) {
  const timing = ["-c", 'LC_NUMERIC=C; TIMEFORMAT="%3U %3S"; time "$@"', "bash", ...command];
  const { stdout, stderr, status } = spawnSync("bash", timing, { input, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  const numbersIn = (text) => text.trim().split("\n").at(-1).split(" ").map(Number);
  const [user, system] = numbersIn(stderr);
  return { took: 1000 * (user + system), printed: numbersIn(stdout) };
}

/** The quickest of a few runs. */
function solved(command, { code, input }, limit, runs) {
  const all = Array.from({ length: runs }, () => judged(command, input));
  assert.equal(all[0].printed[0], engine.call("tilesSolve", code, limit).answer);
  return all.sort((a, b) => a.took - b.took)[0];
}

const tenMoves = (language) => program("tiles-ten", language, { limit: 10, cuts: EVERY_CUT });

/** The median and the worst. Only a run that would be the worst is repeated. */
function spread(command, boards) {
  const all = [];
  for (const board of boards) {
    const { took } = solved(command, board, 10, 1);
    all.push(took > Math.max(...all) ? Math.min(took, solved(command, board, 10, 2).took) : took);
  }
  return `${ms(median(all))}, ${ms(Math.max(...all))}`;
}

function denseBoards(build) {
  const commands = [C, CPP].map((language) => build(tenMoves(language)));
  const rows = denseKinds().map(([name, boards]) => {
    const sumOf = (cells) => cells.reduce((sum, value) => sum + value);
    const short = ({ code, cells }) =>
      2 * engine.call("tilesSolve", code, 10).answer <= sumOf(cells);
    return [
      name,
      boards.length,
      boards.filter(short).length,
      ...commands.map((command) => spread(command, boards)),
    ];
  });
  printTable(
    "The 10-move listings with every cut, at -O2, on 20×20 boards: processor time",
    [
      "Kind",
      "Boards",
      "That fall short of what their sum allows",
      "C: median, worst",
      "C++: median, worst",
    ],
    rows,
  );
}

function eachLanguage(build) {
  const [board] = boardsOf(SIZE, KINDS[0], 1);
  const rows = LANGUAGES.map((language) => {
    const [plain, seen] = [0, CUTS.seen].map(
      (cuts) => solved(build(program("tiles", language, { cuts })), board, 5, 3).took,
    );
    const ten = solved(build(tenMoves(language)), board, 10, 3).took;
    return [language.name, ms(plain), `${ms(seen)}, ${times(seen / plain)}`, ms(ten)];
  });
  printTable(
    "Each language on one full 20×20 board of 2–1024: processor time",
    ["Listing", "5 moves", "5 moves, boards seen skipped", "10 moves, every cut"],
    rows,
  );
}

export const listings = () =>
  withBuilder((build) => {
    denseBoards(build);
    eachLanguage(build);
  });

/** An edit that prints, after the answer, the bytes that the search allocated. */
const COUNTING_BYTES = [
  /(search\((?:b, 0|0, best)\);)\s+System.out.println\(best\);/,
  `var threads = (com.sun.management.ThreadMXBean)
    java.lang.management.ManagementFactory.getThreadMXBean();
  long id = Thread.currentThread().getId(), before = threads.getThreadAllocatedBytes(id);
  $1
  long bytes = threads.getThreadAllocatedBytes(id) - before;
  System.out.println(best + " " + bytes);`,
];
const newLists = (type) => [
  ["line.clear();", `line = new ${type}<>();`],
  ["out.clear();", `out = new ${type}<>();`],
];

export const allocation = () =>
  withBuilder((build) => {
    const [board] = boardsOf(SIZE, KINDS[0], 1);
    const rows = [
      ["One board for each depth (the 10-move listing, no cuts)", "tiles-ten"],
      ["A copy for each branch, two lists reused (the listing)", "tiles"],
      ["And two new ArrayLists for each line of every move", "tiles", ...newLists("ArrayList")],
      ["And two new LinkedLists instead", "tiles", ...newLists("LinkedList")],
    ].map(([title, name, ...edits]) => {
      const command = build(program(name, JAVA, {}, COUNTING_BYTES, ...edits));
      const { took, printed } = solved(command, board, 5, 5);
      return [title, `${(printed[1] / 1e6).toFixed(1)} MB`, ms(took)];
    });
    printTable(
      "What allocating costs: Java, 5 moves, one full 20×20 board of 2–1024",
      ["Program", "Allocated by the search", "Processor time"],
      rows,
    );
  });
