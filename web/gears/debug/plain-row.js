// A row of gears to look at, each with its teeth as digits.
import { html, nothing } from "lit-html";
import { badge, gearView } from "../gear.js";
import { gearRow } from "../row.js";

/** @import { Scene } from "../../state/scene.js" */

/**
 * @param {Scene} scene
 * @param {string} label
 * @param {string[]} gears
 * @param {(index: number) => import("../gear.js").GearLook} [lookOf]
 * @param {string[]} [others] Gears that differ from these are marked.
 * @param {import("../../../src/api/types.js").Contact[]} [contacts]
 */
export function plainRow(scene, label, gears, lookOf, others = gears, contacts = []) {
  const { t } = scene;
  return gearRow(scene, {
    kind: "plain-row",
    label,
    count: gears.length,
    slot: (i) =>
      html`${gearView(t, gears[i], i + 1, lookOf?.(i))}${contacts[i] ? badge(t, contacts[i]) : nothing}<code class=${gears[i] === others[i] ? "" : "differs"}>${gears[i]}</code>`,
  });
}
