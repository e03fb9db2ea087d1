import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { writeFragment } from "../../src/api/link.js";
import { readBodies } from "../../web/packing/bodies.js";
import { wholeEngine } from "../../web/packing/engines.js";
import { pack } from "../../web/packing/pack.js";
import { STAGES } from "../../web/packing/stages.js";
import { packedParts } from "../../web/packing/unpack.js";
import { splitEngine } from "../../web/starter.js";
import { newBackground } from "../../web/state/background.js";
import { SECTION, sectionsOf } from "../../web/wasm/bytes.js";
import { expectText, openAgain, openPage, PAGE_URL } from "../support/browser.js";
import { engine, wasm } from "../support/engine.js";

test("the page is at most 200 KiB gzipped, by zlib and by the gzip program", () => {
  const input = readFileSync(new URL(PAGE_URL));
  for (const { length } of [gzipSync(input), execFileSync("gzip", { input })]) {
    assert.ok(length <= 200 * 1024, `${length} bytes`);
  }
});

test("any bytes unpack as they were, in any two pieces, from digits that are safe in HTML", () => {
  const unpacker = readFileSync("build/unpack.wasm");
  // Repeats make the model sure, and what follows them proves it wrong.
  const repeated = fc
    .tuple(fc.uint8Array({ maxLength: 300, size: "max" }), fc.constantFrom(1, 2, 100))
    .map(([bytes, times]) => Buffer.concat(Array(times).fill(bytes)));
  const texts = fc
    .sample(fc.array(repeated), { seed: 1, numRuns: 20 })
    .map((pieces) => Buffer.concat(pieces));
  texts.push(Buffer.concat([unpacker, ...texts]), unpacker.subarray(0, 999));
  texts.push(Buffer.alloc(0), Buffer.alloc(99_999), Buffer.alloc(9, 255));
  const module = new WebAssembly.Module(unpacker);
  for (const [index, bytes] of texts.entries()) {
    const isCode = index % 2 === 0;
    const cut = Math.floor(bytes.length / 3);
    const [head, tail] = [bytes.subarray(0, cut), bytes.subarray(cut)];
    const { digits, lengths } = pack({ head, tail }, isCode);
    assert.match(digits, /^[ -;=-~]+$/);
    const parts = packedParts(module, digits, lengths, isCode);
    assert.ok(tail.subarray(0, 5).equals(parts.tail(5)));
    assert.ok(tail.equals(parts.tail()) && head.equals(parts.head()));
  }
});

test("the starter is under half of the engine, and its parts make the whole again", () => {
  const parts = splitEngine(wasm);
  assert.ok(parts.firstCode.length + parts.data.length < wasm.length / 2);
  const whole = wholeEngine({
    firstCode: () => parts.firstCode,
    laterCode: () => parts.laterCode,
    data: () => parts.data,
  });
  // A length may be written in more bytes.
  const contentsOf = (binary) =>
    sectionsOf(new Uint8Array(binary)).map(({ id, content }) =>
      id === SECTION.code ? readBodies(content) : content,
    );
  assert.deepEqual(contentsOf(whole), contentsOf(wasm));
});

/** Runs in the page. Its clock stands still, so that no call moves to the worker. */
function countModules() {
  performance.now = () => 0;
  window.modules = 0;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      window.modules++;
      return new Module(bytes);
    },
  });
}

/** Beside the unpacker, there is one engine or two. */
const unpacked = (page) =>
  page.evaluate(() => ({
    engines: window.modules - 1,
    scripts: [...document.querySelectorAll("head script")].map(({ id }) => id.slice(0, -6)).sort(),
  }));

const EVERY_STAGE = STAGES.toSorted();

test("Solve needs only the starter and the early stages, and the rest is added once", async (t) => {
  const page = await openPage(t, { before: countModules });
  const { code } = engine.call("tilesRandom", 5, 80, 64, 1);
  await openAgain(page, `${PAGE_URL}#${writeFragment(engine, code, {})}`);
  await expectText(page, "answer", `${engine.call("tilesSolve", code, 5).answer}`);
  await page.getByTestId("step-next").click();
  assert.deepEqual(await unpacked(page), { engines: 1, scripts: ["first"] });
  await page.getByRole("button", { name: "한국어" }).click();
  assert.deepEqual(await unpacked(page), { engines: 1, scripts: ["first", "korean"] });
  await page.getByTestId("puzzle-gears").click();
  await page.getByTestId("step-next").click();
  assert.deepEqual(await unpacked(page), { engines: 1, scripts: ["first", "korean", "second"] });
  for (const mode of ["mode-learn", "mode-debug"]) {
    await page.getByTestId(mode).click();
    assert.deepEqual(await unpacked(page), { engines: 2, scripts: EVERY_STAGE });
  }
});

test("idle moments add every stage, and no styles come after their elements", async (t) => {
  const page = await openPage(t);
  await page.waitForFunction(() => window.idleCallbacks.length > 0);
  await page.evaluate(async () => {
    while (window.idleCallbacks.length > 0) {
      window.idleCallbacks.pop()();
      await scheduler.yield();
    }
  });
  assert.deepEqual((await unpacked(page)).scripts, EVERY_STAGE);
  for (const [puzzle, stage] of [
    ["puzzle-gears", "second"],
    ["puzzle-2048", "first"],
  ]) {
    await page.getByTestId(puzzle).click();
    const matching = await page.evaluate((needed) => {
      const rulesIn = ({ cssRules = [] }) =>
        [...cssRules].flatMap((rule) => (rule.selectorText ? [rule] : rulesIn(rule)));
      const sheets = [...document.styleSheets].map(rulesIn);
      const repeated = new Set(
        sheets
          .splice(0, needed)
          .flat()
          .map(({ cssText }) => cssText),
      );
      return sheets
        .flat()
        .filter((rule) => !repeated.has(rule.cssText) && document.querySelector(rule.selectorText))
        .map(({ selectorText }) => selectorText);
    }, STAGES.indexOf(stage) + 1);
    assert.deepEqual(matching, []);
  }
});

test("a call that traps in a worker with the starter is made again in the whole engine", async (t) => {
  const [starter, whole] = ["starter", "whole"];
  globalThis.WORKER_SOURCE = "";
  // It fails unless it was started with the whole engine.
  globalThis.Worker = class {
    terminate() {}
    postMessage(message) {
      this.engine ??= message;
      const status = this.engine === whole && message === "good" ? "done" : "failed";
      if (message !== this.engine) queueMicrotask(() => this.onmessage({ data: { status } }));
    }
  };
  t.after(() => delete globalThis.Worker && delete globalThis.WORKER_SOURCE);
  for (const [order, status] of [
    ["good", "done"],
    ["bad", "failed"],
  ]) {
    let atHand = starter;
    const background = newBackground({ atHand: () => atHand, whole: () => (atHand = whole) });
    assert.deepEqual(await new Promise((resolve) => background.run(order, resolve)), { status });
  }
});
