// The reader on text that it must refuse, and on many cases.
import assert from "node:assert/strict";
import { readInput } from "../../src/api/reading.js";
import { engine } from "../support/engine.js";
import { boardsOf, KINDS } from "./boards.js";
import { ms, printTable, quickest } from "./report.js";

const { textBytes } = engine.call("limits");

/** Each is repeated up to the size limit, so that the reader has to look at all of it. */
const JUNK = [
  "2\n",
  "2 ",
  "2,\n",
  ",",
  "\t2\n",
  "a\n",
  "답\n",
  "[",
  '"2"\n',
  "=>2\n",
  "#\n",
  "t1 ",
];

function refusalTime(text) {
  const { value, ms: took } = quickest(2, () => readInput(engine, text, null));
  assert.equal(value.ok, false);
  return took;
}

export function reading() {
  const junk = JUNK.map((piece) =>
    refusalTime(piece.repeat(Math.floor(textBytes / Buffer.byteLength(piece)))),
  );
  const rows = [
    ["Refusing 40 MB of text", ms(refusalTime("2 ".repeat(20e6)))],
    ["Refusing 3 million open brackets", ms(refusalTime("[".repeat(3e6)))],
    ["Refusing a size of two billion", ms(refusalTime("2000000000\n2 2\n2 2"))],
    [`Refusing 4 MiB of junk: the slowest of ${JUNK.length} kinds`, ms(Math.max(...junk))],
  ];
  for (const count of [100, 1000]) {
    const text = boardsOf(20, KINDS[0], count)
      .map(({ input }) => input)
      .join("");
    const { value, ms: took } = quickest(3, () => readInput(engine, text, null));
    assert.equal(value.cases.length, count);
    rows.push([`Reading ${count.toLocaleString("en")} full 20×20 boards`, ms(took)]);
  }
  printTable("The reader", ["Case", "Time"], rows);
}
