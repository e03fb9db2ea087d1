// The row of gears in Learn, with all that is known at this step under each gear.
import { html, nothing } from "lit-html";
import { badge, gearView, POLES } from "../gear.js";
import { gearRow } from "../row.js";

/** @import { GearStep } from "../../../src/api/learn.js" */
/** @import { Scene } from "../../state/scene.js" */

const TOP = 0;

/**
 * @param {Scene} scene
 * @param {GearStep} step
 * @param {number} index
 */
function digits({ t, limits }, { gears, phase, at }, index) {
  const number = index + 1;
  const { rightTooth, leftTooth } = limits;
  const touching = [number < gears.length && rightTooth, index > 0 && leftTooth];
  const marked = phase === "score" ? [TOP] : touching;
  const compared =
    phase !== "compare" ? -1 : number === at ? rightTooth : number === at + 1 ? leftTooth : -1;
  return html`<div class="digits">${[...gears[index]].map((digit, tooth) =>
    marked.includes(tooth)
      ? html`<b class="pole-${POLES[+digit]} ${tooth === compared ? "compared" : ""}">${digit}<small>[${tooth}]<span> ${t.turning.sides[tooth]}</span></small></b>`
      : html`<span>${digit}</span>`,
  )}</div>`;
}

/**
 * @param {GearStep} step
 * @param {number} index
 */
function parentCell({ parents, phase, at }, index) {
  const number = index + 1;
  const reach = number - parents[index];
  const current = phase === "group" ? number === at + 1 : phase === "decide" && number === at;
  return html`<div class="parent ${current ? "current" : ""}"><code>parent[${number}]</code>
    <b>${parents[index]}</b>${
      reach > 0 ? html`<i class=${reach > 1 ? "far" : ""} style="--reach:${reach}"></i>` : nothing
    }</div>`;
}

/**
 * @param {Scene} scene
 * @param {object} picture
 * @param {GearStep} picture.step
 * @param {number} picture.commanded
 * @param {boolean} picture.grouping Whether union-find is the method.
 * @param {((index: number) => unknown) | null} picture.ask A question in place of each gear's working.
 */
export function gearPicture(scene, { step, commanded, grouping, ask }) {
  const { state, t } = scene;
  const { gears, contacts, turns, roots, phase, at, points } = step;
  const scoring = phase === "score";
  const grouped = grouping && !scoring && phase !== "read" && phase !== "compare";
  const spinning = phase === "turn" && state.ui.motion === "forward";

  /** @param {number} index */
  function slot(index) {
    const number = index + 1;
    const turn = turns[index];
    const first = grouped ? roots[index] !== roots[index - 1] : index === 0;
    const last = grouped ? roots[index] !== roots[index + 1] : number === gears.length;
    const active = grouped && roots[index] === roots[commanded - 1];
    const contact = scoring || phase === "turn" ? null : contacts[index];
    const focus = (phase === "compare" || phase === "group") && at === number;
    const deciding = at === number && !focus;

    const label =
      grouped && first ? t.turning.group(number, roots.lastIndexOf(roots[index]) + 1) : "";
    const verdict = scoring
      ? t.turning.points(points[index])
      : turn === null
        ? ""
        : t.turning.verdict(turn);
    const working = html`${
      scoring
        ? nothing
        : grouping
          ? parentCell(step, index)
          : html`<div class="parent ${deciding ? "current" : ""}"><code>turn[${number}]</code><b>${turn ?? 0}</b></div>`
    }<p class="verdict ${(scoring ? points[index] : turn) ? "yes" : ""} ${deciding ? "current" : ""}">${verdict}</p>`;
    return html`<div class="group-ground ${first ? "first" : ""} ${last ? "last" : ""} ${active ? "active" : ""}"></div>
      <p class="group-name ${active ? "active" : ""}">${label}</p>
      <div class="gear-and-badge ${focus ? "focus" : ""}">${gearView(t, gears[index], number, {
        turn: scoring ? 0 : (turn ?? 0),
        commanded: number === commanded && !scoring,
        spin: spinning ? { step: step.index, turn: turn ?? 0 } : null,
      })}${contact ? badge(t, contact) : nothing}</div>
      ${digits(scene, step, index)}${ask ? ask(index) : working}`;
  }
  return gearRow(scene, {
    kind: "worked",
    testid: "puzzle-picture",
    label: t.gears.name,
    count: gears.length,
    slot,
  });
}
