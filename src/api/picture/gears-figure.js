// Gears to export: as they stand at a step with the commands still to come, or at each command.
import { commandOf, gearStepOf } from "../learn.js";
import { badge, gearsPicture, TURN_ARROW } from "./gears.js";
import { grid, label, scaled } from "./layout.js";
import { line, moved } from "./svg.js";

/** @import { View } from "../link.js" */
/** @import { Command, GearPuzzle } from "../types.js" */
/** @import { Brief, Parts } from "./figure.js" */
/** @import { Picture } from "./svg.js" */

const MOST_COMMANDS = 100;
const MOST_GEARS = 100;
const MOST_IN_A_ROW = 12;
/** In all the steps of a sequence together. */
const MOST_DRAWN = 400;
const COMMAND_WIDTH = 350;
const SHRINK = 0.75;

/** @type {(sign: string, words: string, fill: string) => Picture} The sign is drawn around (0, 0). */
function signed(sign, words, fill) {
  const { width, height, body } = label(words, 20, { fill });
  return { width: width + 32, height, body: moved(12, height / 2, sign) + moved(32, 0, body) };
}

/** @type {(command: Command, index: number, brief: Brief) => Picture} */
function commandLine([gear, turn], index, { words, paint }) {
  const arrow = line(TURN_ARROW, paint("accent"), 10, { transform: `scale(${turn / 4} .25)` });
  return signed(arrow, words.command(index + 1, gear, turn), paint("ink"));
}

/** @type {(puzzle: GearPuzzle, view: View, brief: Brief) => Parts | null} */
function atStep({ code, commands }, view, brief) {
  const { call, slowCall, look, words, paint } = brief;
  const learning = view.mode === "learn";
  let done = view.mode === "solve" ? view.done : 0;
  if (learning) done = Math.max(0, commandOf(call, code, view) - 1);
  let gears = slowCall("gearsRun", code, done)?.gears;
  if (!gears) return null;
  if (learning && !view.hidden) {
    const step = gearStepOf(call, code, view, gears);
    gears = step.gears;
    if (step.phase === "turn" || step.phase === "score") done = step.place;
  }
  const shown = gears.slice(0, MOST_GEARS);
  const perRow = Math.ceil(shown.length / Math.ceil(shown.length / 10));
  const row = scaled(gearsPicture(shown, { look, perRow, digits: true }), SHRINK);
  const toCome = commands.slice(done, done + MOST_COMMANDS);
  const list = toCome.map((command, i) => commandLine(command, done + i, brief));
  // A short list reads best downwards. A long one is at least as wide as the gears.
  const columns =
    list.length <= 5
      ? 1
      : Math.ceil(Math.max(row.width / COMMAND_WIDTH, Math.sqrt(list.length / 8)));
  const unlisted = commands.length - done - toCome.length;
  return {
    pictures: [
      row,
      label(words.poles, 18, { fill: paint("muted") }),
      ...(list.length ? [grid(list, 8, columns)] : []),
    ],
    title: words.gears(gears.length),
    warnings: [
      ...(shown.length < gears.length ? [words.firstGears(shown.length, gears.length)] : []),
      ...(unlisted ? [words.commandsLeftOut(done + toCome.length + 1, commands.length)] : []),
    ],
  };
}

/** @type {(puzzle: GearPuzzle, brief: Brief) => Parts | null} */
function eachCommand({ code, gears, commands, counted }, brief) {
  const { slowCall, look, words, paint } = brief;
  const count = Math.min(gears.length, MOST_IN_A_ROW);
  const drawn = commands.slice(0, Math.min(MOST_COMMANDS, MOST_DRAWN / count));
  const runs = [...drawn.keys(), commands.length].map((done) => slowCall("gearsRun", code, done));
  if (!runs.every((run) => run !== null)) return null;

  const steps = runs.map((run, i) => {
    const command = drawn[i];
    // Of a long row, the part around the commanded gear.
    const centre = command?.[0] ?? 0;
    const from = Math.max(0, Math.min(centre - MOST_IN_A_ROW / 2, gears.length - count));
    /** @type {<Item>(list: Item[]) => Item[]} */
    const part = (list) => list.slice(from, from + count);
    const row = gearsPicture(part(run.gears), {
      look,
      digits: true,
      first: from + 1,
      commanded: centre,
      turns: part(run.turns),
      contacts: command ? part(run.contacts) : [],
    });
    const heading = command
      ? commandLine(command, i, brief)
      : label(words.end, 20, { fill: paint("ink") });
    // The space at its right keeps two steps from reading as one row of gears.
    const step = grid([heading, scaled(row, SHRINK)], 8);
    return { ...step, width: step.width + 60 };
  });
  const { answer, points } = runs[drawn.length];
  const key = /** @type {const} */ (["passes", "unreached", "stops"]).map((contact) =>
    signed(badge(contact, look), words.contacts[contact], paint("muted")),
  );
  const poles = label(words.poles, 20, { fill: paint("muted") });
  const perRow = Math.ceil(Math.sqrt((steps.length * steps[0].height) / steps[0].width));
  return {
    pictures: [grid(steps, 32, perRow), grid([poles, ...(drawn.length ? key : [])], 16, 4)],
    title: counted ? words.count(answer) : words.score(points.join(" + "), answer),
    warnings: [
      ...(count < gears.length ? [words.nearGears(count, gears.length)] : []),
      ...(drawn.length < commands.length
        ? [words.commandsLeftOut(drawn.length + 1, commands.length)]
        : []),
    ],
  };
}

/** @type {(code: string, view: View, brief: Brief) => Parts | null} */
export function gearsFigure(code, view, brief) {
  const puzzle = brief.call("gearsDescribe", code);
  return brief.sequence ? eachCommand(puzzle, brief) : atStep(puzzle, view, brief);
}
