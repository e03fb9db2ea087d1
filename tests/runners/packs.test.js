import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, openRunner } from "../support/runner.js";
import { scratch } from "../support/scratch.js";

const PACKS = JSON.parse(readFileSync("build/packs/index.json", "utf8"));

test("a pack that has not changed is not built again, but a lost part is", (t) => {
  const copy = scratch(t);
  cpSync("build/packs", join(copy, "build/packs"), { recursive: true });
  for (const name of ["web", "src", "node_modules", "package-lock.json", "LICENSE"]) {
    symlinkSync(resolve(name), join(copy, name));
  }
  const writtenAt = () =>
    readdirSync(join(copy, "build/packs"), { recursive: true })
      .filter((path) => path.endsWith(".js"))
      .map((path) => [path, statSync(join(copy, "build/packs", path)).mtimeMs]);
  const before = writtenAt();
  const build = () =>
    String(execFileSync(process.execPath, ["web/runners/packs/build.js"], { cwd: copy }));
  assert.equal(build(), "");
  assert.deepEqual(writtenAt(), before);

  const part = `build/packs/python/${PACKS.python.ids[2]}.js`;
  rmSync(join(copy, part));
  assert.equal(build(), "packing python\n");
  assert.ok(readFileSync(join(copy, part)).equals(readFileSync(part)));
});

test("each pack has the text of every licence that it names", () => {
  for (const name of Object.keys(PACKS)) {
    const text = readFileSync(`build/packs/${name}/LICENSES.txt`, "utf8");
    const named = text.match(/(?<=^ {2}Licence: ).*/gm).flatMap((ids) => ids.split(" WITH "));
    for (const id of named) assert.ok(text.includes(`=\n\n${id}\n\n`), `${id} of ${name}`);
  }
});

test("a missing pack is reported, and is found once it is there", async (t) => {
  const alone = scratch(t);
  cpSync(join(folder, "index.html"), join(alone, "index.html"));
  const { examine } = await openRunner(pathToFileURL(join(alone, "index.html")).href);
  const reply = await examine("python", "print(");
  assert.deepEqual([reply.kind, reply.id], ["trouble", "no-pack"]);
  assert.equal((await examine("java", "class Main {}")).id, "no-pack");
  symlinkSync(resolve("build/packs"), join(alone, "packs"));
  assert.equal((await examine("python", "print(")).refusal.errors[0].line, 1);
  assert.equal((await examine("java", "class Main {}")).id, "java-no-main");
});
