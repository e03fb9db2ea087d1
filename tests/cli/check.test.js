import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { CUTS } from "../../src/api/learn.js";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { KNOWN_BUGS, program, tiles, UNKNOWN_BUGS } from "../listings/faulty.js";
import { buildCommands, LANGUAGES } from "../listings/programs.js";
import { cli } from "../support/cli.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { check, checkAsJson, mistakesOnPage, opened } from "./checking.js";

const [C] = LANGUAGES;
const ALL_CUTS = CUTS.unchanged + CUTS.bound + CUTS.seen;

const built = async (t, { language, source }) => (await buildCommands(t, language, [source]))[0];

/** Checks a faulty program, and holds the counterexample and its link to what is claimed. */
async function caught(t, faulty) {
  const command = await built(t, faulty);
  const result = await checkAsJson(t, [faulty.puzzle], command);
  const { failure, input, expected, got, link, mistakes } = result;
  assert.equal(failure, "wrong-answer", JSON.stringify(result));
  assert.ok(input.trimEnd().split("\n").length <= 8, input);
  assert.equal(Number(execFileSync(command[0], command.slice(1), { input })), got);
  assert.notEqual(got, expected);

  const page = opened(link);
  assert.deepEqual([page.view.mode, page.input, page.view.printed], ["debug", input, String(got)]);
  assert.deepEqual(mistakesOnPage(page), mistakes);
  assert.ok(new URL(link).hash.length < 300, link);
  return result;
}

test("every mistake that the engine knows has a faulty program", () => {
  const codes = [boardCode([[2]]), engine.call("gearsRandom", false, 4, 1, 1).code];
  const ids = codes.flatMap((code) => engine.call("debugMistakes", code).mistakes.map((m) => m.id));
  assert.deepEqual(Object.keys(KNOWN_BUGS), ids);
});

describe("check", { concurrency: 3 }, () => {
  for (const language of LANGUAGES) {
    for (const name of ["tiles", "gears-union"]) {
      test(`${language.name}: the ${name} listing passes`, async (t) => {
        const right = program(name, language, { cuts: ALL_CUTS });
        const { status, stdout, stderr } = await check(t, [right.puzzle], await built(t, right));
        assert.equal(status, 0, stdout + stderr);
        assert.match(stdout, /^Your program passed these tests \(7\d\)/);
        assert.match(stderr, /known mistakes.*\nEdge cases.*\nRandom tests/);
      });
    }
  }

  for (const [id, variants] of Object.entries(KNOWN_BUGS)) {
    for (const [variant, faulty] of Object.entries(variants)) {
      test(`names ${id}: ${variant}`, async (t) => {
        const { mistakes } = await caught(t, faulty);
        assert.ok(mistakes.includes(id) && mistakes.length <= 2, `named: ${mistakes}`);
      });
    }
  }

  for (const [bug, faulty] of Object.entries(UNKNOWN_BUGS)) {
    test(`names nothing for an unknown bug: ${bug}`, async (t) => {
      assert.deepEqual((await caught(t, faulty)).mistakes, []);
    });
  }

  test("the report has the input, both answers, the fix and the link, in both languages", async (t) => {
    const command = await built(t, KNOWN_BUGS["merges-only"]["read at a merge"]);
    const args = ["check", "2048", "--base", "https://example.org/p/", "--", ...command];
    for (const [language, answers] of [
      ["en", "Input:\n1\n2\n\nExpected: 2\nYour program: 0\n"],
      ["ko", "입력:\n1\n2\n\n정답: 2\n내 프로그램: 0\n"],
    ]) {
      const { status, stdout } = cli(args, "", { LANG: language });
      assert.equal(status, 1);
      const { name, fix } = describeMistake("merges-only", language);
      for (const part of [answers, name, fix, "\nhttps://example.org/p/#"]) {
        assert.ok(stdout.includes(part), `${part} in ${stdout}`);
      }
    }
  });

  test("an unknown bug is said to be one", async (t) => {
    const command = await built(t, UNKNOWN_BUGS["scores 1, 2, 3, 4"]);
    assert.match((await check(t, ["gears"], command)).stdout, /No known mistake fits/);
  });

  test("--moves sets the limit of the answers, the diagnosis and the link", async (t) => {
    const command = await built(t, program("tiles", C, { limit: 3 }));
    assert.equal((await checkAsJson(t, ["2048", "--moves", "3"], command)).ok, true);
    const { mistakes, link } = await checkAsJson(t, ["2048", "--moves", "4"], command);
    assert.deepEqual([mistakes, opened(link).view.limit], [["move-count"], 4]);
  });

  test("ten moves get a counterexample, the reason for no diagnosis and a link to Solve", async (t) => {
    const command = await built(t, KNOWN_BUGS["merges-only"]["read at a merge"]);
    const { status, stdout } = await check(t, ["2048", "--moves", "10"], command);
    assert.equal(status, 1);
    assert.match(stdout, /No mistake is named, because diagnosis covers up to 6 moves/);
    const { view, input } = opened(stdout.trimEnd().split("\n").at(-1));
    assert.deepEqual([view.mode, view.limit, input], ["solve", 10, "1\n2\n"]);
  });

  test("a mistake that cannot be confirmed is not named", async (t) => {
    const crash = ["search(b, 0);", "if (n == 5) return 1;\n$&"];
    const command = await built(t, program("tiles", C, { limit: 4 }, crash));
    const { status, stdout } = await check(t, ["2048"], command);
    assert.equal(status, 1);
    assert.match(stdout, /^Wrong answer.*no answer to this further test:\n5\n/s);
  });

  test("a crash is shrunk to the smallest board that causes it", async (t) => {
    const command = await built(t, tiles(["Board[32][32]", "Board[32][7]"]));
    const { failure, input, got } = await checkAsJson(t, ["2048"], command);
    const [size, ...cells] = input.trim().split(/\s+/);
    assert.deepEqual([failure, got], ["crash", null]);
    assert.deepEqual([size, cells.filter((cell) => cell !== "0")], ["8", ["2"]]);
  });

  test("the seed decides the random tests", async (t) => {
    const command = await built(t, tiles(["search(b, 0);", 'if (n == 6) for (;;) puts("");\n$&']));
    const inputFor = async (seed) =>
      (await checkAsJson(t, ["2048", "--seed", seed], command)).input;
    const [first, again, other] = await Promise.all(["7", "7", "8"].map(inputFor));
    assert.equal(first, again);
    assert.notEqual(first, other);
  });
});
