// Builds build/index.html: script, styles, worker and engine in one file, under a policy that
// allows just those.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import { LISTING_LANGUAGES } from "../src/api/listing-languages.js";

const LISTED_PROGRAMS = ["tiles", "gears-union", "gears-walk"];
const BUNDLED_LIBRARIES = ["lit-html", "uqr"];

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 */
function bundle(entry, constants = {}) {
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

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const listings = Object.values(LISTING_LANGUAGES)
  .flatMap(({ extension }) => LISTED_PROGRAMS.map((program) => `${program}.${extension}`))
  .map((file) => [file, readFileSync(`web/listings/${file}`, "utf8")]);

const style = bundle("web/styles/index.css");
// Inside a script element, "<!--" would change how the rest is parsed.
const script = bundle("web/main.js", {
  // Packed first, because base64 text compresses badly on its way to the browser.
  PACKED_ENGINE: deflateSync(readFileSync("build/engine.wasm"), { level: 9 }).toString("base64"),
  LISTINGS: Object.fromEntries(listings),
  WORKER_SOURCE: bundle("web/state/worker.js"),
}).replaceAll("<!--", "\\x3C!--");

const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "style-src-attr 'unsafe-inline'",
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const notices = [
  readFileSync("LICENSE", "utf8"),
  ...BUNDLED_LIBRARIES.map(
    (name) => `Includes ${name}:\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
  ),
].join("\n");

const page = readFileSync("web/index.html", "utf8")
  .replace("{{policy}}", () => policy)
  .replace("{{notices}}", () => notices)
  .replace("<style></style>", () => `<style>${style}</style>`)
  .replace("<script></script>", () => `<script>${script}</script>`);
writeFileSync("build/index.html", page);
