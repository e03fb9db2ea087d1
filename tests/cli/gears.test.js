import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, cli, objectsOf } from "../support/cli.js";
import { gearsText } from "../support/puzzles.js";
import { fewestCommands, picture, run, score } from "../support/reference.js";

const gears = ["11010111", "11111010", "11001110", "00000001"];
const commands = [
  [2, -1],
  [4, 1],
];
const TEXT = gearsText({ gears, commands });
const FINAL = run(gears, commands);

test("each form prints what its judge expects", () => {
  assert.deepEqual(cli(["gears"], TEXT), { status: 0, stdout: `${score(FINAL)}\n`, stderr: "" });
  assert.equal(cli(["gears"], `4\n${TEXT}`).stdout, `${score(FINAL, true)}\n`);
  const swea = `2\n${gears.map((teeth) => [...teeth].join(" ")).join("\n")}\n2 -1\n4 1\n`;
  const expected = `#1 ${score(FINAL)}\n#2 ${score(FINAL)}\n`;
  assert.equal(cli(["gears"], `2\n${swea}${swea}`).stdout, expected);
});

test("--draw puts the final teeth above the answer", () => {
  assert.equal(cli(["gears", "--draw"], TEXT).stdout, `${picture(FINAL)}${score(FINAL)}\n`);
});

test("--json has the answer and the final teeth", () => {
  const expected = { answer: score(FINAL), gears: FINAL };
  assert.deepEqual(objectsOf(cli(["gears", "--json"], TEXT + TEXT)), [expected, expected]);
});

test("--target gives a shortest command list from the starting teeth", () => {
  const [{ commands: found }] = objectsOf(cli(["gears", "--target", "0", "--json"], TEXT));
  assert.equal(score(run(gears, found)), 0);
  assert.equal(found.length, fewestCommands(gears)[0]);
  const lines = [score(FINAL), found.length, ...found.map((command) => command.join(" "))];
  assert.equal(cli(["gears", "--target", "0"], TEXT).stdout, `${lines.join("\n")}\n`);
});

test("--target says when there is no way, and needs four gears", () => {
  const allNorth = gearsText({ gears: Array(4).fill("00000000"), commands });
  assert.equal(objectsOf(cli(["gears", "--target", "1", "--json"], allNorth))[0].commands, null);
  assert.equal(cli(["gears", "--target", "1"], allNorth).stdout, "0\n-1\n");
  const five = gearsText({ counted: true, gears: [...gears, gears[0]], commands });
  assertRefused(cli(["gears", "--target", "1"], five), /line 1: --target needs four gears/);
});

test("a stated answer is kept, and only a wrong one is reported", () => {
  assert.equal(cli(["gears"], `${TEXT}=> ${score(FINAL)}\n`).stderr, "");
  const wrong = cli(["gears", "--json"], `${TEXT}답: 99\n`);
  const [{ answer, stated }] = objectsOf(wrong);
  assert.deepEqual([answer, stated], [score(FINAL), 99]);
  assert.match(wrong.stderr, /line 1: .*99/);
});
