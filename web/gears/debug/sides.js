// The right and the faulty rule of gears, command by command. The engine says what to point at.
import { html, nothing, svg } from "lit-html";
import { badge, gearView } from "../gear.js";
import { following, gearRow } from "../row.js";

/** @import { GearComparison } from "../../../src/api/comparison.js" */
/** @import { Command, Contact } from "../../../src/api/types.js" */
/** @import { Sides } from "../../debug/comparison.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { GearsFacts } from "../../text/en/differences.js" */

/** @typedef {"right" | "faulty"} Side */

/**
 * @typedef {object} Row Its lists are by gear, and may have gaps.
 * @property {string} title
 * @property {string[]} gears
 * @property {number[][]} marks The teeth to ring.
 * @property {number[]} [turns]
 * @property {number} [commanded]
 * @property {Contact[]} [contacts]
 * @property {string[]} [others] Gears that differ from these are marked.
 * @property {number[]} [points]
 * @property {number} [wrongTurn] The gear whose turn is pointed at.
 * @property {boolean} [minor] A phone shows only its digits.
 */

const TOUCHING_TEETH = [2, 6];
const MOST_SUMMED_GEARS = 4;

/** @param {number[]} teeth */
const rings = (teeth) =>
  html`<svg class="tooth-rings" viewBox="-100 -100 200 200" aria-hidden="true">${teeth.map(
    (tooth) => svg`<circle cy="-79" r="27" transform="rotate(${tooth * 45})" />`,
  )}</svg>`;

/** @type {(scene: Scene, row: Row) => unknown} */
function rowView(scene, row) {
  const { t } = scene;
  const { title, gears, marks, turns, commanded, contacts, others = gears, points } = row;
  /** @param {number} i */
  function slot(i) {
    const marked = marks[i] ?? [];
    const differs = marked.length === 0 && gears[i] !== others[i];
    const digits = [...gears[i]].map((digit, tooth) =>
      marked.includes(tooth) ? html`<mark>${digit}</mark>` : digit,
    );
    return html`<div class="marked-gear ${i === row.wrongTurn ? "pointed" : ""}">
        ${gearView(t, gears[i], i + 1, { turn: turns?.[i], commanded: i === commanded })}${rings(marked)}
      </div>
      ${contacts?.[i] ? badge(t, contacts[i]) : nothing}
      <code class=${differs ? "differs" : ""}>${digits}</code>
      ${points ? html`<b class="given">+${points[i]}</b>` : nothing}`;
  }
  const kind = `plain-row ${row.minor ? "minor" : ""}`;
  return html`<div><p class="muted">${title}</p>
    ${gearRow(scene, { kind, label: title, count: gears.length, slot })}</div>`;
}

/**
 * Marks the contact that is misjudged or passed, and leaves out those off the way to it.
 * @type {(row: Row, comparison: GearComparison, side: Side, commanded: number) => Row}
 */
function atContact(row, { steps, difference }, side, commanded) {
  const { kind, step, gear, contact, compared } = difference;
  const [first, last] = [Math.min(commanded, gear), Math.max(commanded, gear)];
  const contacts = [...Array(first), ...(row.contacts ?? []).slice(first, last)];
  const gears = [...row.gears];
  let teeth = TOUCHING_TEETH;
  if (side === "faulty") {
    if (kind === "teeth") teeth = compared;
    if (kind === "ignored") [teeth, contacts[contact]] = [[], "unreached"];
    if (kind === "passed") contacts[gear < commanded ? gear : gear - 1] = "passes";
    if (kind === "teeth" || kind === "turned") {
      contacts[contact] = contacts[contact] === "stops" ? "passes" : "stops";
    }
    const driver = gear < commanded ? contact + 1 : contact;
    if (kind === "turned") gears[driver] = steps[step].faulty.gears[driver];
  }
  const marks = [...Array(contact), teeth.slice(0, 1), teeth.slice(1)];
  return { ...row, gears, contacts, marks };
}

/**
 * The rows before and after the command at which the difference shows.
 * @type {(rows: Row[], comparison: GearComparison, side: Side, commanded: number) => Row[]}
 */
function tellingRows(rows, comparison, side, commanded) {
  const { kind, step, gear, contact, copied, copies } = comparison.difference;
  const [before, after] = [rows[0], rows[rows.length - 1]];
  if (kind === "points") {
    const { points } = comparison.steps[step][side];
    return [{ ...after, points, marks: after.gears.map(() => [0]) }];
  }
  if (contact >= 0) {
    return [atContact(before, comparison, side, commanded), { ...after, minor: true }];
  }
  if (kind === "copied") {
    const places = side === "faulty" ? copies : [(copied + (before.turns?.[gear] ?? 0) + 8) % 8];
    return [
      { ...before, marks: [...Array(gear), [copied]], minor: true },
      { ...after, marks: [...Array(gear), places] },
    ];
  }
  const idle = kind === "unturned" && side === "faulty";
  const turns = before.turns?.map((turn) => (idle && turn === before.turns?.[gear] ? 0 : turn));
  return [
    { ...before, turns, wrongTurn: gear },
    { ...after, minor: true },
  ];
}

/** @type {(comparison: GearComparison, command: Command) => GearsFacts} */
function factsOf({ steps, difference }, command) {
  const { step, gear, contact, compared, copied, copies } = difference;
  /** @param {Side} side */
  const outcome = (side) => {
    const { turns, gears, points, answer } = steps[step][side];
    const sum = gears.length > MOST_SUMMED_GEARS ? "" : `${points.join(" + ")} = ${answer}`;
    return { turn: turns[gear], teeth: gears[gear], points: points[gear], sum };
  };
  return {
    command,
    gear: gear + 1,
    pair: [contact + 1, contact + 2],
    driver: gear + 1 < command?.[0] ? contact + 2 : contact + 1,
    compared,
    copied,
    copies: copies.length,
    right: outcome("right"),
    faulty: outcome("faulty"),
  };
}

/** @type {(scene: Scene, code: string, id: string, variant: number, shown: number) => Sides} */
export function sides(scene, code, id, variant, shown) {
  const { t, ask } = scene;
  const comparison = ask("gearsCompare", code, id, variant);
  const { steps, parting, difference } = comparison;
  const step = shown < 0 ? difference.step : shown;
  const last = steps.length - 1;
  const command = ask("gearsDescribe", code).commands[step - 1];
  const commanded = command ? command[0] - 1 : 0;
  const parted = parting > 0 && step > parting;
  // Until they part, both sides have the same teeth, so the true contacts hold for both.
  const contacts = command && !parted ? ask("gearsRun", code, step - 1)?.contacts : [];
  const telling = step === difference.step && difference.kind !== "none";
  const told = telling ? t.differences.gears[difference.kind](factsOf(comparison, command)) : null;
  const followed = told ? difference.gear : commanded;
  const companions =
    told && difference.contact >= 0 ? [difference.contact, difference.contact + 1] : [];
  const reason = `${code.slice(-7)} ${id} ${variant} ${step}`;
  const count = steps[0].right.gears.length;
  const [drawn, follow] = following(scene, count, followed, reason, [...companions, commanded]);

  /** @type {(side: Side, other: Side) => Sides["right"]} */
  function sideOf(side, other) {
    const { gears, turns } = steps[step][side];
    const title = command ? t.gears.after(step) : t.gears.start;
    /** @type {Row[]} */
    let rows = [{ title, gears, marks: [], others: steps[step][other].gears }];
    if (command) {
      const before = steps[step - 1][side].gears;
      const turning = { turns, commanded, contacts, minor: !told };
      rows.unshift({ title: t.turning.title(...command), gears: before, marks: [], ...turning });
    }
    if (told) rows = tellingRows(rows, comparison, side, commanded);
    return {
      answer: steps[last][side].answer,
      note: told?.[side],
      picture: html`<div class="gear-pair">${rows.map((row) => rowView(drawn, row))}</div>`,
    };
  }

  const words = t.comparison.captions;
  const plainCaption = parted
    ? words.apart(steps[last].right.answer, steps[last].faulty.answer)
    : words.agreeOnCommand(step);
  return {
    step,
    last,
    caption: told?.caption ?? (step === 0 ? words.sameStart : plainCaption),
    counter: t.gears.counter(step, last),
    right: sideOf("right", "faulty"),
    faulty: sideOf("faulty", "right"),
    afterDraw: [follow],
  };
}
