// Faulty programs, carried through the page's dialogue by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { built, FAULTY } from "../programs/index.js";
import { openPage } from "../support/browser.js";
import { runDialogue } from "../support/dialogue.js";

const MOST_TESTS_TO_NAME = 12;

test("the dialogue", async (all) => {
  const page = await openPage(all);
  for (const faulty of FAULTY) {
    const { id, name, puzzle, moves, form } = faulty;
    await all.test(id ? `names ${name}` : `gives a clue and no cause: ${name}`, async (t) => {
      const program = await built(t, faulty);
      const shown = await runDialogue(page, program.run, { puzzle, limit: moves, form });
      const summary = JSON.stringify(shown);
      assert.deepEqual(
        [shown.verdict, shown.cause, shown.ended],
        ["wrong-answer", id ?? null, true],
        summary,
      );
      assert.ok(id ? shown.tests <= MOST_TESTS_TO_NAME : shown.clues.length > 0, summary);
      program.assertFails(shown.counterexample);
    });
  }
});
