import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, expectText, openPage } from "../support/browser.js";
import { cli } from "../support/cli.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { endlessBoard } from "../support/puzzles.js";
import { boardsOf } from "../support/svg.js";
import { click, linkTo } from "../support/visitor.js";

const ROWS = [
  [2, 2],
  [4, 0],
];
const BOARD = linkTo(boardCode(ROWS), { limit: 3, played: "D" });
const GEARS = linkTo(
  gearsCode({
    counted: true,
    gears: ["10101111", "01111101"],
    commands: [
      [1, 1],
      [2, -1],
    ],
  }),
  { done: 1 },
);

async function openTab(page, link) {
  await page.keyboard.press("Escape");
  await page.goto(link);
  await page.getByRole("button", { name: "Share" }).click();
  await click(page, "tab-share-picture");
}

async function saved(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    click(page, "save-picture"),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const previewOf = async (page) =>
  decodeURIComponent((await page.getByTestId("picture").getAttribute("src")).split(",")[1]);

test("Share's pictures", async (t) => {
  const page = await openPage(t, { permissions: ["clipboard-read", "clipboard-write"] });

  await t.test("a PNG is saved and copied large enough for a slide, with its tiles", async () => {
    await openTab(page, BOARD);
    await assertAccessible(page);
    const { name, bytes } = await saved(page);
    assert.deepEqual(
      [name, bytes.readUInt32BE(16), bytes.readUInt32BE(20)],
      ["2048.png", 1600, 1600],
    );
    await expectText(page, "picture-said", /may be blocked/);
    await click(page, "copy-picture");
    await expectText(page, "picture-said", "Copied");
    const [empty, tile] = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      const pen = new OffscreenCanvas(1600, 1600).getContext("2d");
      pen.drawImage(await createImageBitmap(await item.getType("image/png")), 0, 0);
      return [200, 1000].map((y) => pen.getImageData(1000, y, 1, 1).data[0]);
    });
    assert.ok(empty < 80 && tile > 200, `${empty} ${tile}`);
  });

  await t.test("the SVG is the one that the command prints for the link", async () => {
    const printed = (link, ...args) => cli(["picture", ...args], link).stdout;
    await click(page, "picture-svg");
    assert.equal(`${(await saved(page)).bytes}\n`, printed(BOARD));
    await click(page, "picture-sequence", "picture-ink", "copy-picture");
    await expectText(page, "picture-said", "Copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(`${copied}\n`, printed(BOARD, "--sequence", "--ink"));
    await openTab(page, GEARS);
    assert.equal(`${await previewOf(page)}\n`, printed(GEARS, "--sequence", "--ink"));
    await click(page, "picture-step", "picture-colour");
    assert.equal(`${await previewOf(page)}\n`, printed(GEARS));
  });

  await t.test("a hidden answer is drawn only on request", async () => {
    await click(page, "picture-sequence");
    await openTab(page, linkTo(boardCode(ROWS), { hidden: true }));
    assert.deepEqual(boardsOf(await previewOf(page), 2), [ROWS]);
    await click(page, "picture-sequence");
    await expectText(page, "picture-said", /shows the hidden answer/);
    assert.match(await previewOf(page), /5 moves: 8/);
  });

  await t.test("a refused clipboard is said", async () => {
    await page.evaluate(() => {
      navigator.clipboard.write = () => Promise.reject(new Error("refused"));
    });
    await click(page, "picture-png", "copy-picture");
    await expectText(page, "picture-said", /clipboard is blocked/);
  });

  await t.test("a long search can be cancelled, and the picture says so", async () => {
    await openTab(page, linkTo(boardCode(endlessBoard()), { limit: 64 }));
    await click(page, "picture-sequence");
    assert.equal(await page.getByTestId("save-picture").getAttribute("aria-disabled"), "true");
    await page.locator("dialog progress:not([value='0'])").waitFor();
    await page.locator("dialog").getByTestId("cancel").click();
    assert.match(await previewOf(page), /Not proven/);
  });
});
