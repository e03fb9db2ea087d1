// Runs side by side give the result of runs in turn.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { readInput } from "../../src/api/reading.js";
import { checkProgram } from "../../src/check/index.js";
import { gears, POINTS } from "../programs/edits.js";
import { built } from "../programs/index.js";
import { engine } from "../support/engine.js";
import { scratch } from "../support/scratch.js";
import { checkAsJson } from "./checking.js";
import { students } from "./students.js";

const TASK = { puzzle: "gears", limit: 5, seed: 3 };

/** The score of an input, and its number of commands. */
function solved(input) {
  const [{ code }] = readInput(engine, input, "gears").cases;
  const commands = engine.call("gearsDescribe", code).commands.length;
  return { score: engine.call("gearsRun", code, commands).answer, commands };
}

/** Checks an imagined program, whose runs overtake each other. It is told whether it had company. */
async function examined(behave, host) {
  const running = new Set();
  let [runs, most] = [0, 0];
  async function run(input) {
    const own = { crowded: false };
    running.add(own);
    most = Math.max(most, running.size);
    if (running.size > 1) for (const each of running) each.crowded = true;
    for (let turns = (++runs * 7) % 5; turns >= 0; turns--) await setImmediate();
    running.delete(own);
    const { says, ...ending } = behave({ ...solved(input), ...own });
    return { stdout: `${says}\n`, stderr: "", status: 0, readInput: true, ...ending };
  }
  const result = await checkProgram(engine, TASK, { run, report() {}, ...host });
  assert.equal(running.size, 0);
  return { result, runs, most };
}

const PROGRAMS = {
  "is right": ({ score }) => ({ says: score }),
  "is wrong for one score": ({ score }) => ({ says: score === 13 ? 0 : score }),
  "crashes on long inputs": ({ score, commands }) => ({ says: score, status: +(commands > 50) }),
  "runs out of time in company": ({ score, crowded }) => ({
    says: score,
    stopped: crowded ? "hang" : undefined,
  }),
  "is wrong in company": ({ score, crowded }) => ({ says: score + crowded }),
};

for (const [name, behave] of Object.entries(PROGRAMS)) {
  test(`the number of cores does not change the result of a program that ${name}`, async () => {
    const alone = await examined(behave, {});
    assert.equal(alone.most, 1);
    for (const host of [{ jobs: 2 }, { jobs: 5 }, { jobs: 3, isolated: true }]) {
      const { result, runs, most } = await examined(behave, host);
      assert.deepEqual(result, alone.result);
      assert.equal(most, host.jobs);
      assert.ok(runs <= alone.runs + (result.finding ? 3 : 1) * host.jobs, `${runs} runs`);
    }
  });
}

describe("check --jobs", { concurrency: 2 }, () => {
  test("a command that cannot run twice at once passes", async (t) => {
    const { command } = await built(t, gears());
    const script = 'mkdir "$0" || exit 1; "$1"; rmdir "$0"';
    const locking = ["sh", "-c", script, join(scratch(t), "lock"), ...command];
    assert.equal((await checkAsJson(t, ["gears", "--jobs", "4"], locking)).ok, true);
  });

  test("the runs of a source do not share its files", async (t) => {
    const files = '$& freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);';
    const { source } = gears(["int main(void) {", files], [POINTS, "i"]);
    const { check, leftBehind } = students(t, { "a.c": source });
    const [one, four] = await Promise.all(
      ["1", "4"].map((jobs) => check(["gears", "a.c", "--json", "--jobs", jobs])),
    );
    assert.deepEqual(JSON.parse(one.stdout).mistakes, ["wrong-score"]);
    assert.deepEqual([four, leftBehind()], [one, []]);
  });
});
