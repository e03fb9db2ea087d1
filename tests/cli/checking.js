// Runs `check` without blocking, so that several can run at once.

import assert from "node:assert/strict";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { readFragment } from "../../src/api/link.js";
import { checkProgram } from "../../src/check/index.js";
import { linkTo } from "../../src/cli/built/links.js";
import { runProgram } from "../../src/cli/processes/run.js";
import { reportAsObject } from "../../src/cli/reports/object.js";
import { start } from "../support/cli.js";
import { engine } from "../support/engine.js";

export async function finished(child) {
  const [[status], stdout, stderr] = await Promise.all([
    once(child, "exit"),
    text(child.stdout),
    text(child.stderr),
  ]);
  return { status, stdout, stderr };
}

export const check = (test, args, command) =>
  finished(start(test, ["check", ...args, "--", ...command]));

export async function checkAsJson(test, args, command) {
  const { status, stdout, stderr } = await check(test, [...args, "--json"], command);
  assert.notEqual(stdout, "", stderr);
  const result = JSON.parse(stdout);
  assert.equal(status, result.ok ? 0 : 1);
  return result;
}

/** The same object without the command, whose start would take as long as a check of a C program. */
export async function checkHere({ puzzle, moves = 5, form }, command) {
  const task = { puzzle: puzzle === "2048" ? "tiles" : puzzle, limit: moves, seed: 1, form };
  const program = { command, seconds: 60, interruption: new AbortController().signal };
  const run = (input) => runProgram(program, input);
  const mark = await checkProgram(engine, task, { run, report() {} });
  const { finding } = mark;
  const link = finding && linkTo(engine, "https://example.org/", finding.code, finding.view);
  return reportAsObject({ ...mark, warnings: [], engine, task, link });
}

/** What the page gets from a link. */
export function opened(link) {
  const { ok, puzzle, code, view } = readFragment(engine, new URL(link).hash.slice(1));
  assert.ok(ok, link);
  return { code, view, input: engine.call(`${puzzle}Describe`, code).input };
}
