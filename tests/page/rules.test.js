// Rules as a homework's statement: its samples against the reference, and copying it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, openPage } from "../support/browser.js";
import { answersByDepth, largest, play, points, run, score } from "../support/reference.js";

const numbersOf = (line) => line.split(" ").map(Number);
const MOVES = { Up: "U", Down: "D", Left: "L", Right: "R" };

/** Each reads a sample in the judge's format, checks its explanation, and returns its answer. */
const JUDGES = {
  2048([size, ...lines], why) {
    const rows = lines.map(numbersOf);
    assert.equal(rows.length, Number(size));
    const answer = answersByDepth(rows, 5)[5];
    const [, route, tile] = why.match(/^(.+) makes (\d+),/);
    const moves = route.split(", ").map((name) => MOVES[name]);
    assert.deepEqual([largest(play(rows, moves)), Number(tile)], [answer, answer]);
    return answer;
  },
  gears(lines, why) {
    const commands = lines.slice(5).map(numbersOf);
    assert.equal(commands.length, Number(lines[4]));
    const end = run(lines.slice(0, 4), commands);
    const sum = `${points(end).join(" + ")} = ${score(end)}`;
    assert.equal(why, `The gears end as ${end.join(", ")}, which scores ${sum}.`);
    return score(end);
  },
};

test("each statement has a sample that the reference agrees with, and can be copied", async (t) => {
  const page = await openPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  async function copiedBy(name) {
    await page.getByRole("button", { name }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  for (const [puzzle, judge] of Object.entries(JUDGES)) {
    await page.getByTestId(`puzzle-${puzzle}`).click();
    await page.getByRole("button", { name: "Rules" }).click();
    const [input, output, why] = await Promise.all(
      ["sampleInput", "sampleOutput", "why"].map((id) => page.getByTestId(id).textContent()),
    );
    assert.equal(Number(output), judge(input.split("\n"), why));
    assert.equal(await copiedBy("Copy: Sample input"), `${input}\n`);

    const whole = await copiedBy("Copy the statement");
    const shown = await page.locator("dialog h2, #statement :is(h3, li, p, pre)").allTextContents();
    assert.equal(
      whole.replace(/^\[(.+)\]$/gm, "$1").replace(/\n+/g, "\n"),
      `${shown.join("\n")}\n`,
    );
    assert.match(await page.locator("dialog .keys").textContent(), /PageDown/);
    if (puzzle === "gears") await assertAccessible(page);
    await page.keyboard.press("Escape");
  }
});
