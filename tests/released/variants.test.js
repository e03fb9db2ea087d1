import assert from "node:assert/strict";
import { test } from "node:test";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { engine } from "../support/engine.js";
import { recorded } from "./recorded.js";

const RULES = {
  tiles(code, id, variant) {
    const { faulty, copiesOnce } = engine.call("tilesCompare", code, 5, id, variant);
    return { answer: faulty.answer, order: faulty.order, copiesOnce };
  },
  gears: (code, id, variant) => engine.call("gearsCompare", code, id, variant).steps.at(-1).faulty,
};

for (const [puzzle, { puzzles, variants }] of Object.entries(recorded("variants"))) {
  test(`${puzzle}: each numbered variant is the rule that it was`, () => {
    for (const [id, rows] of Object.entries(variants)) {
      for (const [variant, { name, ...row }] of rows.entries()) {
        const results = puzzles.map((code) => RULES[puzzle](code, id, variant));
        const now = {
          ...results[0],
          answers: results.map(({ answer }) => answer).join(" "),
          labels: ["en", "ko"].map((language) => describeMistake(id, language).variants[variant]),
        };
        for (const key of Object.keys(row)) {
          assert.deepEqual(now[key], row[key], `${key} of ${id} ${name}`);
        }
      }
    }
  });

  test(`${puzzle}: every variant has its number pinned to its name`, () => {
    const { mistakes } = engine.call("debugMistakes", puzzles[0]);
    for (const { id, names } of mistakes) {
      assert.deepEqual(
        variants[id]?.map(({ name }) => name),
        names,
        `${id} in variants.json`,
      );
    }
  });

  test(`${puzzle}: the recorded results tell every two variants apart`, () => {
    const rules = Object.values(variants)
      .flat()
      .filter(({ answers }) => answers)
      .map(({ answers, order, copiesOnce }) => `${answers} ${order} ${copiesOnce}`);
    assert.equal(new Set(rules).size, rules.length);
  });
}

test("gears: each variant leaves the teeth that it did on a row of several vectors", () => {
  const { code, teeth } = recorded("long-row");
  for (const [id, rows] of Object.entries(teeth)) {
    for (const [variant, row] of rows.entries()) {
      const bytes = RULES.gears(code, id, variant).gears.map((gear) => Number.parseInt(gear, 2));
      assert.equal(Buffer.from(bytes).toString("base64"), row, `${id} ${variant}`);
    }
  }
});
