// A row of gears to look at, each with its teeth as digits.
import { html } from "lit-html";
import { gearView } from "../gear.js";
import { gearRow } from "../row.js";

/**
 * @param {import("../../state/scene.js").Scene} scene
 * @param {string} label
 * @param {string[]} gears
 */
export const plainRow = (scene, label, gears) =>
  gearRow(scene, {
    kind: "plain-row",
    label,
    count: gears.length,
    slot: (i) => html`${gearView(scene.t, gears[i], i + 1)}<code>${gears[i]}</code>`,
  });
