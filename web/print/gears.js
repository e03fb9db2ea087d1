// The exercises on gears: one command, all of them, or finding them.

import { html } from "lit-html";
import { isChallenge, writeMoves } from "../../src/api/challenge.js";
import { commandOf } from "../../src/api/learn.js";
import { gearsPicture } from "../../src/api/picture/index.js";
import { range } from "../controls/buttons.js";
import { turnIcon } from "../controls/icons.js";
import { commandFace } from "../gears/commands.js";
import { inlinePicture } from "../pictures/inline.js";
import { posedChallenge } from "./challenge.js";
import { answerRow, box, chunks, heightOf, PAGE_WIDTH, TALLEST_ROWS } from "./figure.js";

/** @import { View } from "../../src/api/link.js" */
/** @import { Command } from "../../src/api/types.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Words } from "../text/index.js" */
/** @import { Figure, Row, Purpose } from "./figure.js" */

/** @typedef {[label: string, cell: (gear: number, key: boolean) => unknown]} Line Under the gears. */

const LABEL_WIDTH = 4.4;
const WIDEST_GEAR = 10.2;
const GEARS_IN_ROW = 6;
const MOST_GEARS = 36; // more cannot fit, so they are not run
const MOST_WORDED_COMMANDS = 10;

/** @type {(teeth: Iterable<unknown>, kind?: string) => unknown} */
const digits = (teeth, kind = "") =>
  html`<p class="sheet-teeth ${kind}">${[...teeth].map((digit) => html`<span>${digit}</span>`)}</p>`;

/** @type {(t: Words, after: string[]) => Line} */
const endLine = (t, after) => [
  t.print.end,
  (gear, key) => digits((key && after[gear]) || " ".repeat(8), "boxed"),
];

/** @type {(t: Words, commands: Command[]) => Row[]} */
function commandRows(t, commands) {
  const worded = commands.length <= MOST_WORDED_COMMANDS;
  /** @param {Command} command */
  const face = (command) =>
    worded
      ? box(9.7, commandFace(t, command), "sheet-command")
      : box(3.2, [command[0], turnIcon(command[1])], "sheet-command");
  return chunks(commands, worded ? 5 : 13).map((row) => ({
    height: worded ? 2.2 : 1.6,
    draw: () => row.map(face),
  }));
}

/**
 * The gears with lines under them: drawn if there is room, and otherwise only numbered.
 * @type {(t: Words, gears: string[], lines: Line[], above: Row[], below: Row[]) => Row[] | undefined}
 */
function gearRows(t, gears, lines, above, below) {
  const perRow = Math.min(gears.length, GEARS_IN_ROW);
  const side = Math.min(WIDEST_GEAR, (PAGE_WIDTH - LABEL_WIDTH) / perRow);
  /** @type {(row: number[], height: number, line: Line) => Row} */
  const rowOf = (row, height, [label, cell]) => ({
    height,
    draw: (key) =>
      html`<div class="gear-line">${box(LABEL_WIDTH, label)}${row.map((gear) => box(side, cell(gear, key)))}</div>`,
  });
  /** @param {number} gear */
  const picture = (gear) =>
    inlinePicture(gearsPicture([gears[gear]], { look: "ink", first: gear + 1 }));
  /** @param {boolean} drawn */
  const rows = (drawn) =>
    chunks([...gears.keys()], perRow).flatMap((row) => [
      rowOf(row, drawn ? side : 1, ["", drawn ? picture : (gear) => html`<b>${gear + 1}</b>`]),
      rowOf(row, 1, [t.gears.start, (gear) => digits(gears[gear])]),
      ...lines.map((line) => rowOf(row, 2, line)),
    ]);
  return [true, false]
    .map((drawn) => [...above, ...rows(drawn), ...below])
    .find((all) => heightOf(all) <= TALLEST_ROWS);
}

/** @type {(scene: Scene, code: string, view: View, commands: Command[]) => Figure | undefined} */
function oneCommand({ t, ask, engine: { core } }, code, view, commands) {
  const number = commandOf(ask, code, view);
  const command = commands[number - 1];
  const [before, after] = [number - 1, number].map((done) => core.call("gearsRun", code, done));
  if (!before || !after) return;
  const { gears, turns } = before;
  const grouped = view.method === "union";
  /** @param {number} gear */
  const root = (gear) =>
    ask("gearsStep", code, number, gears.join(""), false, `${number}turn`, -1).roots[gear];
  /** @type {Line} */
  const groups = [t.print.group, (gear, key) => digits([key ? root(gear) : ""], "boxed")];
  /** @type {Line} */
  const ways = [
    t.print.turn,
    (gear, key) =>
      html`<p class="turns">${[-1, 0, 1].map(
        (turn) =>
          html`<span class=${key && turn === turns[gear] ? "circled" : ""}>${turn ? turnIcon(turn) : t.turning.choice(0)}</span>`,
      )}</p>`,
  ];
  const lines = [...(grouped ? [groups] : []), ways, endLine(t, after.gears)];
  const rows = gearRows(t, gears, lines, [], []);
  const task = t.print.command(...command) + (grouped ? ` ${t.print.groups}` : "");
  return rows && { id: `${gears} ${command} ${grouped}`, task, rows };
}

/** @type {(scene: Scene, code: string, view: View, purpose: Purpose) => Figure} */
function findCommands(scene, code, view, purpose) {
  const { t } = scene;
  const { core } = scene.engine;
  const { goal, limit } = view;
  const { id, aim, shortest, unsolved, unsettled } = posedChallenge(scene, code, view, purpose);
  const solution = writeMoves(shortest);
  const solved = core.call("challengePlay", code, goal, limit, solution).code;
  const { gears, commands, counted } = core.call("gearsDescribe", solved);
  const boxes = chunks(range(0, limit - 1), 5).map((row) => ({
    height: 2.2,
    /** @param {boolean} key */
    draw: (key) =>
      row.map((i) =>
        box(
          9.7,
          key && commands[i]
            ? commandFace(t, commands[i])
            : html`<small>${t.print.commandBox(i + 1)}</small>`,
          "sheet-command",
        ),
      ),
  }));
  /** @type {Line[]} */
  const lines = range(1, limit).map((done) => {
    const after = commands[done - 1] && core.call("gearsRun", solved, done)?.gears;
    return [t.print.afterCommand(done), endLine(t, after || [])[1]];
  });
  const brief = purpose.layout === "brief";
  const start = { height: 1.4, draw: () => html`<p>${t.gears.start}: ${gears.join(" ")}</p>` };
  const rows = brief
    ? [start, ...boxes]
    : gears.length <= MOST_GEARS && gearRows(t, gears, lines, [], boxes);
  const asked = aim(counted ? "counted" : "gears");
  return {
    id,
    task: brief
      ? asked
      : `${asked}. ${counted ? "" : `${t.print.points}. `}${t.challenge.onPaper.gears}`,
    remark: solution ? t.print.oneList : unsolved,
    unsettled,
    ...(rows ? { rows } : { rows: boxes, tooLarge: t.print.gearsSize(gears.length, limit) }),
  };
}

/** @type {(scene: Scene, code: string, stops: View[], purpose: Purpose) => Figure} */
export function gearsFigure(scene, code, stops, purpose) {
  if (isChallenge(stops[0])) return findCommands(scene, code, stops[0], purpose);
  const { t, engine, ask, compute } = scene;
  const { gears, commands, counted } = engine.core.call("gearsDescribe", code);
  const title = counted ? t.gears.countTitle : t.gears.scoreTitle;
  const hint = gears.length > GEARS_IN_ROW ? ` ${t.print.rows}` : "";
  if (gears.length <= MOST_GEARS) {
    // A slide whose stops go on through several commands is about them all.
    const single =
      stops[0].mode === "learn" &&
      commands.length > 0 &&
      new Set(stops.map((stop) => commandOf(ask, code, stop))).size === 1;
    const learnt = single && oneCommand(scene, code, stops[0], commands);
    if (learnt) return { ...learnt, task: learnt.task + hint };
    const end = /** @type {import("../../src/api/types.js").GearRun} */ (
      engine.core.call("gearsRun", code, commands.length)
    );
    const answer = counted
      ? answerRow(title, end.answer)
      : answerRow(`${title}: ${t.print.points}`, end.answer, end.points);
    const rows = gearRows(t, gears, [endLine(t, end.gears)], commandRows(t, commands), [answer]);
    if (rows) return { id: code, task: t.print.run + hint, rows };
  }
  const job = purpose.keyed ? compute("gearsRun", code, commands.length) : null;
  return {
    id: code,
    task: t.print.findAnswer,
    tooLarge: t.print.gearsSize(gears.length, commands.length),
    rows: [answerRow(title, job?.value?.answer ?? "?")],
    unsettled: job?.value ? null : job,
  };
}
