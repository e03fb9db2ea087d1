import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { cli } from "../support/cli.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "tiles-and-gears-"));
const unpacked = join(folder, "package");
const output = (program, args, options) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe", ...options });

let main;

before(() => {
  const pack = ["pack", "--json", "--offline", "--ignore-scripts", "--pack-destination", folder];
  JSON.parse(output("npm", pack, { cwd: ROOT }));
  output("tar", ["-xzf", ...readdirSync(folder)]);
  const { bin } = JSON.parse(readFileSync(join(unpacked, "package.json"), "utf8"));
  main = join(unpacked, bin["tiles-and-gears"]);
});

after(() => rmSync(folder, { recursive: true }));

test("the package holds the build and the command, and no C or tests", () => {
  const top = ["LICENSE", "README.md", "build", "node_modules", "package.json", "src"];
  assert.deepEqual(readdirSync(unpacked).sort(), top);
  assert.deepEqual(readdirSync(join(unpacked, "build")).sort(), ["engine.wasm", "index.html"]);
  const sources = readdirSync(join(unpacked, "src"), { recursive: true });
  assert.deepEqual(
    sources.filter((path) => /\.(?!js$)/.test(path)),
    [],
  );
});

test("the packed files alone solve a board and load every command", () => {
  assert.equal(output(process.execPath, [main, "2048"], { input: "2\n2 2\n4 0\n" }), "8\n");
  for (const command of ["gears", "link", "check"]) {
    assert.match(output(process.execPath, [main, command, "--help"]), /--time-limit/);
  }
});

test("the packed files alone serve the page", async (t) => {
  const server = spawn(process.execPath, [main, "serve", "--port", "0"], { cwd: folder });
  t.after(() => server.kill());
  const [address] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const page = await (await fetch(String(address))).text();
  assert.match(page, /^<!doctype html>/i);
  assert.ok(page === readFileSync(join(unpacked, "build/index.html"), "utf8"));
});

test("the help gives the same examples in both languages", () => {
  const [english, korean] = ["C", "ko_KR.UTF-8"].map((LC_ALL) =>
    cli(["--help"], "", { LC_ALL }).stdout.match(
      /(?<=^ {2}tiles-and-gears )[^[\n]+?(?= {2,}[^[ ])/gm,
    ),
  );
  assert.ok(english.includes("gears gears.txt --draw"));
  assert.deepEqual(korean, english);
});

test("the lock file names no registry", () => {
  assert.doesNotMatch(readFileSync(join(ROOT, "package-lock.json"), "utf8"), /"resolved"/);
});
