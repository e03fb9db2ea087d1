// 2048 programs that print their boards, as students write them. They share nothing with the engine.

const gather = (line) => line.filter((tile) => tile !== 0);
const fill = (tiles, line) => line.map((_, i) => tiles[i] ?? 0);
const transpose = (rows) => rows.map((_, x) => rows.map((row) => row[x]));
const rotate = (rows) => transpose(rows).map((row) => row.toReversed());
const largest = (rows) => Math.max(...rows.flat());
const same = (a, b) => String(a) === String(b);

/** Merges each tile with one of the next `reach` tiles, and leaves the holes. */
function pair(tiles, { reach = 1, allowed = () => true } = {}) {
  const out = [...tiles];
  for (let i = 0; i < out.length; i++) {
    const j = out.indexOf(out[i], i + 1);
    if (out[i] > 0 && j > 0 && j - i <= reach && allowed(i, out, tiles)) {
      [out[i], out[j]] = [2 * out[i], 0];
    }
  }
  return out;
}

const merging = (options) => (line) => fill(gather(pair(gather(line), options)), line);
const rightLine = merging();

/** Each takes a line that starts at the wall. */
export const LINE_MISTAKES = {
  "merge-twice"(line) {
    const out = [];
    for (const tile of gather(line)) out.push(out.at(-1) === tile ? 2 * out.pop() : tile);
    return fill(out, line);
  },
  "merge-twice-wallwards"(line) {
    const out = [];
    for (let tile of gather(line)) {
      while (out.at(-1) === tile) tile += out.pop();
      out.push(tile);
    }
    return fill(out, line);
  },
  "wrong-end": (line) => fill(gather(pair(gather(line).reverse())).reverse(), line),
  "merge-before-slide": (line) => fill(gather(pair(line)), line),
  "no-slide-after-merge": (line) => fill(pair(gather(line)), line),
  "jump-over": merging({ reach: 32 }),
  "jump-over-one": merging({ reach: 2 }),
  "never-merge": merging({ reach: 0 }),
  "last-pair-stays": merging({ allowed: (i, out) => i + 2 < out.length }),
  "last-cell-stays": (line) => [...rightLine(line.slice(0, -1)), line.at(-1)],
  "boxed-equality": merging({ allowed: (i, out) => out[i] < 128 }),
  "no-slide": (line) => pair(line),
  "one-merge-per-line": merging({ allowed: (_, out, tiles) => same(out, tiles) }),
  "fixed-pairs": merging({ allowed: (i) => i % 2 === 0 }),
  "stale-cells": (line) => line.map((old, i) => rightLine(line)[i] || old),
  "adds-one": (line) => rightLine(line).map((tile) => tile + (line.includes(tile) ? 0 : tile && 1)),
  "does-nothing": (line) => line,
};

export function moveWith(rule, rows, direction) {
  const across = "UD".includes(direction) ? transpose : (board) => board;
  const along = "DR".includes(direction) ? (line) => line.toReversed() : (line) => line;
  return across(across(rows).map((line) => along(rule(along(line)))));
}

const lines = (rows, glue = " ") => rows.map((row) => `${row.join(glue)}\n`).join("");
const list = (row) => `[${row.join(", ")}]`;
const padded = (rows, size, margin, wall = 0) =>
  Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => rows[y - margin]?.[x - margin] ?? wall),
  );

/** Ways to print a board at a depth. */
export const LABELLED = {
  ours: (rows, depth) => `depth ${depth}\n${lines(rows)}`,
  windows: (rows, depth) => `depth ${depth}\n${lines(rows)}`.replaceAll("\n", " \r\n"),
  fromOne: (rows, depth) => `cnt: ${depth + 1}\n${lines(rows, "\t")}\n`,
  countdown: (rows, depth) => `left=${5 - depth}\n${lines(rows)}`,
  korean: (rows, depth) => `=== ${depth}번째 이동 ===\n${lines(rows)}`,
  bare: (rows, depth) => `${depth}\n${lines(rows)}\n`,
  oneLine: (rows, depth) => `${depth} ${list(rows.map(list))}\n`,
  after: (rows, depth) => `${list(rows.map(list))} ${depth}\n`,
  dashes: (rows, depth) => `-----${depth}-----\n${rows.map(list).join("\n")}\n`,
  noisy: (rows, depth) => `dfs called\nmax 64 depth: ${depth}\n${lines(rows)}best 16 of 32\n`,
  padded: (rows, depth) => `depth ${depth}\n${lines(padded(rows, 9, 0))}`,
  walled: (rows, depth) => `depth ${depth}\n${lines(padded(rows, rows.length + 2, 1, -1))}`,
  wideRows: (rows, depth) => `depth ${depth}\n${lines(padded(rows, 20, 0).slice(0, rows.length))}`,
};

export const UNLABELLED = {
  blankLines: (rows) => `${lines(rows)}\n`,
  runTogether: (rows) => lines(rows),
  separators: (rows) => `${lines(rows)}----------\n`,
  lists: (rows) => `${list(rows.map(list))}\n`,
  listRows: (rows) => `${rows.map(list).join("\n")}\n\n`,
  doubleSpaced: (rows) => `보드\n${lines(rows).replaceAll("\n", "\n\n")}`,
  numpy: (rows) => `[${rows.map((row) => `[${row.join(". ")}.]`).join("\n ")}]\n`,
  numpyValues: (rows) => `${list(rows.map((row) => list(row.map((n) => `np.int64(${n})`))))}\n`,
  deques: (rows) => `${list(rows.map((row) => `deque(${list(row)})`))}\n`,
  numberedRows: (rows) => `${rows.map((row, y) => `row ${y}: ${row.join(" ")}\n`).join("")}\n`,
  boxed: (rows) => `+---+\n${rows.map((row) => `| ${row.join(" | ")} |\n`).join("")}`,
  flat: (rows) => `${list(rows.flat())}\n`,
};

/** A recursive search. The options say where it prints and what it leaves out. */
const depthFirst =
  ({ prints = () => true, skips = () => false, copies = "branch", turns = false } = {}) =>
  (start, { move, order, limit, print, record }) => {
    const memory = new Map();
    let backup;
    /** Returns the board that the call leaves behind. */
    function search(board, depth) {
      if (prints(depth, limit)) print(board, depth);
      record(board, depth);
      if (depth === limit) return board;
      let current = board;
      backup = board;
      for (const direction of order) {
        const next = move(current, turns ? order[0] : direction);
        if (!skips({ board: current, next, depth, limit, memory, direction })) {
          const left = search(next, depth + 1);
          current = { branch: current, never: left, once: next, shared: backup }[copies];
        }
        if (turns) current = rotate(current);
      }
      return current;
    }
    search(start, 0);
  };

const unchanged = ({ board, next }) => same(board, next);
function seenBefore({ next, depth, memory }) {
  if (memory.get(String(next)) <= depth) return true;
  memory.set(String(next), depth);
  return false;
}
function cannotWin({ next, depth, limit, memory }) {
  const hopeless = largest(next) * 2 ** (limit - depth - 1) <= memory.get("best");
  memory.set("best", Math.max(largest(next), memory.get("best") ?? 0));
  return hopeless;
}

const byQueue =
  (take, skips = () => false) =>
  (start, { move, order, limit, print, record }) => {
    const memory = new Map();
    for (const queue = [[start, 0]]; queue.length > 0; ) {
      const [board, depth] = take(queue);
      print(board, depth);
      record(board, depth);
      for (const direction of depth < limit ? order : "") {
        const next = move(board, direction);
        if (!skips({ board, next, depth, memory })) queue.push([next, depth + 1]);
      }
    }
  };

const sequences =
  ({ lowDigitFirst = false, resets = true, printsStart = false } = {}) =>
  (start, { move, order, limit, print, record }) => {
    let board = start;
    for (let number = 0; number < 4 ** limit; number++) {
      if (resets) board = start;
      if (printsStart) print(board, 0);
      for (let made = 0; made < limit; made++) {
        board = move(board, order[(number >> (2 * (lowDigitFirst ? made : limit - 1 - made))) & 3]);
        print(board, made + 1);
      }
      record(board, limit);
    }
  };

/** Each call is handed a direction, and prints before it moves. */
function movesInside(start, { move, order, limit, print, record }) {
  function search(board, direction, depth) {
    print(board, depth);
    record(board, depth);
    if (depth === limit) return;
    const next = move(board, direction);
    for (const each of order) search(next, each, depth + 1);
  }
  for (const each of order) search(start, each, 0);
}

/** Picks its directions on the way down and plays them at the bottom, but prints at every call. */
const picksFirst =
  (shown) =>
  (start, { move, order, limit, print, record }) => {
    const boards = { start, played: start };
    function pick(directions) {
      print(boards[shown], directions.length);
      if (directions.length < limit) {
        for (const direction of order) pick([...directions, direction]);
      } else {
        boards.played = directions.reduce(move, start);
        record(boards.played, limit);
      }
    }
    pick([]);
  };

/** Prints where `at` says: in the middle of a move, or after the calls below it. */
const printing =
  (at) =>
  (start, { move, order, limit, print, record }) => {
    function search(board, depth) {
      record(board, depth);
      if (at.includes("entry")) print(board, depth);
      for (const direction of depth < limit ? order : "") {
        const half = moveWith((line) => fill(gather(line), line), board, direction);
        if (at.includes("half")) print(half, depth + 1);
        if (at.includes("moved")) print(move(board, direction), depth);
        search(move(board, direction), depth + 1);
      }
      if (at.includes("exit")) print(board, depth);
    }
    search(start, 0);
  };

/** Right searches in which a wrong move can be traced, with labels or without. */
export const PLAIN_SEARCHES = {
  recursive: depthFirst(),
  afterEachMove: depthFirst({ prints: (depth) => depth > 0 }),
  notAtLeaves: depthFirst({ prints: (depth, limit) => depth < limit }),
  stack: byQueue((queue) => queue.pop()),
  breadthFirst: byQueue((queue) => queue.shift()),
  sequences: sequences(),
  lowDigitFirst: sequences({ lowDigitFirst: true, printsStart: true }),
  movesInside,
};

export const PRUNED_SEARCHES = {
  skipsUnchanged: depthFirst({ skips: unchanged }),
  skipsSeen: depthFirst({ skips: seenBefore }),
  bounded: depthFirst({ skips: cannotWin }),
};

export const OTHER_SEARCHES = {
  rotating: depthFirst({ turns: true }),
  rotatingPruned: depthFirst({ turns: true, skips: unchanged }),
  leaves: depthFirst({ prints: (depth, limit) => depth === limit }),
  prunedLeaves: depthFirst({ prints: (depth, limit) => depth === limit, skips: unchanged }),
  breadthFirstSeen: byQueue((queue) => queue.shift(), seenBefore),
  bestFirst: byQueue(
    (queue) => queue.sort(([a], [b]) => largest(a) - largest(b)).pop(),
    seenBefore,
  ),
  picksFirst: picksFirst("start"),
  picksFirstPlayed: picksFirst("played"),
  halfMoves: printing(["half"]),
  halfAndWhole: printing(["half", "entry"]),
  twice: printing(["entry", "moved"]),
  onTheWayBack: printing(["exit"]),
  bothWays: printing(["entry", "exit"]),
};

export const UNRESTORED_SEARCHES = {
  noCopy: depthFirst({ copies: "never" }),
  copiesOnce: depthFirst({ copies: "once" }),
  sharedBackup: depthFirst({ copies: "shared" }),
  neverReset: sequences({ resets: false }),
};

/** Runs a program. `rule` replaces the right one in the directions of `faultyIn`. */
export function run(start, options = {}) {
  const { search = PLAIN_SEARCHES.recursive, format = LABELLED.ours } = options;
  const { order = "UDLR", limit = 5, rule, faultyIn = "", keep = Math.max } = options;
  let text = "";
  let answer = 0;
  search(start, {
    order,
    limit,
    move: (rows, way) => moveWith(faultyIn.includes(way) ? rule : rightLine, rows, way),
    print(rows, depth) {
      text += format(rows, depth);
    },
    record(rows) {
      answer = keep(answer, largest(rows));
    },
  });
  return { text, answer };
}
