// Right and faulty programs, through `check` and then through its link.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CUTS } from "../../src/api/learn.js";
import { PRINT_LINES } from "../../src/api/print-lines.js";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { LANGUAGES } from "../listings/programs.js";
import { C, edited, program, SEARCHING, STARTING, tiles } from "../programs/edits.js";
import { built, FAULTY } from "../programs/index.js";
import { cli } from "../support/cli.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { slide, turnsOf } from "../support/reference.js";
import { check, checkAsJson, checkHere, opened } from "./checking.js";

const ALL_CUTS = CUTS.unchanged + CUTS.bound + CUTS.seen;

const named = (name) => FAULTY.find((faulty) => faulty.name === name);
/** The buffer only saves time: without one, each cell is a write of its own. */
const printingBoards = (original) =>
  edited(
    original,
    [SEARCHING, `$&\n${PRINT_LINES.c.replace("board", "b").replace("; ", ";\n")}`],
    ["int main(void) {", "$&\nsetvbuf(stderr, NULL, _IOFBF, 1 << 16);"],
  );

function assertTrueStep({ before, direction, command, expected, got }) {
  assert.deepEqual(expected, command ? turnsOf(before, command) : slide(before, direction).rows);
  assert.notDeepEqual(got, expected);
}

/** Checks a faulty program, and holds every run that is shown to what the program really prints. */
async function caught(t, faulty) {
  const { command, answers } = await built(t, faulty);
  const result = await checkHere(faulty, command);
  const { failure, input, expected, got, clues, wrongStep } = result;
  assert.equal(failure, "wrong-answer", JSON.stringify(result));
  assert.notEqual(got, expected);
  for (const run of [{ input, expected, got }, ...clues.flatMap((clue) => clue.witnesses)]) {
    assert.deepEqual(run, answers(run.input));
  }
  if (wrongStep) assertTrueStep(wrongStep);
  return result;
}

test("every mistake that the engine knows has a faulty program", () => {
  const codes = [boardCode([[2]]), engine.call("gearsRandom", false, 4, 1, 1).code];
  const ids = codes.flatMap((code) => engine.call("debugMistakes", code).mistakes.map((m) => m.id));
  assert.deepEqual([...new Set(FAULTY.flatMap(({ id }) => id ?? []))], ids);
});

/** By the program's name. */
const results = new Map();

describe("check", { concurrency: 3 }, () => {
  for (const language of LANGUAGES) {
    for (const name of ["tiles", "gears-union"]) {
      test(`${language.name}: the ${name} listing passes`, async (t) => {
        const right = program(name, language, { cuts: ALL_CUTS });
        const { command } = await built(t, right);
        // Looking through the installed packages would take most of each of Python's many starts.
        if (language.extension === "py") command.splice(1, 0, "-S");
        const { status, stdout, stderr } = await check(t, [right.puzzle], command);
        assert.equal(status, 0, stdout + stderr);
        assert.match(stdout, /^Your program passed these tests \(\d\d+\)/);
        assert.match(stderr, /common mistakes.*\nEdge cases.*\nRandom tests/);
        assert.equal(stderr.includes("Large boards"), name === "tiles");
      });
    }
  }

  for (const faulty of FAULTY) {
    const { id, name, direction } = faulty;
    test(id ? `names ${name}` : `gives a clue and no cause: ${name}`, async (t) => {
      const result = await caught(t, direction ? printingBoards(faulty) : faulty);
      results.set(name, result);
      const { input, mistakes, variant, clues, wrongStep } = result;
      assert.deepEqual(mistakes, id ? [id] : []);
      assert.ok(id ? input.trimEnd().split("\n").length <= 8 : clues.length > 0, input);
      if (direction) assert.equal(wrongStep?.direction, direction);
      if (direction && variant) assert.equal(variant.at(-1), direction);
    });
  }

  test("printed boards do not accuse a right program, or the moves of one whose moves are right", async (t) => {
    const { command } = await built(t, printingBoards(program("tiles", C, { limit: 3 })));
    assert.equal((await checkAsJson(t, ["2048", "--moves", "3"], command)).ok, true);
    const { mistakes, wrongStep } = await caught(
      t,
      printingBoards(named("merges-only: read at a merge")),
    );
    assert.deepEqual([mistakes, wrongStep], [["merges-only"], undefined]);
  });

  test("the report has the input, both answers, the fix and the link, in both languages", async (t) => {
    const { command } = await built(t, named("merges-only: read at a merge"));
    const args = ["check", "2048", "--base", "https://example.org/p/", "--", ...command];
    for (const [language, answers] of [
      ["en", "Input:\n1\n2\n\nExpected: 2\nYour program: 0\n"],
      ["ko", "입력:\n1\n2\n\n정답: 2\n내 프로그램: 0\n"],
    ]) {
      const { status, stdout } = cli(args, "", { LANG: language });
      assert.equal(status, 1);
      const { name, fix } = describeMistake("merges-only", language);
      for (const part of [answers, "\nhttps://example.org/p/#"]) {
        assert.ok(stdout.includes(part), `${part} in ${stdout}`);
      }
      const unwrapped = stdout.replace(/\s+/g, " ");
      assert.ok(unwrapped.includes(name) && unwrapped.includes(fix), stdout);
    }
  });

  test("an unlisted bug is said to be one", async (t) => {
    const { command } = await built(t, named("scores 1, 2, 4, 6"));
    assert.match((await check(t, ["gears"], command)).stdout, /No common mistake fits/);
  });

  test("--moves sets the limit of the answers, the diagnosis and the link", async (t) => {
    const { command } = await built(t, program("tiles", C, { limit: 3 }));
    const { mistakes, link } = await checkAsJson(t, ["2048", "--moves", "4"], command);
    assert.deepEqual([mistakes, opened(link).view.limit], [["move-count"], 4]);
  });

  test("a test that a wrong program does not answer is reported too", async (t) => {
    const crash = [STARTING, "if (n == 5) return 1;\n$&"];
    const { command } = await built(t, program("tiles", C, { limit: 4 }, crash));
    const { status, stdout } = await check(t, ["2048"], command);
    assert.equal(status, 1);
    assert.match(stdout, /^Wrong answer.*no answer[^:]*:\n5\n/s);
  });

  test("a crash is shrunk to the smallest board that causes it", async (t) => {
    const { command } = await built(t, tiles(["Board[32][32]", "Board[32][7]"]));
    const { failure, input, got } = await checkAsJson(t, ["2048"], command);
    const [size, ...cells] = input.trim().split(/\s+/);
    assert.deepEqual([failure, got], ["crash", null]);
    assert.deepEqual([size, cells.filter((cell) => cell !== "0")], ["8", ["2"]]);
  });

  test("the seed decides the random tests", async (t) => {
    const { command } = await built(t, tiles([STARTING, 'if (n == 6) for (;;) puts("");\n$&']));
    const inputFor = async (seed) =>
      (await checkAsJson(t, ["2048", "--seed", seed], command)).input;
    const [first, again, other] = await Promise.all(["7", "7", "8"].map(inputFor));
    assert.equal(first, again);
    assert.notEqual(first, other);
  });
});

// The browser is loaded late: the larger this process, the longer it takes to start each run.
test("in a browser", async (browsing) => {
  const { openPage, PAGE_URL } = await import("../support/browser.js");
  const { answerTests } = await import("../support/dialogue.js");

  await browsing.test("each link gives the same counterexample, cause and clues", async (all) => {
    const page = await openPage(all);
    assert.ok(results.size > 0);
    for (const [name, { link, input, mistakes, clues }] of results) {
      await all.test(name, async () => {
        await page.goto(PAGE_URL + new URL(link).hash);
        const shown = await answerTests(page, null, 0);
        assert.deepEqual(
          [shown.counterexample?.trim(), shown.cause, shown.clues],
          [input.trim(), mistakes[0] ?? null, clues.map(({ id }) => id)],
        );
      });
    }
  });
});
