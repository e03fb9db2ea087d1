// Seeded random puzzles for property tests. SEED=7 make test-node tries other ones.

import fc from "fast-check";

const seed = Number(process.env.SEED ?? 2048);

/** Asserts that `check` holds for `runs` draws from the arbitraries. */
export function forAll(runs, arbitraries, check) {
  fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { seed, numRuns: runs },
  );
}

export const between = (min, max) => fc.integer({ min, max });
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });

/** Sparse to full, from a few neighbouring values so that tiles do merge. */
export const boardsOfSize = (size) =>
  fc.tuple(between(1, 14), between(1, 6), between(0, 8)).chain(([lowest, kinds, holes]) => {
    const tiles = Array.from({ length: kinds }, (_, i) => 2 ** (lowest + i));
    return exactly(size, exactly(size, fc.constantFrom(...Array(holes).fill(0), ...tiles)));
  });

export const boards = (largestSize) => between(1, largestSize).chain(boardsOfSize);

export const moveLists = (maxLength) =>
  fc.string({ unit: fc.constantFrom(..."UDLR"), maxLength, size: "max" });

export const gearRows = (count) =>
  exactly(
    count,
    fc.noBias(between(0, 255)).map((bits) => bits.toString(2).padStart(8, "0")),
  );

export const gearPuzzlesOf = (counted, gears, commands) =>
  fc.record({
    counted: fc.constant(counted),
    gears: gearRows(gears),
    commands: exactly(commands, fc.tuple(between(1, gears), fc.constantFrom(1, -1))),
  });

export const gearPuzzles = fc
  .tuple(fc.boolean(), between(1, 40), between(0, 30))
  .chain(([counted, gears, commands]) => gearPuzzlesOf(counted, counted ? gears : 4, commands));

/** Each gear drives the next however far they turn, except that a run starts with its own teeth. */
export function meshedRow(gears, startsRun) {
  const row = [];
  for (const [i, own] of gears.entries()) {
    const facing = (_, tooth) => 1 - row[i - 1][(8 - tooth) % 8];
    row.push(i === 0 || startsRun(i) ? own : [...own].map(facing).join(""));
  }
  return row;
}

/** A large, full board whose search to 64 moves cannot finish. */
export function endlessBoard() {
  const tile = fc.noBias(between(1, 10)).map((exponent) => 2 ** exponent);
  return fc.sample(exactly(20, exactly(20, tile)), { seed: 1, numRuns: 1 })[0];
}

export const boardText = (rows) => `${rows.length}\n${rows.map((r) => r.join(" ")).join("\n")}\n`;

export function gearsText({ counted, gears, commands }) {
  const lines = [...gears, commands.length, ...commands.map((command) => command.join(" "))];
  return `${counted ? `${gears.length}\n` : ""}${lines.join("\n")}\n`;
}
