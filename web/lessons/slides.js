// The ready lessons. A slide is an ordinary state, and its stops are the steps worth showing.
import { CUTS, gearStepOf, moveStepOf, searchStepOf } from "../../src/api/learn.js";
import { GEAR_EXAMPLES, gearsExample } from "../gears/examples.js";
import { BOARD_EXAMPLES, boardExample } from "../tiles/examples.js";

/** @import { View } from "../../src/api/link.js" */
/** @import { Example } from "../state/edits.js" */
/** @import { Ask } from "../state/engine.js" */

/**
 * @typedef {object} Slide
 * @property {Example} code
 * @property {Partial<View>} view
 * @property {(ask: Ask, code: string, view: View) => Partial<View>[]} stops
 * @property {View["present"]} [panel] The panel that suits it in Present.
 */

/**
 * Every step from one position to another.
 * @param {(position: string) => { next?: string }} stepAt
 * @param {string} from
 * @param {string} to
 */
function through(stepAt, from, to) {
  const stops = [{ position: from }];
  for (let position = from; position !== to; stops.push({ position })) {
    position = stepAt(position).next ?? to;
  }
  return stops;
}

/** @type {(ask: Ask, code: string, view: View) => (position: string) => ReturnType<typeof searchStepOf>} */
const searchAt = (ask, code, view) => (position) => searchStepOf(ask, code, { ...view, position });

/** @type {(ask: Ask, code: string, view: View, from: string, to: string) => Partial<View>[]} */
function firstCommand(ask, code, view, from, to) {
  const { gears } = ask("gearsDescribe", code);
  return through((position) => gearStepOf(ask, code, { ...view, position }, gears), from, to);
}

/** @type {(ask: Ask, code: string) => Partial<View>[]} */
function bestSequence(ask, code) {
  const { moves } = ask("tilesSolve", code, 5);
  return [...moves].map((_, i) => ({ played: moves.slice(0, i + 1) }));
}

/** @type {(direction: View["direction"], ...lines: number[]) => Slide} */
const lineSlide = (direction, ...lines) => ({
  code: BOARD_EXAMPLES.fourLines,
  view: { mode: "learn", topic: "move", direction },
  stops: (ask, code, view) =>
    lines.flatMap((line) => [
      { position: `${line}lift`, hidden: true },
      ...through(
        (position) => moveStepOf(ask, code, { ...view, position }),
        `${line}gather`,
        `${line}write`,
      ),
    ]),
});

/** @type {Slide[]} */
const TILES = [
  {
    code: boardExample("2 0 2 / 0 4 0 / 8 0 0"),
    view: {},
    stops: (ask, code) => [{ hidden: true }, {}, ...bestSequence(ask, code)],
  },
  lineSlide("L", 0),
  lineSlide("L", 1),
  lineSlide("L", 2, 3),
  lineSlide("D", 3),
  {
    code: BOARD_EXAMPLES.greedyLoses,
    view: {},
    stops: (ask, code) => [{ hidden: true }, { played: "L" }, {}, ...bestSequence(ask, code)],
  },
  {
    code: BOARD_EXAMPLES.greedyLoses,
    view: { mode: "learn", limit: 2 },
    stops: (ask, code, view) => through(searchAt(ask, code, view), "call", "Dmove"),
  },
  {
    code: BOARD_EXAMPLES.greedyLoses,
    view: { mode: "learn" },
    panel: "map",
    stops: () => [
      ...["call", "UUUUUcall", "ULLUUcall", "Ureturn", "done"].map((position) => ({ position })),
    ],
  },
  {
    code: BOARD_EXAMPLES.greedyLoses,
    view: { mode: "learn" },
    panel: "map",
    stops: (ask, code, view) => [
      { position: "done" },
      ...Object.values(CUTS).flatMap((cuts) => {
        const stepAt = searchAt(ask, code, { ...view, cuts });
        let step = stepAt("");
        while (!step.cut && step.next) step = stepAt(step.next);
        return [step.position, "done"].map((position) => ({ cuts, position }));
      }),
      { cuts: CUTS.unchanged + CUTS.bound + CUTS.seen, position: "done" },
    ],
  },
];

/** @type {(code: Example, to: string) => Slide} By walking, which needs no new idea. */
const commandSlide = (code, to) => ({
  code,
  view: { mode: "learn", method: "walk" },
  stops: (ask, puzzle, view) => [
    { position: "1read", hidden: true },
    ...firstCommand(ask, puzzle, view, "1compare1", to),
  ],
});

const groupOfThree = gearsExample("10010100 01100001 10101100 11000100", "3 -1");

/** @type {Slide[]} */
const GEARS = [
  {
    code: gearsExample("11000001 00000000 00000000 00000000", "1 1"),
    view: { mode: "learn", method: "walk" },
    stops: () => [{ position: "1read" }, { position: "1turn" }],
  },
  commandSlide(GEAR_EXAMPLES.allTurn, "1turn"),
  commandSlide(GEAR_EXAMPLES.neverReached, "1score"),
  commandSlide(GEAR_EXAMPLES.compareFirst, "1score"),
  {
    code: groupOfThree,
    view: { mode: "learn" },
    stops: (ask, code, view) => firstCommand(ask, code, view, "1compare3", "1group3"),
  },
  {
    code: groupOfThree,
    view: { mode: "learn" },
    stops: (ask, code, view) => firstCommand(ask, code, view, "1group3", "1turn"),
  },
  {
    code: GEAR_EXAMPLES.threeCommands,
    view: { mode: "learn" },
    stops: () => [
      ...[1, 2, 3].flatMap((command) => [
        { position: `${command}read`, hidden: true },
        { position: `${command}decide4` },
        { position: `${command}turn` },
      ]),
      { position: "3score" },
    ],
  },
  {
    code: gearsExample("01101001 10010100 00111010 11000101", "2 1", "4 -1"),
    view: { mode: "learn" },
    stops: () =>
      ["1read", "1decide4", "1turn", "2decide4", "2turn", "2score"].map((position) => ({
        position,
      })),
  },
];

export const SLIDES = { tiles: TILES, gears: GEARS };
