// Builds build/packs: the examining worker's script, and each runtime's script and files.
// A part is named after what it is made from, and is not made again while that stays the same.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { harnessText } from "../java/harness-text.js";
import { licencesOf } from "./licences.js";

/** @import { PackName } from "../contract/types.js" */
/** @import { Component } from "./licences.js" */
/** @import { Pack } from "./load.js" */

/**
 * What a runtime's pack.js exports.
 * @typedef {object} Recipe
 * @property {string[]} PACKAGES Those that its files come from.
 * @property {() => Record<string, Uint8Array> | Promise<Record<string, Uint8Array>>} FILES It may
 *   depend only on those packages and on what pack.js imports.
 * @property {Component[]} COMPONENTS
 */

/** @typedef {{ id: string, parts: number, index: typeof PACK_INDEX }} Data */

const NAMES = /** @type {PackName[]} */ (
  readdirSync("web/runners").filter((name) => existsSync(`web/runners/${name}/pack.js`))
);
// The page's thread takes in a part within a frame or two. Base64 needs a multiple of three.
const PART_BYTES = 3 * 2 ** 19;
const BROWSERS = ["chrome115", "firefox115", "safari16.4"];
/** The one package in the examining worker. */
const TEXT_DECODER = {
  name: "@exodus/bytes",
  holder: "Exodus Movement",
  licence: "MIT",
  source: "https://github.com/ExodusOSS/bytes",
};

/** @param {string} text */
const idOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** @type {(entry: string, options: import("esbuild").BuildOptions) => string} */
const bundled = (entry, options) =>
  buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, ...options })
    .outputFiles?.[0].text ?? "";

/** @type {(path: string, text: string) => void} */
function writePart(path, text) {
  const script = `document.currentScript.packPart=${JSON.stringify(text)}`;
  // ASCII, since a host need not say what the encoding is.
  const escaped = script.replace(
    /[^ -~]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  if (!existsSync(path) || statSync(path).size !== escaped.length) writeFileSync(path, escaped);
}

/** @type {(name: PackName, recipe: Recipe, folder: string) => Promise<Data>} */
async function buildData(name, { PACKAGES, FILES }, folder) {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const id = idOf(
    bundled(`web/runners/${name}/pack.js`, { packages: "external", format: "esm" }) +
      JSON.stringify([
        PART_BYTES,
        PACKAGES.map((each) => packages[`node_modules/${each}`].version),
      ]),
  );
  const record = `${folder}/${id}.json`;
  /** @type {Data | false} */
  const kept = existsSync(record) && JSON.parse(readFileSync(record, "utf8"));
  const partsThere = readdirSync(folder).filter((file) => file.startsWith(`${id}-`)).length;
  if (kept && kept.parts === partsThere) return kept;

  console.log(`packing ${name}`);
  const files = Object.entries(await FILES());
  const packed = gzipSync(Buffer.concat(files.map(([, bytes]) => bytes)));
  const parts = Math.ceil(packed.length / PART_BYTES);
  for (let part = 0; part < parts; part++) {
    const text = packed.toString("base64", part * PART_BYTES, (part + 1) * PART_BYTES);
    writePart(`${folder}/${id}-${part}.js`, text);
  }
  /** @type {Data["index"]} */
  const index = [];
  let start = 0;
  for (const [file, { length }] of files) {
    index.push([file, start, length]);
    start += length;
  }
  // Last, and in one step, so that an interrupted build leaves no record.
  writeFileSync(`${folder}/partial`, JSON.stringify({ id, parts, index }));
  renameSync(`${folder}/partial`, record);
  return { id, parts, index };
}

/** @param {string} name */
function folderOf(name) {
  mkdirSync(`build/packs/${name}`, { recursive: true });
  return `build/packs/${name}`;
}

/**
 * Adds a worker's script and the licences to a pack's folder, and removes what is out of date.
 * @type {(folder: string, script: string, components: Component[], data?: Data) => Pack}
 */
function finishPack(folder, script, components, data) {
  const ids = [idOf(script)];
  writePart(`${folder}/${ids[0]}.js`, script);
  for (let part = 0; data && part < data.parts; part++) ids.push(`${data.id}-${part}`);

  const files = ids.map((id) => `${id}.js`);
  for (const file of readdirSync(folder)) {
    if (!files.includes(file) && file !== `${data?.id}.json`) rmSync(`${folder}/${file}`);
  }
  writeFileSync(`${folder}/LICENSES.txt`, licencesOf(components));
  return { ids, bytes: files.reduce((sum, file) => sum + statSync(`${folder}/${file}`).size, 0) };
}

/** @type {(name: PackName) => Promise<Pack>} */
async function buildRuntime(name) {
  const folder = folderOf(name);
  /** @type {Recipe} */
  const recipe = await import(`../${name}/pack.js`);
  const data = await buildData(name, recipe, folder);
  const script = bundled(`web/runners/${name}/worker.js`, {
    target: BROWSERS,
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    // The packages find their files beside themselves, and serve.js answers by name alone.
    define: { "import.meta.url": '"file:///pack/"', PACK_INDEX: JSON.stringify(data.index) },
  });
  return finishPack(folder, script, recipe.COMPONENTS, data);
}

function buildExaminer() {
  const script = bundled("web/runners/worker.js", {
    target: BROWSERS,
    define: { JAVA_HARNESS: JSON.stringify(harnessText()) },
  });
  return finishPack(folderOf("examiner"), script, [TEXT_DECODER]);
}

const runtimes = await Promise.all(NAMES.map(async (name) => [name, await buildRuntime(name)]));
const packs = Object.fromEntries([["examiner", buildExaminer()], ...runtimes]);
writeFileSync("build/packs/index.json", JSON.stringify(packs));
