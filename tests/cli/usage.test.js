import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { assertRefused, cli, start } from "../support/cli.js";
import { scratch } from "../support/scratch.js";

const HANGUL = /[가-힣]/;

test("--version, and --help with every option in both languages", () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  assert.deepEqual(cli(["--version"]), { status: 0, stdout: `${version}\n`, stderr: "" });
  const english = cli(["--help"]);
  const korean = cli(["gears", "-h"], "", { LANG: "ko_KR.UTF-8" });
  assert.deepEqual([english.status, korean.status], [0, 0]);
  assert.match(english.stdout, /--time-limit SECONDS/);
  assert.deepEqual(korean.stdout.match(/--[a-z-]+/g), english.stdout.match(/--[a-z-]+/g));
});

test("bad usage is refused with what was wrong", () => {
  for (const [args, message] of [
    [[], /Name a command/],
    [["constructor"], /no command "constructor"/],
    [["2048", "--draw"], /no option --draw/],
    [["2048", "--moves"], /--moves needs a value/],
    [["2048", "--json=1"], /--json takes no value/],
    [["2048", "a", "b"], /"b" is one argument too many/],
    [["2048", "--moves", "65"], /0 to 64, not "65"/],
    [["2048", "--moves", "-1"], /0 to 64/],
    [["2048", "--moves", "2.5"], /0 to 64/],
    [["2048", "--time-limit", "0"], /seconds above 0/],
    [["2048", "--play", "UX"], /U, D, L and R/],
    [["2048", "--play", "U".repeat(65)], /up to 64/],
    [["gears", "--target", "16"], /0 to 15/],
    [["link", "--base", "example.org"], /https:/],
    [["serve", "--port", "65536"], /0 to 65535/],
  ]) {
    assertRefused(cli(args, "1\n2\n"), message);
  }
});

test("input comes from a file, or from standard input for -", (t) => {
  const folder = scratch(t);
  const file = join(folder, "예제 1.txt");
  writeFileSync(file, "1\n8\n");
  assert.equal(cli(["2048", file], "1\n2\n").stdout, "8\n");
  assert.equal(cli(["2048", "-"], "1\n2\n").stdout, "2\n");
  assertRefused(cli(["2048", folder]), /it is a folder/);
  assertRefused(cli(["2048", join(folder, "absent")]), /no such file/);
});

test("messages follow the first locale variable that is set", () => {
  for (const [locale, korean] of [
    [{ LANG: "ko_KR.UTF-8" }, true],
    [{ LANGUAGE: "ko:en" }, true],
    [{ LC_MESSAGES: "ko_KR", LANG: "en_US" }, true],
    [{ LC_ALL: "C", LC_MESSAGES: "ko_KR" }, false],
    [{ LANG: "kok_IN" }, false],
  ]) {
    const { stderr } = cli(["2048"], "1\n3\n", locale);
    assert.equal(HANGUL.test(stderr), korean, stderr);
  }
});

test("the user's control characters never reach the terminal", () => {
  const hostile = "\x1b[2J\x9b\u202e";
  for (const run of [cli([hostile]), cli(["2048", hostile]), cli(["2048"], `1\n2${hostile}\n`)]) {
    assert.equal(run.status, 2);
    assert.doesNotMatch(run.stderr.replaceAll("\n", ""), /[\p{Cc}\p{Bidi_Control}]/u);
  }
});

test("input past the size limit is refused without waiting for its end", async (t) => {
  const child = start(t, ["2048"]);
  child.stdin.on("error", () => {});
  child.stdin.write(Buffer.alloc(5 * 2 ** 20, "\n"));
  const [[status], stdout, stderr] = await Promise.all([
    once(child, "exit"),
    text(child.stdout),
    text(child.stderr),
  ]);
  assertRefused({ status, stdout, stderr }, /4 MiB/);
});

test("it ends quietly when the reader of its output has left", async (t) => {
  const child = start(t, ["2048"]);
  await once(child.stdout.destroy(), "close");
  child.stdin.end("1\n2\n");
  const [[status], stderr] = await Promise.all([once(child, "exit"), text(child.stderr)]);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
});

test("all output goes through Node's stream, which alone writes Korean to a Windows console", () => {
  const mark = `const { stdout } = process, write = stdout.write.bind(stdout);
    stdout.write = (text, ...rest) => write("[stream]" + text, ...rest);`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(mark)}` };
  assert.equal(cli(["2048"], "1\n2\n1\n4\n", env).stdout, "[stream]2\n[stream]4\n");
});
