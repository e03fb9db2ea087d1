// Bundles a script or a style sheet of the page into one text.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync, parseSync, printSync } from "@swc/core";
import { buildSync, transformSync } from "esbuild";
import { LISTING_LANGUAGES } from "../src/api/listing-languages.js";
import { FRAME_SCRIPT, frameDocument } from "./runners/sandbox/policy.js";
import { splitScript, splitStyles } from "./split.js";

const BROWSERS = ["chrome115", "firefox115", "safari16.4"];
const LISTED_PROGRAMS = ["tiles", "tiles-ten", "gears-union", "gears-walk"];

/** @param {string} text */
export const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @param {any} node Of a syntax tree. In a template of lit-html, indentation is one space. */
function unindent(node) {
  if (node?.type === "TaggedTemplateExpression" && node.tag.type === "Identifier") {
    for (const part of node.template.quasis) part.raw = part.raw.replace(/\n\s+/g, " ");
  }
  if (node instanceof Object) Object.values(node).forEach(unindent);
}

/** @param {string} script The names that SWC chooses compress better than esbuild's. */
function tightened(script) {
  const tree = parseSync(script);
  unindent(tree);
  // Letters in the alphabet's order, so that all the stages and the worker name things alike.
  const mangle = /** @type {{}} */ ({ disableCharFreq: true });
  return minifySync(printSync(tree).code, { ecma: 2022, compress: { passes: 2 }, mangle }).code;
}

/** @type {(entry: string, constants: object, options: import("esbuild").BuildOptions) => string} */
function joined(entry, constants, options) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    charset: "utf8",
    legalComments: "none",
    loader: { ".md": "text" },
    target: BROWSERS,
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    ...options,
  });
  return outputFiles?.[0].text ?? "";
}

/** @param {string} entry */
export function bundle(entry, constants = {}) {
  const text = joined(entry, constants, { minify: true });
  return entry.endsWith(".js") ? tightened(text) : text;
}

/** Those of constants.d.ts. */
function pageConstants() {
  const listings = Object.values(LISTING_LANGUAGES)
    .flatMap(({ extension }) => LISTED_PROGRAMS.map((program) => `${program}.${extension}`))
    .map((file) => [file, readFileSync(`web/listings/${file}`, "utf8")]);
  return {
    LISTINGS: Object.fromEntries(listings),
    WORKER_SOURCE: bundle("web/state/worker.js"),
    FRAME_DOCUMENT: frameDocument(hashOf(FRAME_SCRIPT)),
    PACKS: JSON.parse(readFileSync("build/packs/index.json", "utf8")),
  };
}

/** @param {string} entry A script to inline, which may use the page's constants. */
export const bundleScript = (entry) => bundle(entry, pageConstants());

/** @param {string} stage Brackets tell a browser to compile a function now, and not to read it twice. */
const eager = (stage) => stage.replace(/=(function.*);$/s, "=($1)");

/** @param {string} entry The same, in the stages of split.js. */
export const bundleStages = (entry, constants = {}) =>
  splitScript(
    joined(entry, { ...pageConstants(), ...constants }, { format: "esm", minifySyntax: true }),
  )
    .map(tightened)
    .map(eager);

/** @param {string} entry A style sheet, in the stages of split.js. */
export const styleStages = (entry) =>
  splitStyles(joined(entry, {}, {})).map(
    (stage) =>
      transformSync(stage, { loader: "css", minify: true, charset: "utf8", target: BROWSERS }).code,
  );
