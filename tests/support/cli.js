// Runs the command as a user would.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const MAIN = fileURLToPath(new URL("../../src/cli/main.js", import.meta.url));

const withLocale = (locale) => ({
  ...process.env,
  ...{ LC_ALL: "", LC_MESSAGES: "", LANG: "", LANGUAGE: "" },
  ...locale,
});

export function cli(args, input = "", locale = { LC_ALL: "C" }) {
  const options = { input, encoding: "utf8", env: withLocale(locale), timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], options);
  return { status, stdout, stderr };
}

/** Starts the command and ends it with the test. */
export function start(test, args) {
  const child = spawn(process.execPath, [MAIN, ...args], { env: withLocale({ LC_ALL: "C" }) });
  test.after(() => child.kill());
  return child;
}

export const objectsOf = ({ stdout }) => stdout.trimEnd().split("\n").map(JSON.parse);

export function assertRefused({ status, stdout, stderr }, message) {
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, stderr);
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /^\s+at /m, "no stack trace");
}
