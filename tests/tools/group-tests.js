// Prints the files for `node --test`, with the page's tests gathered into a few. Each file gets a
// process of its own, and for those that means a second to start Playwright, and a cold Chromium.
import { mkdirSync, writeFileSync } from "node:fs";

const GROUPS = 6;
const FOLDER = "build/page-tests";

/** Its first test holds the others back: the `after` hooks run as soon as no test is waiting. */
const groupOf = (files) => `import { test } from "node:test";
async function load() {
  for (const file of ${JSON.stringify(files)}) await import("../../" + file);
}
const loading = load();
test("${files.length} files of tests/page load", () => loading);
`;

const files = process.argv.slice(2);
const ofPage = files.filter((file) => file.startsWith("tests/page/"));
mkdirSync(FOLDER, { recursive: true });
for (let group = 0; group < GROUPS; group++) {
  const path = `${FOLDER}/${group}.js`;
  writeFileSync(path, groupOf(ofPage.filter((_, i) => i % GROUPS === group)));
  console.log(path);
}
console.log(files.filter((file) => !ofPage.includes(file)).join("\n"));
