// The right and the faulty rule of gears, command by command.
import { html, nothing } from "lit-html";
import { plainRow } from "./plain-row.js";

/** @import { GearComparison } from "../../../src/api/comparison.js" */
/** @import { Sides } from "../../debug/comparison.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

/**
 * @param {Words} t
 * @param {GearComparison} comparison
 * @param {number} step
 * @param {import("../../../src/api/types.js").Command} command
 */
function caption(t, { steps, parting }, step, command) {
  const words = t.comparison.captions;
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
export function sides(scene, code, id, variant, shown) {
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
