// The built page in Chromium: loading, editing, and staying responsive during a long search.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { writeFragment } from "../../src/api/link.js";
import { launchChromium, PAGE_URL } from "../support/chromium.js";
import { engine } from "../support/engine.js";
import { boardsOf, KINDS } from "./boards.js";
import { open } from "./instruments.js";
import { RELEASE_PAGE_URL } from "./release.js";
import { median, ms, printTable } from "./report.js";

const PAGES = [RELEASE_PAGE_URL, PAGE_URL];
const LOADS = 15;

const compared = (name, [before, now], shown) => [
  name,
  shown(before),
  shown(now),
  `${(now / before).toFixed(2)}×`,
];

/** The two pages take turns, so that a busy moment falls on both. */
async function loadTimes(browser, fragment, slowdown, locale) {
  const runs = PAGES.map(() => []);
  for (let run = 0; run < LOADS; run++) {
    for (const [index, url] of PAGES.entries()) {
      const page = await open(browser, fragment, { slowdown, settleMs: 500, url, locale });
      runs[index].push(await page.evaluate(() => window.firstAnswer));
      await page.close();
    }
  }
  return runs.map(median);
}

async function opening(browser) {
  const sizes = PAGES.map((url) => gzipSync(readFileSync(new URL(url))).length);
  const link = writeFragment(engine, boardsOf(4, KINDS[0], 1)[0].code, {});
  const gears = writeFragment(engine, engine.call("gearsRandom", false, 4, 5, 1).code, {});
  return [
    compared("Size, gzipped", sizes, (bytes) => `${bytes.toLocaleString("en")} bytes`),
    compared("From opening to the first answer", await loadTimes(browser, "", 1), ms),
    compared("The same in Korean", await loadTimes(browser, "", 1, "ko-KR"), ms),
    compared("In English, under 4× CPU throttling", await loadTimes(browser, "", 4), ms),
    compared("From a link to a 4×4 board to its answer", await loadTimes(browser, link, 1), ms),
    compared("From a link to four gears to their answer", await loadTimes(browser, gears, 1), ms),
  ];
}

/** From the first answer until the last stage is in place, with nothing else going on. */
async function unpackingAhead(browser) {
  const page = await open(browser, "", { settleMs: 500 });
  const { took, gap } = await page.evaluate(async () => {
    const start = await window.firstAnswer;
    let [last, longest] = [performance.now(), 0];
    await window.painted(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      return document.getElementById("laterScript");
    });
    return { took: last - start, gap: longest };
  });
  await page.close();
  return `${ms(took)}; ${ms(gap)}`;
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
  const chromium = `Chromium ${browser.version().split(".")[0]}`;
  printTable(
    `Opening the page, in ${chromium}: medians of ${LOADS}`,
    ["Measure", "Release", "Now", "Ratio"],
    await opening(browser),
  );
  const rows = [
    [
      "From the first answer until the rest is unpacked; longest time between frames",
      await unpackingAhead(browser),
    ],
    [
      "From editing a full 20×20 board to its answer on screen: median of 11; slowest",
      await editTime(browser),
    ],
    ...(await longSearch(browser)),
  ];
  printTable(`The page, in ${chromium}`, ["Measure", "Result"], rows);
  await browser.close();
}
