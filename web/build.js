// Builds build/index.html: script, styles, worker and engine packed into one file, under a policy
// that allows just those.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { bundle, bundleScript, hashOf } from "./bundle.js";
import { FRAME_SCRIPT } from "./runners/sandbox/policy.js";
import { WORDS } from "./text/index.js";

const BUNDLED_LIBRARIES = ["@exodus/bytes", "lean-qr", "lit-html"];

const engine = readFileSync("build/engine.wasm");
const style = bundle("web/main.css");
const script = bundleScript("web/main.js");

// The hashes in the policy are the check. The browser sets aside room for the whole dictionary.
const packed = execFileSync("xz", ["--check=none", "--lzma2=nice=96,dict=1MiB,pb=0"], {
  input: Buffer.concat([engine, Buffer.from(style + script)]),
});

// The decoder holds its wasm in base64, where gzip finds few repeats. Deflating it first saves 2 KB.
const decoder = readFileSync("node_modules/xz-decompress/dist/package/xz-decompress.js", "utf8");
const [wasmLiteral, wasm] = /** @type {string[]} */ (
  /"data:application\/wasm;base64,(.+?)"/.exec(decoder)
);
const unpacker = bundle("web/unpack.js", {
  XZ_WASM: deflateSync(Buffer.from(wasm, "base64"), { level: 9 }).toString("base64"),
  STYLE_START: engine.length,
  SCRIPT_START: engine.length + Buffer.byteLength(style),
}).replace(wasmLiteral, "xzWasm");

/** @param {"unsupported" | "startFailed"} why For when nothing could be unpacked. */
function failure(why) {
  const sentences = Object.entries(WORDS).map(
    ([language, { shell }]) => `<p lang="${language}">${shell[why]}</p>`,
  );
  return `<template id="${why}"><main><div role="alert" data-testid="error">${sentences.join("")}</div></main></template>`;
}

const policy = [
  "default-src 'none'",
  // The packs lie beside the page, on its host or on disk.
  `script-src ${[unpacker, script, FRAME_SCRIPT].map(hashOf).join(" ")} 'self' file: 'wasm-unsafe-eval'`,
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
  // Its package has no licence file, only a banner that names the parts.
  `Includes xz-decompress, by Tim Perry, under the same MIT terms as this page:\n
${decoder.split("*/")[0]}*/`,
].join("\n");

const page = readFileSync("web/index.html", "utf8")
  .replace("{{policy}}", () => policy)
  .replace("{{notices}}", () => notices)
  .replace("{{failures}}", () => failure("unsupported") + failure("startFailed"))
  .replace("{{packed}}", () => packed.toString("base64"))
  .replace("<script></script>", () => `<script>${unpacker}</script>`);
writeFileSync("build/index.html", page);
