import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { readInput } from "../../src/api/reading.js";
import { renderListing } from "../../web/listings/render.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import * as random from "../support/puzzles.js";
import { buildPrograms, LANGUAGES, sourceOf } from "./programs.js";

function sample(count, arbitrary) {
  const drawn = [];
  random.forAll(count, [arbitrary], (value) => drawn.push(value));
  return drawn;
}

const LESSON = [
  [16, 16, 16],
  [8, 2, 4],
  [16, 2, 0],
];
// Doubling its largest tile for each move left passes 32 bits.
const HEAVIEST = [
  [2 ** 29, 2 ** 28],
  [0, 2 ** 28],
];
const EMPTY = [[0]];
const [WIDEST] = sample(1, random.boardsOfSize(32));
const SEEDED = sample(8, random.between(3, 5).chain(random.boardsOfSize));

const TILE_RUNS = [
  ...SEEDED.map((rows, cuts) => ({ limit: 5, cuts, boards: [LESSON, rows] })),
  { limit: 0, cuts: 0, boards: [LESSON] },
  { limit: 2, cuts: 5, boards: [WIDEST] },
  { limit: 6, cuts: 6, boards: [LESSON, HEAVIEST, EMPTY] },
];

// Only an answer that takes all ten moves tells a listing for ten from one for fewer.
const [NEEDS_TEN] = sample(200, random.boardsOfSize(5)).filter((rows) => {
  const { byDepth } = engine.call("tilesSolve", boardCode(rows), 10);
  return (
    byDepth[10] > byDepth[9] && engine.call("searchCost", boardCode(rows), 10, 15).calls < 3000
  );
});

const TEN_RUNS = [
  { limit: 10, cuts: 15, boards: [NEEDS_TEN, LESSON, HEAVIEST, EMPTY] },
  { limit: 5, cuts: 0, boards: [SEEDED[0]] },
  ...[1, 2, 4, 8].map((cuts) => ({ limit: 6, cuts, boards: [SEEDED[cuts - 1]] })),
  { limit: 2, cuts: 11, boards: [WIDEST] },
  { limit: 64, cuts: 15, boards: [LESSON, HEAVIEST] },
];

const FOUR_GEARS = sample(4, random.gearPuzzlesOf(false, 4, 100));
const COUNTED_GEARS = [
  ...sample(1, random.gearPuzzlesOf(true, 1, 0)),
  ...sample(2, random.gearPuzzlesOf(true, 60, 300)),
  // The most gears, all in one group.
  { counted: true, gears: Array(10000).fill("01100000"), commands: [[10000, -1]] },
];

const textOf = (lines) => lines.map((line) => `${line.text}\n`).join("");

function tileProgram(language, name, { limit, cuts, boards }) {
  const search = name === "tiles" ? "searchMap" : "searchCost";
  const lines = renderListing(sourceOf(name, language), { limit, cuts });
  const afterHeader = lines.findIndex((line) => line.tags.includes("call")) + 1;
  return {
    source: textOf(lines.toSpliced(afterHeader, 0, { text: language.printCall })),
    cases: boards.map((rows) => {
      const { answer, calls } = engine.call(search, boardCode(rows), limit, cuts);
      return { input: random.boardText(rows), answer, calls };
    }),
  };
}

const gearCase = (puzzle) => ({
  input: random.gearsText(puzzle),
  answer: engine.call("gearsRun", gearsCode(puzzle), puzzle.commands.length).answer,
});

/** SWEA gives all its cases in one input, and numbers the answers. */
function sweaCase(puzzles) {
  const lines = puzzles.flatMap(({ gears, commands }) => [
    commands.length,
    ...gears.map((teeth) => `${[...teeth].join(" ")} `),
    ...commands.map((command) => command.join(" ")),
  ]);
  const input = `${puzzles.length}\n${lines.join("\n")}\n`;
  const { form, cases } = readInput(engine, input, "gears");
  assert.deepEqual([form, ...cases.map(({ code }) => code)], ["swea", ...puzzles.map(gearsCode)]);
  const answers = puzzles.map((puzzle, i) => `#${i + 1} ${gearCase(puzzle).answer}`);
  return { input, answer: answers.join("\n") };
}

const gearPrograms = (source) => [
  { source, cases: [gearCase(FOUR_GEARS[0])] },
  { source: textOf(renderListing(source)), cases: FOUR_GEARS.map(gearCase) },
  {
    source: textOf(renderListing(source, { form: "counted" })),
    cases: COUNTED_GEARS.map(gearCase),
  },
  {
    source: textOf(renderListing(source, { form: "swea" })),
    cases: [sweaCase(FOUR_GEARS), sweaCase(FOUR_GEARS.slice(0, 1))],
  },
];

async function assertPrograms(context, language, programs) {
  const sources = programs.map(({ source }) => source);
  const runs = await buildPrograms(context, language, sources);
  for (const [i, { source, cases }] of programs.entries()) {
    for (const { input, answer, calls = 0 } of cases) {
      const { stdout, stderr } = await runs[i](input);
      const got = { stdout, calls: stderr.match(/^call$/gm)?.length ?? 0 };
      const where = `${JSON.stringify(got)}, not ${answer} in ${calls} calls, from\n${source}on\n${input}`;
      assert.deepEqual(got, { stdout: `${answer}\n`, calls }, where);
    }
  }
}

describe("the listings, as files and as shown", { concurrency: 2 }, () => {
  for (const language of LANGUAGES) {
    test(`${language.name}: 2048 gives the engine's answer in as many calls`, (context) =>
      assertPrograms(context, language, [
        {
          source: sourceOf("tiles", language),
          cases: [{ input: random.boardText(LESSON), answer: 64 }],
        },
        ...TILE_RUNS.map((run) => tileProgram(language, "tiles", run)),
        ...TEN_RUNS.map((run) => tileProgram(language, "tiles-ten", run)),
      ]));

    test(`${language.name}: both gear methods give the engine's answer, in each input form`, (context) =>
      assertPrograms(
        context,
        language,
        ["gears-union", "gears-walk"].flatMap((name) => gearPrograms(sourceOf(name, language))),
      ));
  }
});
