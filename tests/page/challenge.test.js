import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { challengeView } from "../../src/api/challenge.js";
import { readFragment, writeFragment } from "../../src/api/link.js";
import {
  assertAccessible,
  assertFits,
  cellsOf,
  expectText,
  linkOf,
  openAgain,
  openPage,
  PHONE,
  textOf,
} from "../support/browser.js";
import { gameOfCode, newChallenge, positionAfter, shortestWins } from "../support/challenges.js";
import { cli } from "../support/cli.js";
import { boardCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { pageTexts, printedPdf } from "../support/pdf.js";
import { click, go, inputOf, linkTo, openHosted, reload } from "../support/visitor.js";

const HOST = "https://example.org/class/";
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 }, locale: "ko-KR" };
const [BOARD, GEARS] = [newChallenge("tiles", 2, 2), newChallenge("gears", 2, 2)];
const fragmentOf = (made) => writeFragment(engine, made.code, challengeView(made));
const turnButton = (move) => `turn-${(move >> 1) + 1}-${move % 2 ? -1 : 1}`;
const moveButton = (move) => `move-${"UDLR"[move]}`;
const verdictOf = (page) => page.getByTestId("verdict").getAttribute("data-verdict");
const opened = (link) => readFragment(engine, link.split("#")[1]);

/** Right for two moves, and then wrong. */
function losingMoves({ code, goal, limit, solution }) {
  const game = gameOfCode(code);
  const start = solution.slice(0, 2);
  const wrong = game.moves.find(
    (move) => !shortestWins(game, goal, limit - 3, positionAfter(game, [...start, move])),
  );
  return [...start, ...Array(limit - 2).fill(wrong)];
}

async function assertButtonsInReach(page) {
  const outOfReach = await page.evaluate(() =>
    [...document.querySelectorAll("button")]
      .filter((button) => {
        const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
        const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return !inside || Math.min(width, height) < 44;
      })
      .map((button) => button.outerHTML),
  );
  assert.deepEqual(outOfReach, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 720);
}

async function swipe(page, selector, move) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const [dx, dy] = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ][move];
  const touch = await page.context().newCDPSession(page);
  const at = (far) => [{ x: x + width / 2 + dx * far, y: y + height / 2 + dy * far }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(60) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("on a phone in Korean: lose, see where, win, send it on and take the next", async (t) => {
  const before = () => {
    navigator.share = async (data) => {
      window.sent = data;
    };
  };
  const page = await openPage(t, { ...SMALL_PHONE, before });
  const link = `${HOST}#${fragmentOf(BOARD)}`;
  await openHosted(page, link);
  const tap = async (...ids) => {
    for (const id of ids) await page.getByTestId(id).tap();
  };
  await expectText(page, "aim", `5번 안에 ${BOARD.goal} 만들기`);
  await assertButtonsInReach(page);

  const losing = losingMoves(BOARD);
  for (const [i, move] of losing.slice(0, 4).entries()) {
    await swipe(page, ".stage", move);
    await expectText(page, "moves-left", `남은 이동 ${4 - i}번`);
  }
  // It is lost by now, but nothing may say so, or mark a way.
  assert.equal(await page.locator(".winning, .suggested, .slip, [data-verdict]").count(), 0);
  await tap(moveButton(losing[4]));
  assert.equal(await verdictOf(page), "lost");
  await expectText(page, "caption", /^세 번째 이동에서 목표를 놓쳤어요/);
  assert.deepEqual(
    await cellsOf(page),
    positionAfter(gameOfCode(BOARD.code), losing.slice(0, 2)).flat(),
  );
  await assertButtonsInReach(page);
  await assertAccessible(page);
  await tap("more-hint");
  await expectText(
    page,
    "hint",
    new RegExp(`^세 번째에는 ${["위로", "아래로", "왼쪽으로", "오른쪽으로"][BOARD.solution[2]]}`),
  );

  await tap("retry", ...BOARD.solution.map(moveButton));
  assert.equal(await verdictOf(page), "won");
  await assertButtonsInReach(page);
  assert.equal(await linkOf(page), link);
  await tap("send-challenge");
  const text = `5번 안에 ${BOARD.goal} 만들기, 풀 수 있나요?`;
  assert.deepEqual(await page.evaluate(() => window.sent), { text, url: link });

  await tap("level-easy", "next-challenge");
  await expectText(page, "aim", /^[23]번 안에/);
  await go(page, -1);
  assert.equal(await verdictOf(page), "won");

  await openAgain(page, `${HOST}#${fragmentOf(GEARS)}`);
  await assertButtonsInReach(page);
  await tap(...losingMoves(GEARS).map(turnButton));
  assert.equal(await verdictOf(page), "lost");
  await assertButtonsInReach(page);
  await tap("retry");
  for (const [i, move] of GEARS.solution.entries()) {
    await expectText(page, "moves-left", `남은 회전 ${GEARS.limit - i}번`);
    await swipe(page, `.gear-place >> nth=${move >> 1}`, move % 2 ? 2 : 3);
  }
  assert.equal(await verdictOf(page), "won");
  await assertButtonsInReach(page);
});

test("by keys, over a reload and Undo, and then worked out in Solve and Learn", async (t) => {
  const page = await openPage(t, {
    url: linkTo(GEARS.code, challengeView(GEARS)),
    colorScheme: "dark",
  });
  async function turn(move) {
    const keys = [
      ...Array(4).fill("Left"),
      ...Array(move >> 1).fill("Right"),
      move % 2 ? "Down" : "Up",
    ];
    for (const key of keys) await page.keyboard.press(`Arrow${key}`);
  }
  const [first, ...rest] = GEARS.solution;
  await turn(first);
  await turn(0);
  await page.keyboard.press("Control+z");
  await reload(page);
  await expectText(page, "moves-left", `${rest.length} turns left`);
  await assertAccessible(page);

  await click(page, "mode-solve");
  assert.equal(await page.getByTestId("answer").count(), 0, "hidden until the end");
  await go(page, -1);
  await page.keyboard.press("Control+z");
  await page.getByTestId("hide-answer").getByText("Show the answer").waitFor();
  await click(page, "mode-challenge");
  for (const move of rest) await turn(move);
  await expectText(page, "caption", "No solution is shorter.");
  await assertFits(page);
  await assertAccessible(page);
  await click(page, "see-solve");
  await expectText(page, "answer", "15");
  await go(page, -1);
  await click(page, "see-learn");
  assert.equal(await page.getByTestId("mode-learn").getAttribute("aria-pressed"), "true");
});

test("the header starts today's challenge, and the text that it covers comes back", async (t) => {
  const page = await openPage(t);
  await page.clock.setFixedTime(new Date(2027, 2, 1, 23, 30));
  await page.getByTestId("input").fill("my notes\n1\n2");
  await click(page, "mode-challenge");
  assert.equal(opened(await linkOf(page)).code, newChallenge("tiles", 1, 20270301).code);
  await click(page, "puzzle-gears");
  await expectText(page, "aim", /^Score 15 in [34] turns$/);
  await click(page, "puzzle-2048", "move-U", "mode-solve");
  assert.equal(await inputOf(page), "my notes\n1\n2");
  await click(page, "mode-challenge");
  await expectText(page, "moves-left", "3 moves left");
});

test("Share makes a challenge of the puzzle on show, without its moves or commands", async (t) => {
  const page = await openPage(t);
  const offered = async () => {
    await page.getByRole("button", { name: "Share" }).click();
    await click(page, "tab-share-challenge");
  };
  const shared = async () => opened(`#${await page.getByTestId("share-code").inputValue()}`);
  await click(page, "step-next");
  await offered();
  assert.deepEqual((await shared()).view, challengeView({ goal: 512, limit: 5 }));
  await page.getByLabel("Goal").selectOption("256");
  await click(page, "try-challenge");
  await expectText(page, "aim", "Make 256 in 1 move");

  await openAgain(page, linkTo(engine.call("gearsRandom", true, 6, 5, 1).code));
  await offered();
  assert.deepEqual(engine.call("gearsDescribe", (await shared()).code).commands, []);
  await openAgain(page, linkTo(boardCode([[2]])));
  await offered();
  await expectText(page, "no-goal", /no goal to set/);

  await openAgain(page, linkTo(boardCode([[2]]), { goal: 4, limit: 1 }));
  await click(page, "move-U");
  await expectText(page, "caption", "No sequence reaches this goal within the limit.");
});

test("as a slide it shows its note beside the try, and leads on from its solution", async (t) => {
  const link = (made) => `${HOST}#${fragmentOf(made)}`;
  const file = `# Games\n\n## First?\n\n${link(BOARD)}\n\n> A note\n\n## Second?\n\n${link(GEARS)}\n`;
  const page = await openPage(t, { url: cli(["lesson"], file).stdout.trim() });
  await click(page, "move-U", "step-next");
  await expectText(page, "question", "A note");
  await expectText(page, "moves-left", "4 moves left");
  await click(page, ...Array(4).fill("move-U"), "see-solve", ...Array(6).fill("step-next"));
  await expectText(page, "question", /^Second/);

  await openAgain(page, linkTo(BOARD.code, challengeView(BOARD)));
  await page.getByRole("button", { name: "Share" }).click();
  await click(page, "tab-share-print");
  assert.equal(await page.getByTestId("key").count(), 0, "the key waits to be asked for");

  await openAgain(page, linkTo(BOARD.code, { ...challengeView(BOARD), present: "work" }));
  await page.getByTestId("stop-presenting").waitFor();
  assert.equal(await page.getByTestId("step-next").count(), 0, "no slide follows");
});

test("homework is the command's, with its key and a worksheet for each student", async (t) => {
  const page = await openPage(t);
  await openHosted(page, `${HOST}#${fragmentOf(BOARD)}`);
  await click(page, "homework", "homework-gears", "homework-hard");
  await page.getByTestId("homework-count").fill("0");
  await page.getByText("Students: enter a whole number from 1 to 100.").waitFor();
  await page.getByTestId("homework-seed").fill("７");
  await page.getByTestId("homework-count").fill("3");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    click(page, "save-key-csv"),
  ]);
  const args = ["new", "gears", "--level", "hard", "--count", "3", "--seed", "7", "--base", HOST];
  assert.equal(readFileSync(await download.path(), "utf8"), cli([...args, "--csv"]).stdout);
  await assertAccessible(page);

  await reload(page);
  await click(page, "homework", "homework-gears");
  assert.equal(await page.getByTestId("homework-seed").inputValue(), "7");
  await click(page, "tab-homework-print");
  await page.locator("#app:not([data-working])").waitFor();
  assert.equal(await textOf(page, "print-count"), "3 exercises on 4 pages");
  const pages = pageTexts(await printedPdf(page));
  assert.deepEqual(
    pages.map((text) => /\d(anti)?clockwise/.test(text)),
    [false, false, false, true],
  );
});
