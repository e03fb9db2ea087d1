// Seeded random actions, done both to the page and to a model of it. SEED=7 tries other ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { DEFAULT_VIEW, readFragment } from "../../src/api/link.js";
import { cellsOf, openPage, PAGE_URL } from "../support/browser.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { PageModel, plainText } from "../support/page-model.js";
import { play } from "../support/reference.js";
import { go, linkTo, reload } from "../support/visitor.js";

const SEED = Number(process.env.SEED ?? 2048);
const ACTIONS_PER_RUN = 100;
const MOST_MOVES = { tiles: 5, gears: 3 };
const EXAMPLE_GEARS = {
  gears: ["00100101", "01011000", "01100101", "10011000"],
  commands: [
    [1, 1],
    [2, 1],
    [4, -1],
  ],
};

/** Returns a function that picks one of its arguments. */
function picker(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 30 * ACTIONS_PER_RUN });
  return (...choices) => choices[numbers.pop() % choices.length];
}

const times = (length, make) => Array.from({ length }, make);
const randomPuzzle = (kind, pick) =>
  kind === "tiles"
    ? { rows: times(3, () => times(3, () => pick(0, 2, 4, 8))) }
    : {
        gears: times(4, () => times(8, () => pick(0, 1)).join("")),
        commands: times(MOST_MOVES.gears, () => [pick(1, 2, 3, 4), pick(1, -1)]),
      };

const codeOf = (puzzle) => (puzzle.rows ? boardCode(puzzle.rows) : gearsCode(puzzle));
const stepOf = (kind, moves) =>
  kind === "tiles" ? { played: moves.join("") } : { done: moves.length };

/** Without waiting for the element to settle, which would take most of this test's time. */
const press = (page, id) =>
  page.evaluate((each) => document.querySelector(`[data-testid=${each}]`).click(), id);

const seesText = ({ sheet }) => sheet.mode !== "learn" && !sheet.editor;
const solving = ({ sheet }) => sheet.mode === "solve";

/** Each is done `often` times as often as the rarest, whenever it is possible. */
const ACTIONS = {
  type: {
    often: 2,
    possible: seesText,
    async run(page, model, pick) {
      const comment = `\n#${pick(..."abc가")}`;
      await page.getByTestId("input").press("Control+End");
      await page.keyboard.type(comment);
      model.typeComment(comment);
    },
  },
  paste: {
    often: 3,
    possible: seesText,
    async run(page, model, pick) {
      const puzzle = randomPuzzle(model.kind, pick);
      const good = pick(true, true, false);
      const text = `# 반례\n${plainText(puzzle)}${good ? "\n답: 8" : " 3x"}`;
      await page.getByTestId("input").fill(text);
      model.replaceText(text, good ? puzzle : null);
    },
  },
  "edit a cell": {
    often: 4,
    possible: (model) => solving(model) && model.kind === "tiles" && !model.sheet.bad,
    async run(page, model, pick) {
      const [row, column] = [pick(0, 1, 2), pick(0, 1, 2)];
      const was = model.sheet.puzzle.rows[row][column];
      const value = pick(...[2, 4, 8].filter((tile) => tile !== was));
      await page
        .locator("[data-cell]")
        .nth(3 * row + column)
        .click({ force: true });
      await page.keyboard.type(String(value));
      await page.getByTestId("cell-input").blur();
      model.editCell(row, column, value);
    },
  },
  move: {
    often: 6,
    possible: (model) => solving(model) && model.sheet.moves.length < MOST_MOVES[model.kind],
    async run(page, model, pick) {
      const direction = model.kind === "tiles" && pick(..."UDLR");
      await press(page, direction ? `move-${direction}` : "step-next");
      model.move(direction);
    },
  },
  "switch puzzle": {
    often: 2,
    async run(page, model) {
      const kind = model.kind === "tiles" ? "gears" : "tiles";
      await press(page, kind === "tiles" ? "puzzle-2048" : "puzzle-gears");
      model.switchTo(kind, model.sheet.mode);
    },
  },
  "switch mode": {
    often: 3,
    async run(page, model, pick) {
      const mode = pick("solve", "solve", "learn", "debug");
      await press(page, `mode-${mode}`);
      model.switchTo(model.kind, mode);
    },
  },
  "switch way": {
    often: 6,
    possible: ({ sheet }) => sheet.mode === "debug",
    async run(page, model) {
      await press(page, model.sheet.editor ? "by-hand" : "editor");
      model.switchWay();
    },
  },
  "type source": {
    often: 8,
    possible: ({ sheet }) => sheet.editor,
    async run(page, model, pick) {
      model.sources[model.kind] += `print(${pick(2, 4, 8)})\n`;
      await page.getByTestId("source").fill(model.sources[model.kind]);
    },
  },
  "open a link": {
    often: 1,
    async run(page, model, pick) {
      const kind = pick("tiles", "gears");
      const [puzzle, moves] = [randomPuzzle(kind, pick), [kind === "tiles" && "L"]];
      await page.goto(linkTo(codeOf(puzzle), stepOf(kind, moves)));
      model.openLink(kind, puzzle, moves);
    },
  },
  undo: {
    often: 4,
    async run(page, model) {
      await page.getByTestId("mode-solve").press("Control+z");
      model.travel("past", "future");
    },
  },
  redo: {
    often: 6,
    possible: ({ future }) => future.length > 0,
    async run(page, model) {
      await page.getByTestId("mode-solve").press("Control+y");
      model.travel("future", "past");
    },
  },
  reload: {
    often: 1,
    async run(page, model) {
      await reload(page);
      model.reload();
    },
  },
  Back: {
    often: 3,
    possible: (model) => model.canGo(-1),
    async run(page, model) {
      await go(page, -1);
      model.go(-1);
    },
  },
  Forward: {
    often: 5,
    possible: (model) => model.canGo(1),
    async run(page, model) {
      await go(page, 1);
      model.go(1);
    },
  },
};

/** Runs in the page. Its clock moves only here, so that each action is one run of typing. */
async function look() {
  window.clock += 60_000;
  const byId = (id) => document.querySelector(`[data-testid=${id}]`);
  const pressed = (group) =>
    document.querySelector(`[data-testid^=${group}-][aria-pressed=true]`).dataset.testid;
  await [...document.querySelectorAll("header button")]
    .find((button) => button.textContent === "Share")
    .click();
  await new Promise((resolve) => setTimeout(resolve));
  const shared = byId("share-code").value;
  const dialog = document.querySelector("dialog");
  await new Promise((resolve) => {
    dialog.addEventListener("close", resolve);
    dialog.close();
  });
  const [text, source] = ["input", "source"].map((id) => byId(id)?.value);
  return { shared, place: [pressed("puzzle"), pressed("mode")], text, source };
}

/** Returns what Share gives. */
async function assertAgree(page, model) {
  const { kind, sheet } = model;
  const { puzzle, text, mode, editor, moves } = sheet;
  const seen = await page.evaluate(look);
  assert.deepEqual(seen.place, [`puzzle-${kind === "tiles" ? "2048" : "gears"}`, `mode-${mode}`]);
  if (seesText(model)) assert.equal(seen.text, text);
  assert.equal(seen.source, editor ? model.sources[kind] : undefined);
  if (kind === "tiles" && solving(model))
    assert.deepEqual(await cellsOf(page), play(puzzle.rows, moves).flat());
  assert.deepEqual(readFragment(engine, seen.shared), {
    ok: true,
    puzzle: kind,
    code: codeOf(puzzle),
    view: { ...DEFAULT_VIEW, mode, editor, ...stepOf(kind, moves) },
  });
  return seen.shared;
}

for (const seed of [SEED, SEED + 1]) {
  test(`text goes only when it is replaced, and Share gives what is on show: seed ${seed}`, async (t) => {
    const pick = picker(seed);
    const board = randomPuzzle("tiles", pick);
    const model = new PageModel({ tiles: board, gears: EXAMPLE_GEARS });
    const before = "window.clock = 0; performance.now = () => clock";
    const page = await openPage(t, { url: linkTo(codeOf(board)), before });
    const done = [];
    let shared;
    try {
      while (done.length < ACTIONS_PER_RUN) {
        const names = Object.entries(ACTIONS).flatMap(([name, { often, possible }]) =>
          (possible?.(model) ?? true) ? times(often, () => name) : [],
        );
        done.push(pick(...names));
        await ACTIONS[done.at(-1)].run(page, model, pick);
        shared = await assertAgree(page, model);
      }
    } catch (error) {
      t.diagnostic(`after: ${done.join(", ")}`);
      throw error;
    }
    const other = await openPage(t, { url: `${PAGE_URL}#${shared}` });
    assert.deepEqual(await cellsOf(other), await cellsOf(page));
    const counters = [other, page].map((each) => each.getByTestId("counter").allTextContents());
    assert.deepEqual(await counters[0], await counters[1]);
  });
}
