// Stepping through 2048 at the limits of size, in Chromium: how soon a step shows, whether quick
// presses are all obeyed, and for how long the main thread is ever held.
import { writeFragment } from "../../src/api/link.js";
import { launchChromium } from "../support/chromium.js";
import { engine } from "../support/engine.js";
import { boardsOf, KINDS } from "./boards.js";
import { open } from "./instruments.js";
import { median, ms, printTable } from "./report.js";

const PRESSES = 100;
const PAUSE_MS = 100; // between timed steps
const SLOWEST_EXAMPLES = ["never-repeat", "stale-cells"];

const call = engine.call.bind(engine);
const repeated = (count, ...keys) => Array.from({ length: count }, (_, i) => keys[i % keys.length]);
/** A hundred presses. Where there are fewer steps, they turn round at each end. */
const toAndFro = (steps) =>
  Array.from({ length: PRESSES }, (_, i) => (Math.floor(i / steps) % 2 ? "PageUp" : "PageDown"));

/** Runs in the page. A step has been taken when the text of the element `mark` has changed. */
function watchSteps(mark) {
  let shown = "";
  new MutationObserver(() => {
    const now = [...document.querySelectorAll(mark)].map((each) => each.textContent).join();
    if (now && shown && now !== shown) window.taken++;
    shown = now;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  addEventListener(
    "keydown",
    ({ timeStamp }) => {
      window.pressedAt = timeStamp;
    },
    { capture: true },
  );
}

/** Gathers the figures of one row. */
function newRow(page) {
  const row = { waits: [], presses: 0, taken: 0 };
  const settle = () => page.locator("#app:not([data-working])").waitFor();
  return {
    row,
    page,
    settle,
    async follow(code, view) {
      await page.evaluate(
        (fragment) =>
          new Promise((resolve) => {
            addEventListener("hashchange", () => setTimeout(resolve), { once: true });
            location.hash = fragment;
          }),
        writeFragment(engine, code, view),
      );
    },
    async time(keys) {
      for (const key of keys) {
        await page.waitForTimeout(PAUSE_MS);
        await page.evaluate(() => {
          window.taken = 0;
          const giveUp = performance.now() + 5000;
          window.stepPainted = window.painted(() => window.taken > 0 || performance.now() > giveUp);
        });
        await page.keyboard.press(key);
        row.waits.push(
          await page.evaluate(async () => (await window.stepPainted) - window.pressedAt),
        );
      }
    },
    /** Each follows as soon as the page has taken the last. `possible` gives how many of them have a step to take. */
    async rush(keys, possible = () => keys.length) {
      await page.evaluate(() => {
        window.taken = 0;
      });
      for (const key of keys) await page.keyboard.press(key);
      const due = await possible();
      const allTaken = page.waitForFunction((count) => window.taken >= count, due, {
        timeout: 20_000,
      });
      await allTaken.catch(() => {});
      row.presses += due;
      row.taken += await page.evaluate(() => window.taken);
    },
    lastStep: async () => Number(await page.locator(".scrubber input").getAttribute("max")),
  };
}

/** The search would take its ten seconds, so it is cancelled once it has a long way to show. */
async function solveCancelled({ page, follow, settle }, code) {
  await follow(code, { limit: 64 });
  await page.waitForTimeout(1000);
  await page.getByTestId("cancel").click();
  await settle();
}

async function alongTheWay({ time, rush, lastStep }) {
  await time([...repeated(5, "PageDown"), "PageUp", "PageUp", "Home"]);
  await rush(toAndFro(await lastStep()));
}

/** The quick presses come first, while the search is still being outlined. */
const inLesson = (view) => async (hands, code) => {
  await hands.follow(code, { mode: "learn", limit: 6, ...view });
  await hands.rush(repeated(PRESSES, "PageDown"));
  await hands.time([...repeated(6, "PageDown"), "PageUp", "PageUp"]);
  await hands.page.locator(".scrubber input").focus();
  await hands.time(["End", "ArrowLeft", "Home"]);
  await hands.page.locator(".scrubber input").blur();
};

/** Its caption is "Working…" until there is a step, and then it has the saved boards beside it. */
const SEARCH_MARK = "#app:has(.saved) :is(.caption, .counter)";

/** Each has a name, a board's size, what to do, and the element that tells its steps apart. */
const SCREENS = [
  [
    "Solve, 64 moves: along the best way",
    32,
    async (hands, code) => {
      await solveCancelled(hands, code);
      await alongTheWay(hands);
    },
  ],
  [
    "Solve, 64 moves: played by hand, a search after each",
    32,
    async (hands, code) => {
      await solveCancelled(hands, code);
      const moves = repeated(64, "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight");
      await hands.rush([...moves, ...repeated(PRESSES - moves.length, "PageUp")]);
      await hands.time([...moves.slice(0, 6), "PageUp", "PageUp"]);
    },
  ],
  [
    "Solve, 7×7: the most tiles that are drawn one by one",
    7,
    async (hands, code) => {
      await hands.follow(code, { limit: 10 });
      await hands.settle();
      await alongTheWay(hands);
    },
  ],
  ["Learn, one move", 32, inLesson({ topic: "move" })],
  [
    "Learn, the search at 6 moves, from a link",
    32,
    inLesson({ position: "LRUDLcall" }),
    SEARCH_MARK,
  ],
  ["The same with every cut", 32, inLesson({ cuts: 7 }), SEARCH_MARK],
  [
    "Learn, predicting 6 moves",
    32,
    async ({ follow, time, rush }, code) => {
      await follow(code, { mode: "learn", limit: 6, hidden: true });
      const turn = [...repeated(6, "ArrowUp", "ArrowLeft"), ...repeated(6, "PageUp")];
      await time(turn);
      await rush(repeated(PRESSES, ...turn));
    },
    ".board-title .heading",
  ],
  [
    "Learn, savings at 64 moves, while they are measured",
    32,
    async (hands, code) => {
      await hands.follow(code, { mode: "learn", topic: "savings", limit: 64 });
      await hands.time([...repeated(5, "PageDown"), "PageUp", "Home"]);
      await hands.rush(toAndFro(5));
    },
  ],
  [
    "Debug, every mistake compared at 7 moves",
    32,
    async ({ follow, time, rush, lastStep }, code) => {
      for (const { id } of call("debugMistakes", code).mistakes) {
        await follow(code, { mode: "debug", limit: 7, mistake: id, example: code, shown: 0 });
        await rush(repeated(5, "PageDown"), async () => Math.min(5, await lastStep()));
        await time(["PageUp"]);
      }
    },
  ],
  [
    "Debug, the slowest counterexamples at 10 moves",
    32,
    async ({ follow, settle, time, rush, lastStep }, code) => {
      for (const mistake of SLOWEST_EXAMPLES) {
        await follow(code, { mode: "debug", limit: 10, mistake });
        await settle();
        await time(["Home", "PageDown", "PageUp"]);
        await rush(toAndFro(await lastStep()).slice(0, PRESSES / SLOWEST_EXAMPLES.length));
      }
    },
  ],
  [
    "Debug by hand at 10 moves: five answers, and back",
    32,
    async ({ page, follow, time, rush }, code) => {
      await follow(code, { mode: "debug", limit: 10 });
      for (let answers = 0; answers < 5; answers++) {
        const test = await page.getByTestId("test-text").textContent();
        const [{ code: asked }] = call("read", Buffer.from(test), 1).cases;
        const { answer } = call("tilesCompare", asked, 10, "merge-twice", 0).faulty;
        await page.getByTestId("test-answer").fill(`${answer}`);
        await time(["PageDown"]);
      }
      await rush(repeated(5, "PageUp"));
    },
    ".next-test h2 b",
  ],
];

export async function steps() {
  const browser = await launchChromium();
  const rows = [];
  for (const [name, size, visit, mark = ".counter b"] of SCREENS) {
    // A page of its own remembers no result. It has unpacked Learn and Debug before the clock starts.
    const [{ code: small }] = boardsOf(3, KINDS[0], 1);
    const page = await open(browser, writeFragment(engine, small, { mode: "learn" }));
    await page.evaluate(() => window.painted(() => document.querySelector(".saved")));
    await page.evaluate(watchSteps, mark);
    const start = await page.evaluate(() => performance.now());
    const hands = newRow(page);
    await visit(hands, boardsOf(size, KINDS[0], 1)[0].code);
    const tasks = await page.evaluate(
      (since) =>
        window.longTasks.filter((task) => task.startTime > since).map((task) => task.duration),
      start,
    );
    await page.close();
    const { waits, presses, taken } = hands.row;
    const longest =
      tasks.length > 0 ? `${ms(Math.max(...tasks))} (${tasks.length} over 50 ms)` : "under 50 ms";
    rows.push([name, ms(median(waits)), ms(Math.max(...waits)), `${taken} of ${presses}`, longest]);
  }
  await browser.close();
  printTable(
    "Steps of 2048 on a full 32×32 board: from a key to the frame that shows its step",
    ["Screen", "Median", "Slowest", "Quick presses obeyed", "Longest task, opening included"],
    rows,
  );
}
