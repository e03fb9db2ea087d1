// Bundles a script or a style sheet of the page into one text.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { LISTING_LANGUAGES } from "../src/api/listing-languages.js";

const LISTED_PROGRAMS = ["tiles", "gears-union", "gears-walk"];

/**
 * Minifying leaves the indentation inside templates, where HTML ignores it.
 * @type {import("esbuild").Plugin}
 */
const unindent = {
  name: "unindent",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) =>
      path.includes("node_modules")
        ? null
        : { contents: readFileSync(path, "utf8").replace(/^ +/gm, "") },
    ),
};

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 */
export async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    plugins: [unindent],
    charset: "utf8",
    legalComments: "none",
    target: ["chrome115", "firefox115", "safari16.4"],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return outputFiles[0].text;
}

/** @param {string} entry A script that may use the constants of constants.d.ts. */
export async function bundleWithConstants(entry) {
  const listings = Object.values(LISTING_LANGUAGES)
    .flatMap(({ extension }) => LISTED_PROGRAMS.map((program) => `${program}.${extension}`))
    .map((file) => [file, readFileSync(`web/listings/${file}`, "utf8")]);
  return bundle(entry, {
    // Packed first, because base64 text compresses badly on its way to the browser.
    PACKED_ENGINE: deflateSync(readFileSync("build/engine.wasm"), { level: 9 }).toString("base64"),
    LISTINGS: Object.fromEntries(listings),
    WORKER_SOURCE: await bundle("web/state/worker.js"),
  });
}
