// From Run to the verdict, for programs pasted into the page.
import assert from "node:assert/strict";
import { launchChromium } from "../support/chromium.js";
import { open } from "./instruments.js";
import { PROGRAMS } from "./pasted-programs.js";
import { median, ms, printTable } from "./report.js";

const VISITS = 3;
const seconds = (value) => `${(value / 1000).toFixed(1)} s`;

/** Runs in the page. */
async function pressRun() {
  const verdict = () => document.querySelector("[data-testid=verdict]")?.dataset.verdict;
  window.longTasks.length = 0;
  const start = performance.now();
  document.querySelector("[data-testid=run]").click();
  await window.painted(() => !verdict());
  const time = (await window.painted(verdict)) - start;
  await new Promise((resolve) => setTimeout(resolve, 200));
  const longest = Math.max(0, ...window.longTasks.map(({ duration }) => duration));
  return { time, longest, verdict: verdict() };
}

/** A new profile, so that nothing is cached for the first run. The second follows an edit. */
async function visit(browser, { puzzle, source, verdict }) {
  const page = await open(browser, "", { settleMs: 1000 });
  let packRequests = 0;
  page.on("request", (request) => (packRequests += request.url().includes("/packs/")));
  await page.getByTestId(`puzzle-${puzzle}`).click();
  await page.getByTestId("mode-debug").click();
  const runs = [];
  for (const text of [source, `${source}\n`]) {
    await page.getByTestId("source").fill(text);
    await page.waitForTimeout(1000);
    if (runs.length === 0) assert.equal(packRequests, 0, "A pack was loaded before Run");
    runs.push(await page.evaluate(pressRun));
    assert.equal(runs.at(-1).verdict, verdict);
  }
  await page.close();
  return runs;
}

export async function pasted() {
  const browser = await launchChromium();
  const rows = [];
  for (const [name, program] of Object.entries(PROGRAMS)) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(browser, program));
    const times = [0, 1].map((run) => seconds(median(visits.map((runs) => runs[run].time))));
    const longest = Math.max(...visits.flat().map((run) => run.longest));
    rows.push([name, ...times, longest ? ms(longest) : "under 50 ms"]);
  }
  printTable(
    `Pasted programs: from Run to the verdict, median of ${VISITS} visits`,
    ["Program", "First run", "After an edit", "Longest main-thread task"],
    rows,
  );
  await browser.close();
}
