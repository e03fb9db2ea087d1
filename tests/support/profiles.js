// Browser profiles for the tests. One that is given back is emptied and lent again: a page opens
// a third sooner in a process that has run it before.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";
import { scratch } from "./scratch.js";

// Pages from disk are all one site, and share one storage. A blank one keeps their process alive.
const BLANK = join(scratch(), "blank.html");
writeFileSync(BLANK, "");
// Drawing in fewer processes and threads saves processor time, which is what the suite waits for.
const browser = await launchChromium(
  "--process-per-site",
  "--in-process-gpu",
  "--num-raster-threads=1",
);
after(() => browser.close());

const idle = [];

async function newProfile(options) {
  const context = await browser.newContext(options);
  // A later stage is then unpacked only if a test uses it, and always at the same point.
  await context.addInitScript(() => {
    window.idleCallbacks = [];
    window.requestIdleCallback = (callback) => window.idleCallbacks.push(callback);
  });
  const profile = { kind: JSON.stringify(options), context, blank: await context.newPage() };
  await profile.blank.goto(pathToFileURL(BLANK).href);
  context.on("request", (request) => {
    profile.leftDisk ||= request.url().startsWith("http");
  });
  return profile;
}

/** A context with these options, no stored data and no page of ours, until the test ends. */
export async function borrowProfile(test, options) {
  const at = idle.findIndex(({ kind }) => kind === JSON.stringify(options));
  const profile = at < 0 ? await newProfile(options) : idle.splice(at, 1)[0];
  const { context, blank } = profile;
  await blank.evaluate(() => localStorage.clear());
  test.after(async () => {
    // The blank page cannot empty another site's storage.
    if (profile.leftDisk) return context.close();
    for (const page of context.pages()) if (page !== blank) await page.close();
    if (!options.permissions) await context.clearPermissions();
    idle.push(profile);
  });
  return context;
}
