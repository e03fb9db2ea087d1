// The Chromium that is installed, and the built page.
import { chromium } from "playwright-core";
import { findProgram } from "./path.js";

export const PAGE_URL = new URL("../../build/index.html", import.meta.url).href;

// The headless shell opens a page in half the time.
const executablePath =
  process.env.CHROMIUM ??
  findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

export const launchChromium = (...args) =>
  chromium.launch({ executablePath, args: ["--disable-gpu", ...args] });
