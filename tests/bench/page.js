// The built page in Chromium: loading, editing, and staying responsive during a long search.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { writeFragment } from "../../src/api/link.js";
import { launchChromium, PAGE_URL } from "../support/chromium.js";
import { engine } from "../support/engine.js";
import { boardsOf, KINDS } from "./boards.js";
import { open } from "./instruments.js";
import { median, ms, printTable } from "./report.js";

async function loadTime(browser, slowdown, settleMs) {
  const runs = [];
  for (let run = 0; run < 9; run++) {
    const page = await open(browser, "", slowdown, settleMs);
    runs.push(await page.evaluate(() => window.firstAnswer));
    await page.close();
  }
  return ms(median(runs));
}

/** Each edit puts in a tile that is the new answer, so that the change can be seen. */
async function editTime(browser) {
  const [{ code }] = boardsOf(20, KINDS[0], 1);
  const page = await open(browser, writeFragment(engine, code, {}));
  await page.locator('[data-cell="210"]').click();
  const runs = [];
  for (let exponent = 15; exponent < 26; exponent++) {
    await page.waitForTimeout(500);
    runs.push(
      await page.evaluate(
        async (tile) => {
          const field = document.querySelector("[data-testid=cell-input]");
          const start = performance.now();
          field.value = tile;
          field.dispatchEvent(new Event("input"));
          return (await window.painted(() => window.answer() === tile)) - start;
        },
        `${2 ** exponent}`,
      ),
    );
  }
  await page.close();
  return `${ms(median(runs))}; ${ms(Math.max(...runs))}`;
}

async function longSearch(browser) {
  const [{ code }] = boardsOf(32, KINDS[0], 1);
  const page = await open(browser, writeFragment(engine, code, {}));
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    window.longTasks.length = 0;
    const select = document.querySelector("[aria-label='Move limit']");
    select.value = "64";
    select.dispatchEvent(new Event("change"));
  });
  await page.waitForTimeout(5000);
  const { tasks, cancel } = await page.evaluate(async () => {
    const during = window.longTasks.map(({ duration }) => duration);
    const start = performance.now();
    document.querySelector("[data-testid=cancel]").click();
    return { tasks: during, cancel: (await window.painted(window.answer)) - start };
  });
  await page.close();
  return [
    [
      "Main-thread tasks over 50 ms in 5 s of a 32×32 search at 64 moves",
      tasks.map(ms).join(", ") || "none",
    ],
    ["From Cancel to the best result on screen", ms(cancel)],
  ];
}

export async function page() {
  const browser = await launchChromium();
  const gzipped = gzipSync(readFileSync(new URL(PAGE_URL))).length / 1024;
  const rows = [
    ["Size, gzipped", `${Math.round(gzipped)} KiB`],
    ["From opening to the first answer, median of 9", await loadTime(browser, 1, 1000)],
    ["The same under 4× CPU throttling", await loadTime(browser, 4, 1000)],
    [
      "The same, while the browser is still setting up a new profile",
      await loadTime(browser, 4, 0),
    ],
    [
      "From editing a full 20×20 board to its answer on screen: median of 11; slowest",
      await editTime(browser),
    ],
    ...(await longSearch(browser)),
  ];
  printTable(
    `The page, in Chromium ${browser.version().split(".")[0]}`,
    ["Measure", "Result"],
    rows,
  );
  await browser.close();
}
