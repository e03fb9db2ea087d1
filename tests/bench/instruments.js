// Opens the built page with the means to time it.
import { PAGE_URL } from "../support/chromium.js";

/** Runs in the page. `painted` resolves after the first frame in which a condition holds. */
function instruments() {
  window.painted = (holds) =>
    new Promise((resolve) => {
      const look = () =>
        holds() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  window.answer = () => document.querySelector("[data-testid=answer]")?.textContent;
  window.firstAnswer = window.painted(window.answer);
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
}

export async function open(browser, fragment = "", options = {}) {
  const { slowdown = 1, settleMs = 0, url = PAGE_URL, locale = "en-US" } = options;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(instruments);
  await page.waitForTimeout(settleMs);
  await page.goto(url + (fragment && `#${fragment}`));
  return page;
}
