// Debug for gears: rows as tests, and the right and the faulty rule command by command.
import { html, nothing } from "lit-html";
import { range } from "../../controls/buttons.js";
import { debugScreen } from "../../debug/index.js";
import { resultOf } from "../../state/compute.js";
import { commandFace, runToEnd } from "../commands.js";
import { gearsInput } from "../editor.js";
import { badge, gearView } from "../gear.js";
import { gearRow } from "../row.js";

/** @import { GearComparison } from "../../../src/api/debug.js" */
/** @import { Sides } from "../../debug/comparison.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

const MOST_LISTED_COMMANDS = 100;
const MOST_LISTED_GEARS = 12;

/**
 * @param {Scene} scene
 * @param {string} label
 * @param {string[]} gears
 * @param {(index: number) => import("../gear.js").GearLook} [lookOf]
 * @param {string[]} [others] Gears that differ from these are marked.
 * @param {import("../../../src/api/types.js").Contact[]} [contacts]
 */
function plainRow(scene, label, gears, lookOf, others = gears, contacts = []) {
  const { t } = scene;
  return gearRow(scene, {
    kind: "plain-row",
    label,
    count: gears.length,
    slot: (i) =>
      html`${gearView(t, gears[i], i + 1, lookOf?.(i))}${contacts[i] ? badge(t, contacts[i]) : nothing}<code class=${gears[i] === others[i] ? "" : "differs"}>${gears[i]}</code>`,
  });
}

/**
 * @param {Scene} scene
 * @param {string} code The teeth after each command, to compare with a program's own.
 */
function rightWay({ t, ask, compute }, code) {
  const { commands } = ask("gearsDescribe", code);
  const rows = range(0, Math.min(commands.length, MOST_LISTED_COMMANDS)).map((done) => {
    const gears = resultOf(compute("gearsRun", code, done))?.gears ?? ["…"];
    const more = gears.length > MOST_LISTED_GEARS ? " …" : "";
    return html`<li><span>${done > 0 ? commandFace(t, commands[done - 1]) : t.gears.start}</span>
      <code>${gears.slice(0, MOST_LISTED_GEARS).join(" ")}${more}</code></li>`;
  });
  return html`<ol class="teeth-log" data-testid="right-way">${rows}</ol>`;
}

/**
 * @param {Words} t
 * @param {GearComparison} comparison
 * @param {number} step
 * @param {import("../../../src/api/types.js").Command} command
 */
function caption(t, { steps, parting }, step, command) {
  const words = t.debug.captions;
  const { right, faulty } = steps[step];
  if (step === 0) return words.sameStart;
  if (step < parting) return words.agreeOnCommand(step);
  if (step > parting) return words.apart(right.answer, faulty.answer);
  const gear = right.gears.findIndex((teeth, i) => teeth !== faulty.gears[i]);
  return right.turns[gear] === faulty.turns[gear]
    ? words.teethPart(gear + 1, right.gears[gear], faulty.gears[gear])
    : words.turnsPart(command, gear + 1, right.turns[gear], faulty.turns[gear]);
}

/** @type {(scene: Scene, code: string, id: string, variant: number, shown: number) => Sides} */
function sides(scene, code, id, variant, shown) {
  const { t, ask } = scene;
  const comparison = ask("gearsCompare", code, id, variant);
  const { steps, parting } = comparison;
  const step = shown < 0 ? parting : shown;
  const last = steps.length - 1;
  const command = ask("gearsDescribe", code).commands[step - 1];
  // Until they part, both sides have the same teeth, so the true contacts hold for both.
  const contacts = step > 0 && step <= parting ? ask("gearsRun", code, step - 1)?.contacts : [];
  /** @type {(side: "right" | "faulty", other: "right" | "faulty") => { answer: number, picture: unknown }} */
  const sideOf = (side, other) => {
    const { gears, turns } = steps[step][side];
    /** @param {number} i */
    const lookOf = (i) => ({ turn: turns[i], commanded: i + 1 === command[0] });
    const before =
      step > 0 &&
      html`<p class="muted">${t.turning.title(...command)}</p>
      ${plainRow(scene, t.turning.title(...command), steps[step - 1][side].gears, lookOf, undefined, contacts)}`;
    const title = step > 0 ? t.gears.after(step) : t.gears.start;
    return {
      answer: steps[last][side].answer,
      picture: html`${before || nothing}<p class="muted">${title}</p>
        ${plainRow(scene, title, gears, undefined, steps[step][other].gears)}`,
    };
  };
  return {
    step,
    last,
    caption: caption(t, comparison, step, command),
    counter: t.gears.counter(step, last),
    right: sideOf("right", "faulty"),
    faulty: sideOf("faulty", "right"),
  };
}

/** @param {Scene} scene */
export function gearsDebug(scene) {
  const { sheet, t, ask } = scene;
  return debugScreen(scene, {
    input: () => gearsInput(scene, ask("gearsDescribe", sheet.code)),
    setup: () => (ask("gearsDescribe", sheet.code).counted ? t.debug.counted : t.debug.scored),
    solve: (code) => resultOf(runToEnd(scene, code)),
    picture: (code) => plainRow(scene, t.gears.start, ask("gearsDescribe", code).gears),
    closerLook: (digits) => html`<pre>${digits.match(/.{8}/g)?.join("\n")}</pre>`,
    rightWay: (code) => rightWay(scene, code),
    sides: (code, id, variant, shown) => sides(scene, code, id, variant, shown),
  });
}
