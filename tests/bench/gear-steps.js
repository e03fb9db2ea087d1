// Steps through the largest gears puzzle in the built page.
import assert from "node:assert/strict";
import { writeFragment } from "../../src/api/link.js";
import { launchChromium } from "../support/chromium.js";
import { engine } from "../support/engine.js";
import { allTurning, allTurningInOrder } from "./gear-rows.js";
import { open } from "./instruments.js";
import { median, ms, printTable } from "./report.js";

const TIMED_STEPS = 11;
const QUICK_PRESSES = 100;
const SLIDER = ".scrubber input";

/** Runs in the page: presses a key, clicks, or sets a field, and waits for the frame that differs. */
async function timeInPage({ key, selector, value }) {
  const shown = () => document.querySelector("main").textContent + window.counter();
  await new Promise((resolve) => setTimeout(resolve, 30));
  const before = shown();
  const target = document.querySelector(selector ?? "body");
  const start = performance.now();
  if (key) target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  else if (value === undefined) target.click();
  else Object.assign(target, { value }).dispatchEvent(new Event("input"));
  return (await window.painted(() => shown() !== before)) - start;
}

async function openAt(browser, code, view) {
  const page = await open(browser, writeFragment(engine, code, view));
  await page.locator("main").waitFor();
  await page.evaluate(() => {
    window.counter = () => document.querySelector("[data-testid=counter]")?.textContent;
  });
  await page.waitForTimeout(500);
  return page;
}

async function spread(page, actions) {
  const times = [];
  for (const action of actions) times.push(await page.evaluate(timeInPage, action));
  return `${ms(median(times))}; ${ms(Math.max(...times))}`;
}

/** The keys are sent without waiting for the page, as a held key's are. */
async function advance(page, key) {
  const position = async () => Number(await page.locator(SLIDER).inputValue());
  const start = await position();
  await Promise.all(Array.from({ length: QUICK_PRESSES }, () => page.keyboard.press(key)));
  return Math.abs((await position()) - start);
}

async function stepping(browser, name, code, view) {
  const page = await openAt(browser, code, view);
  const presses = (key) => Array(TIMED_STEPS).fill({ key });
  const back = await spread(page, presses("PageUp"));
  // The steps just left are remembered, so these are passed before new ones are timed.
  await spread(page, presses("PageDown"));
  const forward = await spread(page, presses("PageDown"));
  const quick = [await advance(page, "PageDown"), await advance(page, "PageUp")];
  const last = Number(await page.locator(SLIDER).getAttribute("max"));
  const seeks = [0.9, 0.5, 0.7, 0.3, 1].map((share) => Math.round(share * last));
  const jumps = [...seeks.map((value) => ({ selector: SLIDER, value })), { key: "Home" }];
  const row = [name, forward, back, await spread(page, jumps), quick.join("; ")];
  await page.close();
  return row;
}

async function debugging(browser, code) {
  const page = await openAt(browser, code, {});
  const click = (selector) => page.evaluate(timeInPage, { selector });
  const entering = await click("[data-testid=mode-debug]");
  await page.getByTestId("by-hand").click();

  await page.evaluate(() => window.longTasks.splice(0));
  const typing = await page.evaluate(timeInPage, { selector: "#my-answer", value: "17" });
  const { diagnosis, held } = await page.evaluate(async () => {
    const start = performance.now();
    const end = await window.painted(() => document.querySelector("[data-verdict]"));
    return { diagnosis: end - start, held: window.longTasks.map(({ duration }) => duration) };
  });
  assert.equal(await page.locator("[data-verdict]").getAttribute("data-verdict"), "wrong-answer");

  await page.getByTestId("mistakes").click();
  const { mistakes } = engine.call("debugMistakes", code);
  const opening = mistakes.map(({ id }) => ({ selector: `[data-testid=browse-${id}]` }));
  const comparisons = await spread(page, opening);
  await page.close();
  return [
    ["Entering Debug", ms(entering)],
    ["Typing a wrong answer", ms(typing)],
    ["Trying every mistake on it, in the worker", ms(diagnosis)],
    ["Main-thread tasks over 50 ms meanwhile", held.map(ms).join(", ") || "none"],
    ["Opening each mistake's comparison: median; slowest", comparisons],
  ];
}

export async function gearSteps() {
  const browser = await launchChromium();
  const code = allTurning();
  // A comparison takes at most 10,000 gears × commands, and otherwise shows a small example.
  const example = engine.call("gearsRandom", true, 20, 500, 1).code;
  const [solve, learn] = [{ done: 9850 }, { mode: "learn", position: "9950decide5000" }];
  const walk = { ...learn, method: "walk", position: "9950compare9950" };
  const debug = { mode: "debug", mistake: "stale-plan", example, shown: 300 };
  const rows = [
    await stepping(browser, "Solve from command 9,850, random gears", code, solve),
    await stepping(browser, "The same, neighbouring gears", allTurningInOrder(), solve),
    await stepping(browser, "Learn, command 9,950, union-find", code, learn),
    await stepping(browser, "The same, walking", code, walk),
    await stepping(browser, "Debug, comparing on 20 × 500", code, debug),
  ];
  printTable(
    "Steps on 10,000 gears × 10,000 commands that turn them all, from key to frame: median; slowest",
    [
      "Place",
      "PageDown",
      "PageUp",
      "Slider, Home",
      `Steps for ${QUICK_PRESSES} quick PageDowns; PageUps`,
    ],
    rows,
  );
  printTable("Debug on that puzzle", ["Measure", "Result"], await debugging(browser, code));
  await browser.close();
}
