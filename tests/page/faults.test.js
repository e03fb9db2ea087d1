import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cellsOf, expectText, linkOf, openPage, PAGE_URL } from "../support/browser.js";
import { boardText, endlessBoard } from "../support/puzzles.js";

/** Runs in the page: lets a test reach the engine's exports, and make the named ones trap. */
function tapEngine() {
  window.trapping = [];
  const exportsOf = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports").get;
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      window.realExports = exportsOf.call(this);
      const wrapped = Object.entries(window.realExports).map(([name, real]) => {
        const call = (...args) => {
          if (window.trapping.includes(name)) throw new WebAssembly.RuntimeError("unreachable");
          return real(...args);
        };
        return [name, name.startsWith("api_") ? call : real];
      });
      return Object.fromEntries(wrapped);
    },
  });
}
const trap = (page, ...names) =>
  page.evaluate((all) => window.trapping.splice(0, 9, ...all), names);
const BOARD = "2\n8 8\n0 0";

test("a trap while reading keeps the text, and the next edit works", async (t) => {
  const page = await openPage(t, { before: tapEngine });
  await trap(page, "api_read");
  await page.getByTestId("input").fill(BOARD);
  await expectText(page, "error", /did not work/);
  assert.equal(await page.getByTestId("input").inputValue(), BOARD);
  await trap(page);
  await page.getByTestId("input").press("Enter");
  await expectText(page, "answer", "16");
});

test("a trap while solving offers another try", async (t) => {
  const page = await openPage(t, { before: tapEngine });
  await trap(page, "api_tiles_solve");
  await page.getByTestId("input").fill(BOARD);
  await page.getByRole("button", { name: "Try again" }).click();
  await expectText(page, "answer", "16");
});

test("a trap while drawing shows the input, and the page recovers", async (t) => {
  const page = await openPage(t, { before: tapEngine, allowErrors: true });
  await trap(page, "api_tiles_play");
  await page.getByTestId("input").fill(BOARD);
  await expectText(page, "error", /Your input is safe/);
  assert.equal(await page.getByTestId("kept-input").inputValue(), BOARD);
  await trap(page);
  await page.getByRole("button", { name: "Try again" }).click();
  await expectText(page, "answer", "16");
});

test("when the engine's memory is used up, it starts afresh and the text stays", async (t) => {
  const page = await openPage(t, { before: tapEngine });
  await page.getByTestId("input").fill(BOARD);
  await linkOf(page);
  await page.evaluate(() => {
    for (let size = 2 ** 27; size >= 1; size /= 2) while (window.realExports.malloc(size));
  });
  await page.getByTestId("input").press("Space");
  await expectText(page, "error", /did not work/);
  assert.equal(await page.getByTestId("input").inputValue(), `${BOARD} `);
  await page.getByTestId("input").press("Enter");
  await expectText(page, "answer", "16");
});

const BROKEN_WORKERS = {
  "cannot be made": () => {
    window.Worker = function Worker() {
      throw new DOMException("refused", "SecurityError");
    };
  },
  dies: () => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor() {
        super(URL.createObjectURL(new Blob(["onmessage = () => { throw new Error('dead') }"])));
      }
    };
  },
};
for (const [how, before] of Object.entries(BROKEN_WORKERS)) {
  test(`a worker that ${how} leaves a message and a working page`, async (t) => {
    const page = await openPage(t, { before });
    await page.getByTestId("input").fill(boardText(endlessBoard()));
    await page.getByLabel("Move limit").selectOption("64");
    await page.getByText("The calculation broke off").waitFor();
    assert.deepEqual(await cellsOf(page), endlessBoard().flat());
    await page.getByTestId("input").fill(BOARD);
    await page.getByTestId("answer").or(page.getByText("broke off")).waitFor();
    assert.deepEqual(await cellsOf(page), [8, 8, 0, 0]);
  });
}

test("with storage, history and the clipboard refused, the page works and shares", async (t) => {
  const page = await openPage(t, {
    before: () => {
      const refuse = () => {
        throw new DOMException("refused", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get: refuse });
      history.replaceState = refuse;
      navigator.clipboard.writeText = async () => refuse();
    },
  });
  await page.getByRole("button", { name: "Dark theme" }).click();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await page.getByText("The clipboard is blocked").waitFor();
  const selected = await page
    .getByTestId("share-code")
    .evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  assert.match(selected, /^v1-t1\w{24}-\w{7}$/);
});

test("a browser without wasm SIMD gets a plain message, and keeps the link", async (t) => {
  const url = `${PAGE_URL}#v1-anything`;
  const page = await openPage(t, {
    url,
    locale: "ko-KR",
    before: () => {
      WebAssembly.Module = function Module() {
        throw new WebAssembly.CompileError("invalid opcode");
      };
    },
  });
  await expectText(page, "error", /WebAssembly SIMD를 지원하지/);
  assert.equal(await linkOf(page), url);
});

const NOT_UNPACKED = [
  ["without wasm", () => delete window.WebAssembly, /needs WebAssembly.*지원하지/],
  [
    "out of memory",
    () => {
      WebAssembly.Instance = function Instance() {
        throw new RangeError("out of memory");
      };
    },
    /could not start.*시작하지 못했습니다/,
  ],
];
for (const [how, before, message] of NOT_UNPACKED) {
  test(`a browser ${how} cannot unpack the page, and is told so in both languages`, async (t) => {
    const url = `${PAGE_URL}#v1-anything`;
    const page = await openPage(t, { url, before });
    await expectText(page, "error", message);
    assert.equal(page.url(), url);
  });
}

test("markup in a link, in the text or in the settings never reaches a saved copy", async (t) => {
  const markup = "</script><img src=x onerror=ran=1>";
  const page = await openPage(t, { url: `${PAGE_URL}#${markup}` });
  await page.getByRole("button", { name: "Open an example instead" }).click();
  await page.getByTestId("input").fill(`1\n${markup}`);
  assert.equal(await page.locator("img").count(), 0);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Where is this page hosted?").fill(`https://example.org/${markup}`);
  const download = page.waitForEvent("download");
  await page.getByTestId("save-copy").click();
  const copy = readFileSync(await (await download).path(), "utf8");
  assert.match(copy, /id="saved">"v1-[\w-]+"</);
  assert.doesNotMatch(copy, /onerror=ran/);
});
