// Runs `check` without blocking, so that several can run at once.

import assert from "node:assert/strict";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { readFragment } from "../../src/api/link.js";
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

/** What the page gets from a link. */
export function opened(link) {
  const { ok, puzzle, code, view } = readFragment(engine, new URL(link).hash.slice(1));
  assert.ok(ok, link);
  return { code, view, input: engine.call(`${puzzle}Describe`, code).input };
}
