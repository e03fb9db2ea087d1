// The benchmark's seeded boards.
import { engine } from "../support/engine.js";

export const KINDS = [
  { name: "full, 2–1024", percentFull: 100, highest: 1024 },
  { name: "full, 2–16", percentFull: 100, highest: 16 },
  { name: "full, 2–4", percentFull: 100, highest: 4 },
  { name: "half full", percentFull: 50, highest: 1024 },
  { name: "a tenth full", percentFull: 10, highest: 1024 },
];

export const boardsOf = (size, { percentFull, highest }, count) =>
  Array.from({ length: count }, (_, seed) =>
    engine.call("tilesRandom", size, percentFull, highest, 1000 * size + seed),
  );
