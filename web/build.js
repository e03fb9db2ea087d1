// Builds build/index.html: script, styles, worker and engine in one file, under a policy that
// allows just those.
import { readFileSync, writeFileSync } from "node:fs";
import { bundle, bundleScript, hashOf } from "./bundle.js";
import { FRAME_SCRIPT } from "./runners/sandbox/policy.js";

const BUNDLED_LIBRARIES = ["@exodus/bytes", "lit-html", "uqr"];

const style = bundle("web/main.css");
const script = await bundleScript("web/main.js");

const policy = [
  "default-src 'none'",
  // The packs lie beside the page, on its host or on disk.
  `script-src ${hashOf(script)} ${hashOf(FRAME_SCRIPT)} 'self' file: 'wasm-unsafe-eval'`,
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
