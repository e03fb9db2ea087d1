import assert from "node:assert/strict";
import { test } from "node:test";
import { writeFragment } from "../../src/api/link.js";
import { assertRefused, cli, objectsOf } from "../support/cli.js";
import { boardCode, seal } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { boardText, endlessBoard } from "../support/puzzles.js";
import { answersByDepth, largest, play } from "../support/reference.js";

const ROWS = [
  [2, 2, 4],
  [0, 0, 8],
  [0, 0, 16],
];
const TEXT = boardText(ROWS);

test("plain output is a line per case and nothing else", () => {
  assert.deepEqual(cli(["2048"], `${TEXT}1\n64\n`), { status: 0, stdout: "32\n64\n", stderr: "" });
});

test("--json has the answer, a shortest sequence and the answer by depth", () => {
  const [result] = objectsOf(cli(["2048", "--json", "--moves=10"], TEXT));
  assert.deepEqual(result.byDepth, answersByDepth(ROWS, 10));
  assert.deepEqual([result.answer, result.exact, result.moves.length], [32, true, 4]);
  assert.equal(largest(play(ROWS, result.moves)), 32);
  assert.ok(result.nodes > 0 && result.ms >= 0 && !("stated" in result));
});

test("--play prints the rows", () => {
  assert.equal(cli(["2048", "--play", "RR"], TEXT).stdout, "0 0 8\n0 0 8\n0 0 16\n");
  assert.deepEqual(objectsOf(cli(["2048", "--play", "", "--json"], TEXT))[0].rows, ROWS);
});

test("a link supplies its move limit unless --moves is given", () => {
  const link = `https://example.org/#${writeFragment(engine, boardCode(ROWS), { limit: 2 })}`;
  assert.equal(cli(["2048"], link).stdout, "16\n");
  assert.equal(cli(["2048", "--moves", "5"], link).stdout, "32\n");
  assertRefused(cli(["2048"], link.slice(0, -3)), /line 1\b/);
  assertRefused(cli(["2048"], `#${seal(`v1-${boardCode(ROWS)}-Z1-`)}`), /line 1\b.*newer/i);
});

test("input beyond the judges' limits is solved, with a note", () => {
  const large = cli(["2048"], "1\n4096\n");
  assert.deepEqual([large.status, large.stdout], [0, "4096\n"]);
  assert.match(large.stderr, /1,?024/);
  assert.match(cli(["2048", "--moves", "0"], TEXT).stderr, /5 or 10/);
});

test("when time runs out the best so far is printed, later cases run, and the status is 3", () => {
  const rows = endlessBoard();
  const args = ["2048", "--moves", "64", "--time-limit", "0.3", "--json"];
  const run = cli(args, `${boardText(rows)}1\n2\n`);
  const [stopped, next] = objectsOf(run);
  assert.deepEqual([run.status, stopped.exact, next.exact], [3, false, true]);
  assert.equal(largest(play(rows, stopped.moves)), stopped.answer);
  assert.match(run.stderr, /not proven/);
  assert.doesNotMatch(run.stderr, /Searching/, "a pipe gets no progress");
});

test("a bad later case prints no answer at all", () => {
  assertRefused(cli(["2048"], `${TEXT}2\n2 2\n2 3\n`), /line 7\b/);
});

test("a stated answer is kept, and only a wrong one is reported", () => {
  assert.deepEqual(cli(["2048"], `${TEXT}=> 32\n`), { status: 0, stdout: "32\n", stderr: "" });
  const wrong = cli(["2048", "--json"], `${TEXT}ans: 64\n`);
  const [{ answer, stated }] = objectsOf(wrong);
  assert.deepEqual([answer, stated], [32, 64]);
  assert.match(wrong.stderr, /line 1: .*64.*32/);
});
