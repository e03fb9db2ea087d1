// One short visit in each of the other browsers. tests/page has the full suite, in Chromium.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { writeFragment } from "../../src/api/link.js";
import { PAGE_URL } from "../support/chromium.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { endlessBoard } from "../support/puzzles.js";
import { scratch } from "../support/scratch.js";
import { BROWSERS, until } from "./drivers.js";

const BOARD = boardCode([
  [16, 16, 16],
  [8, 2, 4],
  [16, 2, 0],
]);
const GEARS = engine.call("gearsRandom", false, 4, 3, 1).code;
const MANY_GEARS = engine.call("gearsRandom", true, 12, 8, 1).code;

const byId = (id) => `[data-testid=${id}]`;

/** A window cannot be as narrow as a phone, so the page is measured in a frame of that size. */
async function serveFramed(t) {
  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, "http://127.0.0.1");
    const frame = `<!doctype html><iframe style="border: 0" src="/page"
      width=${query.get("width")} height=720></iframe>`;
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(pathname === "/page" ? readFileSync(new URL(PAGE_URL)) : frame);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return (query) => `http://127.0.0.1:${server.address().port}/?${new URLSearchParams(query)}`;
}

for (const { name, installed, launch } of BROWSERS) {
  describe(name, { skip: !installed && `skipped, because ${name} is not installed` }, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    const textOf = (selector) =>
      browser.evaluate((each) => document.querySelector(each)?.textContent.trim(), selector);
    const widthOf = (selector) =>
      browser.evaluate((each) => document.querySelector(each).offsetWidth, selector);
    const expectText = (selector, pattern) =>
      until(`${pattern} in ${selector}`, async () => pattern.test((await textOf(selector)) ?? ""));
    const assertBoardFillsItsRoom = async () =>
      assert.ok((await widthOf(".stage")) > 0.9 * (await widthOf(".board-room")));
    async function open(url) {
      await browser.goto("about:blank");
      await browser.goto(url);
      await expectText("main", /./);
    }
    const openLink = (code, view = {}) => open(`${PAGE_URL}#${writeFragment(engine, code, view)}`);

    test("solves both puzzles, and an edit", async () => {
      await openLink(BOARD);
      await expectText(byId("answer"), /^64$/);
      await browser.evaluate((selector) => {
        const input = document.querySelector(selector);
        input.value = "2\n8 8\n16 0";
        input.dispatchEvent(new Event("input"));
      }, byId("input"));
      await expectText(byId("answer"), /^32$/);
      await openLink(GEARS);
      await expectText(byId("answer"), new RegExp(`^${engine.call("gearsRun", GEARS, 3).answer}$`));
    });

    test("keeps a text of 4 MiB over a reload, and Back returns to it", async () => {
      await openLink(BOARD);
      await browser.evaluate((selector) => {
        const input = document.querySelector(selector);
        const end = "\n2\n8 8\n16 0\n답: 77";
        input.value = end.padStart(4_194_000, `#${" note".repeat(800)}\n`);
        input.dispatchEvent(new Event("input"));
      }, byId("input"));
      await browser.click(byId("puzzle-gears"));
      await browser.evaluate(() => {
        window.beforeReload = true;
        setTimeout(() => location.reload());
      });
      const reloaded = () => !window.beforeReload && document.querySelector("main") !== null;
      await until("the reload", () => browser.evaluate(reloaded).catch(() => false));
      await browser.evaluate(() => history.back());
      await expectText(byId("stated"), /77/);
    });

    test("searches in a worker, and Cancel keeps the best so far", async () => {
      await openLink(boardCode(endlessBoard()), { limit: 64 });
      // Only a report from the worker moves the bar.
      await until("progress", () =>
        browser.evaluate(() => document.querySelector("progress")?.value > 0),
      );
      await browser.click(byId("cancel"));
      await expectText(".answer-number", /^≥\d{4,}$/);
      assert.equal(await browser.evaluate(() => document.querySelector("progress")), null);
    });

    test("steps through Learn, with the board at its full size", async () => {
      await openLink(BOARD);
      await browser.click(byId("mode-learn"));
      await browser.click(byId("step-next"));
      await expectText(".listing [aria-current]", /next/);
      await assertBoardFillsItsRoom();
    });

    test("presents a lesson with PageDown, and leaves with Escape", async () => {
      await openLink(BOARD, {
        mode: "learn",
        limit: 2,
        position: "call",
        slide: 7,
        present: "work",
      });
      await assertBoardFillsItsRoom();
      const first = await textOf(byId("caption"));
      await browser.press("PageDown");
      await until("the next stop", async () => (await textOf(byId("caption"))) !== first);
      await browser.press("Escape");
      await until("the header", async () => (await widthOf(byId("mode-learn"))) > 0);
    });

    test("shows the keyboard's focus on a picker", async () => {
      await openLink(BOARD);
      await browser.evaluate(() => document.querySelector("[data-testid=move-R]").focus());
      await browser.press("Tab");
      const ring = () => getComputedStyle(document.activeElement.nextElementSibling).outlineStyle;
      assert.equal(await browser.evaluate(() => document.activeElement.tagName), "SELECT");
      assert.equal(await browser.evaluate(ring), "solid");
    });

    test("saves a copy that opens from disk at the same step", async (t) => {
      await openLink(BOARD, { played: "U" });
      // The drivers share no way to take a download, so the file is taken as it is handed over.
      await browser.evaluate(() => {
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = (file) => {
          file.text().then((text) => Object.assign(window, { savedCopy: text }));
          return "blob:taken";
        };
      });
      await browser.click(".page-actions button:nth-of-type(4)");
      await browser.click(byId("save-copy"));
      const copy = await until("the copy", () => browser.evaluate(() => window.savedCopy));

      const folder = scratch(t);
      writeFileSync(join(folder, "copy.html"), copy);
      await open(pathToFileURL(join(folder, "copy.html")).href);
      await expectText(byId("answer"), /^64$/);
      await expectText(byId("counter"), /^\D*1\D/);
    });

    test("runs pasted Python from disk, and marks the line of an exception", async () => {
      async function runSource(source, verdict) {
        await browser.evaluate(
          (selector, text) => {
            const field = document.querySelector(selector);
            field.value = text;
            field.dispatchEvent(new Event("input"));
          },
          byId("source"),
          source,
        );
        await browser.click(byId("run"));
        await expectText(`${byId("verdict")}[data-verdict=${verdict}]`, /./);
      }
      await openLink(BOARD);
      await browser.click(byId("mode-debug"));
      await runSource("n = int(input())\nprint(max(map(int, input().split())))", "wrong-answer");
      await runSource("n = int(input())\n\nprint([][n])", "crash");
      await expectText(byId("verdict"), /line 3|3번째 줄/i);
    });

    test("never scrolls sideways, on a phone or a projector", async (t) => {
      const framed = await serveFramed(t);
      for (const width of [390, 1280]) {
        await browser.goto(framed({ width }));
        const drawn = () =>
          frames[0].document.querySelector("#app:not([data-working]) main") !== null;
        await until("the page", () => browser.evaluate(drawn));
        for (const code of [BOARD, GEARS, MANY_GEARS]) {
          for (const mode of ["solve", "learn", "debug"]) {
            await browser.evaluate(
              (fragment) => {
                frames[0].location.hash = fragment;
              },
              writeFragment(engine, code, { mode }),
            );
            const pressed = `[data-testid=mode-${mode}][aria-pressed=true]`;
            const { overflow } = await until(`${mode} of ${code}`, () =>
              browser.evaluate((selector) => {
                const page = frames[0].document.documentElement;
                const shown = page.querySelector(`#app:not([data-working]) ${selector}`);
                return shown && { overflow: page.scrollWidth - page.clientWidth };
              }, pressed),
            );
            assert.equal(overflow, 0, `${mode} of ${code} at ${width}`);
          }
        }
      }
    });
  });
}
