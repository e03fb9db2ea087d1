// Firefox and WebKit behind the few commands that the scenario needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram } from "../support/path.js";

const [WIDTH, HEIGHT] = [1280, 900];
const WEBDRIVER_KEYS = { Tab: "\uE004", Escape: "\uE00C", PageDown: "\uE00F" };

/** Repeats a look until it finds something. The limit only ends a test that has already failed. */
export async function until(what, look) {
  for (let tries = 0; tries < 2400; tries++) {
    const found = await look();
    if (found) return found;
    await setTimeout(50);
  }
  throw new Error(`never saw ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function throughPuppeteer(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: WIDTH, height: HEIGHT },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function throughWebDriver([program, ...args], capabilities = {}) {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn(program, [...args, `--port=${port}`, "--host=127.0.0.1"], {
    detached: true,
    stdio: "ignore",
  });
  const end = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = "POST") {
    const response = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await until("the driver", () => send("/status", undefined, "GET").catch(() => null));
    base += `/session/${(await send("/session", { capabilities })).sessionId}`;
    await send("/window/rect", { width: WIDTH, height: HEIGHT });
  } catch (error) {
    end();
    throw error;
  }
  return {
    goto: (url) => send("/url", { url }),
    evaluate: (script, ...args) =>
      send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    async click(value) {
      const [id] = Object.values(await send("/element", { using: "css selector", value }));
      await send(`/element/${id}/click`, {});
    },
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] }));
      return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => send("", undefined, "DELETE").finally(end),
  };
}

const firefox = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
// Puppeteer cannot drive a Firefox as old as the oldest that the page supports.
const { GECKODRIVER } = process.env;
const headless = {
  alwaysMatch: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
};
const display = ["xvfb-run", "-a", "-s", `-screen 0 ${WIDTH + 100}x${HEIGHT + 100}x24`];
// With no GPU, compositing through OpenGL takes a quarter of WebKit's time.
const plainPainting = ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1"];

export const BROWSERS = [
  {
    name: "Firefox",
    installed: Boolean(firefox),
    launch: () =>
      GECKODRIVER ? throughWebDriver([GECKODRIVER], headless) : throughPuppeteer(firefox),
  },
  {
    name: "WebKit",
    installed: ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => findProgram(name)),
    launch: () => throughWebDriver([...display, ...plainPainting, "WebKitWebDriver"]),
  },
];
