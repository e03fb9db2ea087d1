// The rules of docs/architecture.md that no compiler checks.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const { basename, dirname, join } = posix;
const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
const exists = (path) => existsSync(new URL(path, ROOT));
const filesIn = (folder) =>
  readdirSync(new URL(folder, ROOT), { recursive: true })
    .map((path) => join(folder, path.replaceAll("\\", "/")))
    .filter((path) => basename(path).includes("."));

const C_FILES = filesIn("src/engine");
const SCRIPTS = [...filesIn("src"), ...filesIn("web")].filter((path) => path.endsWith(".js"));
const SHEETS = filesIn("web").filter((path) => path.endsWith(".css"));

/** Imports of types count too. */
const specifiersOf = (script) =>
  [...read(script).matchAll(/(?:\bfrom |\bimport[ (])"([^"]+)"/g)].map(([, name]) => name);

const isOwn = (name) => name.startsWith(".") && !name.includes("node_modules");

const IMPORTS = [
  ...C_FILES.flatMap((from) =>
    [...read(from).matchAll(/#include "(.+)"/g)].map(([, to]) => [from, join("src/engine", to)]),
  ),
  ...SCRIPTS.flatMap((from) =>
    specifiersOf(from)
      .filter(isOwn)
      .map((to) => [from, join(dirname(from), to)]),
  ),
];

test("no folders import each other, directly or in a longer circle", () => {
  const edges = IMPORTS.filter(([from, to]) => dirname(from) !== dirname(to));
  const cleared = new Set();
  function follow(folder, trail) {
    const start = trail.findIndex(([from]) => dirname(from) === folder);
    assert.equal(
      start,
      -1,
      trail
        .slice(start)
        .map((edge) => edge.join(" → "))
        .join("\n"),
    );
    if (cleared.has(folder)) return;
    for (const edge of edges.filter(([from]) => dirname(from) === folder)) {
      follow(dirname(edge[1]), [...trail, edge]);
    }
    cleared.add(folder);
  }
  for (const [from] of edges) follow(dirname(from), []);
  assert.ok(cleared.has("src/engine/base") && cleared.has("web/state"));
});

test("no two modules of the reader include each other, directly or in a circle", () => {
  const moduleOf = (path) => path.slice(0, -2);
  let edges = IMPORTS.filter(([from]) => from.startsWith("src/engine/read/"))
    .map((edge) => edge.map(moduleOf))
    .filter(([from, to]) => from !== to);
  // Modules that include nothing drop out, until only circles are left.
  for (let before = 0; before !== edges.length; ) {
    before = edges.length;
    edges = edges.filter(([, to]) => edges.some(([from]) => from === to));
  }
  assert.deepEqual(edges, []);
});

/** A folder may import those in later rows, and none beside it in its own. */
const LAYERS = [
  ["web", "src/cli"],
  ["src/check"],
  ["src/api"],
  ["src/engine/exports"],
  ["src/engine/read"],
  ["src/engine/link"],
  ["src/engine/tiles", "src/engine/gears"],
  ["src/engine/clues"],
  ["src/engine/diagnosis", "src/engine/challenge"],
  ["src/engine/base"],
];

test("imports go down the layers, never up or across", () => {
  const partOf = (path) => LAYERS.flat().find((folder) => path.startsWith(`${folder}/`));
  const rowOf = (path) => LAYERS.findIndex((row) => row.includes(partOf(path)));
  assert.deepEqual(
    [...C_FILES, ...SCRIPTS].filter((path) => !partOf(path)),
    [],
  );
  const wrong = IMPORTS.filter(
    ([from, to]) => partOf(from) !== partOf(to) && rowOf(to) <= rowOf(from),
  );
  assert.deepEqual(wrong, []);
});

const importsOf = (from, to) => IMPORTS.filter(([a, b]) => from.test(a) && to.test(b));

test("the solutions import nothing but themselves and base", () => {
  const solution = /^src\/engine\/(tiles|gears)\/[^/]+$/;
  assert.deepEqual(
    importsOf(solution, /^src\/engine\/(diagnosis|challenge|\w+\/\w+)\/|watcher/),
    [],
  );
});

test("the state imports no view, and only main.js imports a puzzle's screens", () => {
  assert.deepEqual(importsOf(/^web\/state\//, /^web\/(?!state|text|runners)/), []);
  const screens = /^web\/(tiles|gears)\/(solve|learn|debug)\//;
  const outsiders = importsOf(/^(?!web\/main)/, screens).filter(
    ([a, b]) => dirname(a) !== dirname(b),
  );
  assert.deepEqual(outsiders, []);
});

test("the checker and the engine's wrapper import no module of Node, and only two packages", () => {
  const portable = SCRIPTS.filter((path) => /^src\/(check|api)\//.test(path));
  assert.deepEqual(
    [...new Set(portable.flatMap(specifiersOf).filter((name) => !isOwn(name)))].sort(),
    [
      "../../node_modules/@exodus/bytes/encoding-browser.browser.js",
      "@exodus/bytes/encoding-browser.js",
      "fflate/browser",
    ],
  );
});

test("src/engine holds all the C and nothing else, in folders of at most 14 modules", () => {
  assert.deepEqual(
    filesIn("src").filter((path) => /\.[ch]$/.test(path)),
    C_FILES,
  );
  const modules = [...new Set(C_FILES.map((path) => path.slice(0, -2)))];
  const crowded = [...new Set(modules.map(dirname))].filter(
    (folder) => modules.filter((path) => dirname(path) === folder).length > 14,
  );
  assert.deepEqual(crowded, []);
});

test("no module of the page or the checker keeps state of its own", () => {
  // A variable, a collection, or an object that is not named as a constant.
  const variable = /^(export )?(let |var |const \w+ = new (Weak)?(Map|Set)|const [a-z]\w* = [[{])/m;
  const modules = SCRIPTS.filter((path) => /^(web\/(?!text\/\w+\/|build)|src\/check)/.test(path));
  assert.deepEqual(
    modules.filter((path) => variable.test(read(path))),
    [],
  );
});

test("each style sheet lies beside its view, and main.css brings in each once", () => {
  const lonely = SHEETS.filter((path) => !exists(path.replace(/css$/, "js")));
  assert.deepEqual(lonely.sort(), ["web/styles/base.css", "web/styles/tokens.css"]);
  const reachedFrom = (sheet) => [
    sheet,
    ...[...read(sheet).matchAll(/@import "(.+)"/g)].flatMap(([, to]) =>
      reachedFrom(join(dirname(sheet), to)),
    ),
  ];
  assert.deepEqual(reachedFrom("web/main.css").sort(), SHEETS.toSorted());
});

test("no style sheet uses :has(), which Firefox 115 lacks", () => {
  assert.deepEqual(
    SHEETS.filter((path) => read(path).includes(":has(")),
    [],
  );
});
