// Builds build/index.html: script, styles, worker and engine packed into one file, under a policy
// that allows just those. Beside it goes offline.js, the service worker that keeps this version.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { COLOURS } from "../src/api/picture/colours.js";
import { bundle, bundleStages, hashOf, styleStages } from "./bundle.js";
import { hostingTags } from "./hosting/tags.js";
import { pack } from "./packing/pack.js";
import { STAGES } from "./packing/stages.js";
import { FRAME_SCRIPT } from "./runners/sandbox/policy.js";
import { exampleCodes, splitEngine } from "./starter.js";
import { WORDS } from "./text/index.js";

const BUNDLED_LIBRARIES = ["@exodus/bytes", "fflate", "lean-qr", "lit-html"];

const engine = readFileSync("build/engine.wasm");
const { firstCode, laterCode, data } = splitEngine(engine);
const { tiles, gears } = exampleCodes(engine);
const colours = Object.entries(COLOURS).map(([name, value]) => `--${name}:${value}`);
const styles = styleStages("web/main.css");
styles[0] = `:root{${colours.join(";")}}${styles[0]}`;
const scripts = bundleStages("web/main.js", {
  OPENING_CODES: { tiles: tiles.sevenIntoOne, gears: gears.threeCommands },
});

const code = pack({ firstCode, laterCode }, true);
const elements = STAGES.flatMap((stage, index) => [
  [`${stage}Style`, styles[index]],
  [`${stage}Script`, scripts[index]],
]);
const text = pack({ data, ...Object.fromEntries(elements) }, false);
const boot = bundle("web/boot.js", {
  UNPACKER: [...readFileSync("build/unpack.wasm")],
  CODE_LENGTHS: code.lengths,
  TEXT_LENGTHS: text.lengths,
});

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
  `script-src ${[boot, ...scripts, FRAME_SCRIPT].map(hashOf).join(" ")} 'self' file: 'wasm-unsafe-eval'`,
  `style-src ${styles.map(hashOf).join(" ")}`,
  "style-src-attr 'unsafe-inline'",
  "worker-src blob: 'self'",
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
  .replace("{{hosting}}", () => hostingTags(readFileSync("build/address.txt", "utf8")))
  .replace("{{notices}}", () => notices)
  .replace("{{failures}}", () => failure("unsupported") + failure("startFailed"))
  .replace("{{packed}}", () => `${code.digits}\n${text.digits}`)
  .replace("<script></script>", () => `<script>${boot}</script>`);
const version = createHash("sha256").update(page).digest("hex").slice(0, 12);

/** @type {typeof PACKS} */
const packs = JSON.parse(readFileSync("build/packs/index.json", "utf8"));
const paths = Object.entries(packs).map(([name, { ids }]) => [
  name,
  ids.map((id) => `packs/${name}/${id}.js`),
]);
writeFileSync(
  "build/offline.js",
  bundle("web/hosting/offline.js", { VERSION: version, PARTS: Object.fromEntries(paths) }),
);
writeFileSync("build/index.html", page.replace("{{version}}", version));
