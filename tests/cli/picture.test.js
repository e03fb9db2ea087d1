import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, cli } from "../support/cli.js";
import { boardText, endlessBoard } from "../support/puzzles.js";
import { boardsOf, textsOf } from "../support/svg.js";

test("cases go into one picture under their titles, and too many are said", () => {
  const text = `// 합치기 <b> & 끝\n1\n8\n\n${"1\n2\n\n".repeat(59)}`;
  const { status, stdout, stderr } = cli(["picture"], text, { LANG: "ko_KR.UTF-8" });
  assert.equal(status, 0);
  assert.equal(stdout.match(/<svg /g).length, 1);
  const leftOut = "케이스 60개 중 처음 50개만 그렸습니다.";
  assert.deepEqual(textsOf(stdout).slice(0, 5), [leftOut, "#1 · 합치기 <b> & 끝", "8", "#2", "2"]);
  assert.equal(boardsOf(stdout, 1).length, 50);
  assert.ok(stderr.includes(leftOut));
});

test("a search that runs out of time is said in the picture and by the status", () => {
  const args = ["picture", "--sequence", "--moves", "64", "--time-limit", "0.1"];
  const { status, stdout, stderr } = cli(args, boardText(endlessBoard()));
  assert.equal(status, 3);
  assert.match(textsOf(stdout).join("\n"), /^.*64 moves: ≥ \d+\nNot proven/);
  assert.match(stderr, /not proven/);
});

test("bad input prints no picture", () => {
  assertRefused(cli(["picture"], "1\n2\n\n2\n2 3\n2 2\n"), /^line 5: /);
});
