// The runners in Chromium, without the page around them. Nothing but the sandbox's own policy
// restrains a program here.
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchOf } from "../../src/check/sources/files.js";
import { bundleScript } from "../../web/bundle.js";
import { launchChromium } from "./chromium.js";
import { scratch } from "./scratch.js";

const inBuild = (name) => fileURLToPath(new URL(`../../build/${name}`, import.meta.url));

/** A folder with an index.html that has the runners, and the packs beside it. */
export const folder = scratch();
const script = bundleScript("tests/support/runner-page.js");
writeFileSync(
  join(folder, "index.html"),
  `<!doctype html><meta charset="utf-8"><body><script>${script}</script>`,
);
symlinkSync(inBuild("packs"), join(folder, "packs"));

const browser = await launchChromium();
after(() => browser.close());

export async function openRunner(url = pathToFileURL(join(folder, "index.html")).href) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate(
    (wasm) => {
      window.runner = window.newRunner(() => Uint8Array.from(atob(wasm), (c) => c.charCodeAt(0)));
    },
    readFileSync(inBuild("engine.wasm"), "base64"),
  );
  let files = [];
  return {
    page,
    /** The whole check. The reply also has the `stages` that it went through. */
    examine: (language, source, task) =>
      page.evaluate(
        async (order) => {
          const stages = new Set();
          const reply = await window.runner.ask(order, ({ stage }) => stages.add(stage));
          return { ...reply, stages: [...stages] };
        },
        { language, source, task: { puzzle: "tiles", limit: 5, seed: 1, ...task } },
      ),
    /** These two use a sandbox of their own, for single runs with a time limit of one's choice. */
    async build(language, source, options) {
      const program = { language, source, ...options };
      const built = await page.evaluate((each) => window.sandbox.build(each), program);
      files = built.files;
      return built;
    },
    run: (input, options) =>
      page.evaluate((launch) => window.sandbox.run(launch), {
        ...launchOf(files, input, 60),
        ...options,
      }),
  };
}
