// Bundles a script or a style sheet of the page into one text.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { zlibAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { LISTING_LANGUAGES } from "../src/api/listing-languages.js";
import { harnessText } from "./runners/java/harness-text.js";
import { FRAME_SCRIPT, frameDocument } from "./runners/sandbox/policy.js";

const LISTED_PROGRAMS = ["tiles", "gears-union", "gears-walk"];

/** @param {string} text */
export const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 */
export function bundle(entry, constants = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    legalComments: "none",
    target: ["chrome115", "firefox115", "safari16.4"],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return outputFiles[0].text;
}

/** @param {string} entry A script to inline, which may use the constants of constants.d.ts. */
export async function bundleScript(entry) {
  const listings = Object.values(LISTING_LANGUAGES)
    .flatMap(({ extension }) => LISTED_PROGRAMS.map((program) => `${program}.${extension}`))
    .map((file) => [file, readFileSync(`web/listings/${file}`, "utf8")]);
  // Packed first, because base64 text compresses badly on its way to the browser.
  const packed = await zlibAsync(readFileSync("build/engine.wasm"), { numiterations: 15 });
  const script = bundle(entry, {
    PACKED_ENGINE: Buffer.from(packed).toString("base64"),
    LISTINGS: Object.fromEntries(listings),
    WORKER_SOURCE: bundle("web/state/worker.js"),
    EXAMINER_SOURCE: bundle("web/runners/worker.js", { JAVA_HARNESS: harnessText() }),
    FRAME_DOCUMENT: frameDocument(hashOf(FRAME_SCRIPT)),
    PACKS: JSON.parse(readFileSync("build/packs/index.json", "utf8")),
  });
  // Inside a script element, "<!--" would change how the rest is parsed.
  return script.replaceAll("<!--", "\\x3C!--");
}
