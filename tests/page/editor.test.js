// Debug's editor, up to Run. No pack may be requested here: `openPage` fails a test that does.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { guessLanguage, tidied } from "../../web/state/source-text.js";
import {
  assertAccessible,
  assertFits,
  expectText,
  linkOf,
  openPage,
  PAGE_URL,
} from "../support/browser.js";
import { dropFiles } from "../support/files.js";
import { scratch } from "../support/scratch.js";
import { click, go, reload } from "../support/visitor.js";

const MINE = "n = int(input())  # 내 코드 </textarea>\nprint(n)";
const CPP = "#include <vector>\nint main() {}\n";

const sourceOf = (page) => page.getByTestId("source").inputValue();
const languageOf = (page) =>
  page.locator("[data-testid^=source-language][aria-pressed=true]").textContent();

async function openWithMine(t, options) {
  const page = await openPage(t, options);
  await click(page, "mode-debug");
  await page.getByTestId("source").fill(MINE);
  return page;
}

test("the language is guessed from the text", () => {
  for (const [text, language] of [
    [MINE, "python"],
    ["# include the walls\nimport sys", "python"],
    ['#include <stdio.h>\nint main(void) { printf("1"); }', "c"],
    ["#include<cstdio>\nint main() {}", "cpp"],
    ["#include <stdio.h>\nusing namespace std;", "cpp"],
    ["#include <bits/stdc++.h>", "cpp"],
    ["class A { public static void main(String[] a) { print(1); } }", "java"],
    ["2\n2 2\n0 0", undefined],
  ]) {
    assert.equal(guessLanguage(text), language, text);
  }
});

test("a blog's line numbers are ignored, and a program's own numbers are not", () => {
  const lines = [..."abcdefghi"].map((name) => `${name} = 1`).concat("", "if a:", "    print(a)");
  const source = `${lines.join("\n")}\n`;
  for (const numbered of [
    (line, n) => `${n}${line}`,
    (line, n) => `${n}\t${line}`,
    (line, n) => `${n}.\u00a0${line}`,
    (line, n) => `${String(n).padStart(3)}  ${line}`,
    (line, n) => `${String(n).padStart(2, "0")}: ${line}`,
  ]) {
    assert.equal(tidied(lines.map((line, i) => `${numbered(line, i + 1)}\n`).join("")), source);
  }
  for (const text of [source, "", "1\n2\nprint(3)", "a = [\n1,\n2]", "2\n2 2\n0 0"])
    assert.equal(tidied(text), text);
});

test("the source outlasts all else, is in no link, and loads no pack until Run", async (t) => {
  const page = await openPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await click(page, "mode-debug");
  const link = await linkOf(page);
  await page.getByTestId("source").fill(MINE);
  await expectText(page, "pack", /The first run of Python loads \d+\.\d MB\./);
  await click(page, "source-language-cpp");
  await page.getByTestId("source").press("End");
  await page.keyboard.type(" ");
  for (const leaveAndReturn of [
    () => reload(page),
    () => click(page, "puzzle-gears", "example", "puzzle-2048"),
    () => click(page, "mode-solve", "move-L", "mode-debug"),
    () => click(page, "by-hand").then(() => go(page, -1)),
    () =>
      page
        .getByTestId("run")
        .press("Control+z")
        .then(() => click(page, "mode-debug")),
  ]) {
    await leaveAndReturn();
    assert.deepEqual([await sourceOf(page), await languageOf(page)], [`${MINE} `, "C++"]);
  }
  assert.equal(await linkOf(page), link);
  assert.equal(await page.locator("iframe").count(), 0);
  assert.deepEqual(
    requests.filter((url) => url.includes("/packs/")),
    [],
  );
});

test("Present keeps its tools under the editor, so that a mouse can leave it", async (t) => {
  const page = await openWithMine(t);
  await page.getByRole("button", { name: "Present" }).click();
  await page.getByRole("button", { name: "Share" }).waitFor();
  await assertFits(page);
  await click(page, "stop-presenting", "puzzle-2048");
  assert.equal(await sourceOf(page), MINE);
});

test("dropped files take the source's place, and what was typed can be brought back", async (t) => {
  const page = await openWithMine(t);
  for (const [files, error] of [
    [{ "empty.py": "\n" }, /“empty.py” holds no source code/],
    [{ "long.py": "pass\n".repeat(6000) }, /up to 5,000 lines/],
  ]) {
    await dropFiles(page, files);
    await expectText(page, "error", error);
    assert.equal(await sourceOf(page), MINE);
  }

  const cp949 = Buffer.from([...Buffer.from("// "), 0xc5, 0xe9, 0xb4, 0xcf, 0x0d, 0x0a]);
  await dropFiles(page, { "Main.java": cp949 });
  await page.getByTestId("bring-back").waitFor();
  assert.deepEqual([await sourceOf(page), await languageOf(page)], ["// 톱니\n", "Java"]);
  await click(page, "mode-solve");
  await dropFiles(page, { "cases.cc": `${CPP}/*\n2\n64 64\n0 0\n*/` });
  await expectText(page, "answer", "128");
  await dropFiles(page, { "a.cc": CPP });
  assert.deepEqual([await sourceOf(page), await languageOf(page)], [CPP, "C++"]);

  await page.getByTestId("source").fill(`${CPP}// edited`);
  await reload(page);
  await click(page, "bring-back");
  assert.deepEqual([await sourceOf(page), await languageOf(page)], [MINE, "Python"]);
  await click(page, "bring-back");
  assert.equal(await sourceOf(page), `${CPP}// edited`);
});

test("without its packs the page says how to get them, and offers the by-hand way", async (t) => {
  const alone = join(scratch(t), "index.html");
  copyFileSync(new URL(PAGE_URL), alone);
  const url = pathToFileURL(alone).href;
  const page = await openWithMine(t, { url, allowPacks: true, allowErrors: true });
  await page.getByTestId("source").press("Control+Enter");
  await expectText(page, "check-command", "tiles-and-gears check 2048 main.py");
  await page.getByText("make build").waitFor();
  assert.equal(await sourceOf(page), MINE);
  await assertAccessible(page);
  await page.getByLabel("Result").getByRole("button", { name: "Run it myself" }).click();
  await page.getByTestId("test-answer").waitFor();
});
