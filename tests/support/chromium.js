// The Chromium that is installed, and the built page.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE_URL = new URL("../../build/index.html", import.meta.url).href;

const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export const launchChromium = () => chromium.launch({ executablePath, args: ["--disable-gpu"] });
