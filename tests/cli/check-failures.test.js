// Programs that give no answer at all, and commands that cannot start.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { assertRefused, cli, start } from "../support/cli.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { scratch } from "../support/scratch.js";
import { check, checkAsJson, finished, opened } from "./checking.js";

/** A script that first starts a child of its own, and notes both process ids at every run. */
function watched(t, script) {
  const file = join(scratch(t), "ids");
  const ids = () => (existsSync(file) ? readFileSync(file, "utf8").match(/\d+/g) : null) ?? [];
  const living = () => {
    const { error, stdout } = spawnSync("ps", ["-o", "stat=", "-p", ids().join(",")]);
    assert.ifError(error);
    return String(stdout).match(/^ *[^Z\s]/gm) ?? [];
  };
  return {
    command: ["sh", "-c", `sleep 60 & echo $$ $! >> "$0"; ${script}`, file],
    ids,
    living,
    assertGone() {
      assert.ok(ids().length >= 2);
      assert.deepEqual(living(), []);
    },
  };
}

const [FIRST_TEST] = engine.call("debugCause", boardCode([[2]]), 5, "", false).tests;
const FIRST_ANSWER = engine.call("tilesSolve", FIRST_TEST, 5).answer;

const READ = "read size;";
const FAILURES = [
  ["no-output", READ, /printed nothing/],
  ["not-a-number", `${READ} echo "Answer: 2"`, /not a plain whole number.*\n {2}Answer: 2\n/s],
  ["not-a-number", `${READ} echo 2.0`, /not a plain whole number/],
  ["not-a-number", `${READ} echo 02`, /not a plain whole number/],
  ["extra-output", `${READ} echo 2; echo done`, /more after its first number.*\n {2}done\n/s],
  ["input-unread", "echo 4", /does not seem to read standard input/],
  ["wrong-answer", `${READ} echo -7`, /Your program: -7\n/],
  ["wrong-answer", "cat /dev/stdin > /dev/null && echo $(($$ * 2 + 1))", /^Wrong answer/],
  ["crash", "seq 500 >&2; exit 3", /crashed \(exit status 3\).*ends:\n {2}491\n.* 500\n/s],
  ["crash", "echo 2; kill -SEGV $$", /crashed \(signal SIGSEGV\)/],
  ["hang", "trap '' TERM INT; wait", /did not finish within 2 s/],
  ["endless-output", "yes", /kept writing to standard output/],
  ["endless-output", "while :; do seq 100; sleep 0.02; done", /kept writing to standard output/],
  ["endless-errors", "yes >&2", /kept writing to standard error/],
];

describe("check", { concurrency: 3 }, () => {
  for (const [kind, script, message] of FAILURES) {
    test(`reports ${kind} and leaves no process: ${script}`, async (t) => {
      const { command, assertGone } = watched(t, script);
      const args = ["2048", "--time-limit", "2"];
      const [plain, result] = await Promise.all([
        check(t, args, command),
        checkAsJson(t, args, command),
      ]);
      assert.equal(plain.status, 1);
      assert.match(plain.stdout, message);
      assert.ok(plain.stdout.includes(`Input:\n${result.input}`), plain.stdout);
      assert.deepEqual([result.failure, result.mistakes], [kind, []]);
      assert.equal(opened(result.link).input, result.input);
      assertGone();
    });
  }

  for (const [signal, status] of [
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ]) {
    test(`${signal} ends every run of the program, and its child`, async (t) => {
      // The first run is alone, and must pass for others to start.
      const script = `[ $(wc -l < "$0") -gt 1 ] && wait; echo ${FIRST_ANSWER}`;
      const { command, ids, living, assertGone } = watched(t, script);
      const child = start(t, ["check", "2048", "--jobs", "3", "--", ...command]);
      const ending = finished(child);
      while (ids().length < 8 && child.exitCode === null) await setTimeout(20);
      assert.equal(living().length, 6);
      child.kill(signal);
      const run = await ending;
      assert.deepEqual([run.status, run.stdout], [status, ""]);
      assert.match(run.stderr, /interrupted/);
      assertGone();
    });
  }

  test("the program's control characters never reach the terminal", async (t) => {
    const text = "\x1b[2J\x9b\u202e\r!";
    const command = ["sh", "-c", 'printf %s "$0"; printf %s "$0" >&2; exit 1', text];
    const plain = await check(t, ["2048"], command);
    const json = await check(t, ["2048", "--json"], command);
    for (const { stdout, stderr } of [plain, json]) {
      assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\p{Bidi_Control}]/u);
    }
    assert.match(plain.stdout, /\\u001b\[2J/);
    assert.equal(JSON.parse(json.stdout).stderr, text);
  });

  test("a program that answers once below a label, and then crashes, is not asked for ever", async (t) => {
    const seen = join(scratch(t), "seen");
    const script = 'read size; [ -e "$0" ] && exit 3; : > "$0"; echo "largest: $1"';
    const command = ["sh", "-c", script, seen, `${FIRST_ANSWER}`];
    const { failure, diagnosis, tests } = await checkAsJson(t, ["2048"], command);
    assert.deepEqual([failure, diagnosis], ["not-a-number", "last-line-right"]);
    assert.ok(tests < 250, `${tests}`);
  });

  test("arguments reach the program as they are", async (t) => {
    const args = ["$HOME", "a  b;", "*", "--json", "--help", "--"];
    const { stdout } = await checkAsJson(t, ["2048"], ["printf", "%s\\n", ...args]);
    assert.deepEqual(stdout.split("\n"), args);
  });
});

test("a command that cannot start, and bad usage, are refused", (t) => {
  const source = join(scratch(t), "main.py");
  writeFileSync(source, "print(2)\n");
  for (const [args, message] of [
    [["2048", "--", `${source}.absent`], /Cannot find the command ".*absent"/],
    [["2048", "--", source], /main.py" is not executable/],
    [["2048", "--", join(source, "below")], /Cannot start/],
    [[], /Name the puzzle/],
    [["--", "true"], /Name the puzzle/],
    [["gears"], /Give the command/],
    [["gears", "--", ""], /Give the command/],
    [["gears", "--moves", "5", "--", "true"], /2048 only/],
    [["2048", "--seed", "x", "--", "true"], /--seed takes a whole number/],
    [["2048", "--jobs", "0", "--", "true"], /--jobs takes a whole number/],
    [["2048", "--base", "x", "--", "true"], /https:/],
  ]) {
    assertRefused(cli(["check", ...args]), message);
  }
});
