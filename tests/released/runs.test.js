// What a run of a pasted program showed, as links hold it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readFragment, writeFragment } from "../../src/api/link.js";
import { readRun, writeRun } from "../../src/api/link-run.js";
import { engine } from "../support/engine.js";

const [FAILED, OTHER] = ["g100040010000220033rql1jl", "g100040015f7k2f7c71d43epv"];
const SEEN = `${FAILED}Z0Z00000000Z00000000Z10000100Z00000000`;
const TOKEN = `wrongHanswerQ112QfourQ${FAILED}Q8Qn4Q7QindexQ${FAILED}Z${OTHER}Qn4Z11QoneHsideQ1Q1QwrongHwayZoneHwayQ${SEEN}QZ12x3`;
const RECORD = {
  verdict: "wrong-answer",
  tests: 112,
  form: "four",
  failed: [FAILED],
  expected: 8,
  got: "n4",
  line: 7,
  remark: "index",
  codes: [FAILED, OTHER],
  outcomes: ["n4", "11"],
  cause: "one-side",
  variant: 1,
  variantKnown: true,
  leads: ["wrong-way", "one-way"],
  seen: SEEN,
  tallies: ["", "12x3"],
};

const faultOf = (change) => {
  const view = { mode: "debug", editor: true, run: writeRun({ ...RECORD, ...change }) };
  return readFragment(engine, writeFragment(engine, OTHER, view)).fault;
};

test("each part of a run keeps its place", () => {
  assert.deepEqual(readRun(TOKEN), RECORD);
  assert.equal(writeRun(RECORD), TOKEN);
  assert.equal(faultOf({}), undefined);
});

test("a run that this version cannot show is refused, and not shown as another", () => {
  for (const change of [{ verdict: "too-slow" }, { cause: "unheard-of" }, { seen: `${SEEN}Q1` }])
    assert.equal(faultOf(change), "newer");
  for (const change of [
    { verdict: "wrong-answer", failed: [] },
    { verdict: "wrong-answer", got: "" },
    { line: -1 },
  ])
    assert.equal(faultOf(change), "newer");
  assert.equal(faultOf({ seen: SEEN.replace(/[01x]+$/, "source") }), "damaged");
  for (const change of [{ failed: ["g1"] }, { seen: `${FAILED}Z9` }, { seen: SEEN.slice(0, -9) }])
    assert.equal(faultOf(change), "damaged");
});
