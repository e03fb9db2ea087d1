import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readFragment } from "../../src/api/link.js";
import { linkOf, openPage } from "../support/browser.js";
import { engine } from "../support/engine.js";

// An exception shows as a logged error, which fails the test in openPage.
for (const seed of [1, 2, 3]) {
  test(`random clicks never break the page or its link: seed ${seed}`, async (t) => {
    const page = await openPage(t);
    const picks = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 400 });
    for (let from = 0; from < picks.length; from += 50) {
      await page.evaluate(
        async (some) => {
          for (const pick of some) {
            const scope = document.querySelector("dialog[open]") ?? document;
            const controls = [...scope.querySelectorAll("button, [role=switch]")].filter(
              (control) =>
                !control.matches(
                  "[data-testid=save-copy], [data-testid=run], [aria-disabled=true]",
                ),
            );
            controls[pick % controls.length].click();
            await new Promise((resolve) => setTimeout(resolve));
          }
        },
        picks.slice(from, from + 50),
      );
      const link = await linkOf(page);
      assert.ok(readFragment(engine, link.split("#")[1]).ok, link);
    }
  });
}
