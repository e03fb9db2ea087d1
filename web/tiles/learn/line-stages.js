// The lifted line of One move, drawn once for each stage.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { heading, range } from "../../controls/buttons.js";
import { revealedIf } from "../../controls/chips.js";
import { icon } from "../../controls/icons.js";
import { tile } from "../board.js";

/** @import { LineTile, MoveStep } from "../../../src/api/learn.js" */
/** @import { Scene } from "../../state/scene.js" */

export const PHASES = /** @type {const} */ (["lift", "gather", "merge", "write"]);

/** @param {LineTile[]} line */
export const valuesOf = (line) => line.map(({ value }) => value);
/** @param {MoveStep} step */
export const writtenLine = ({ read, merged }) => read.map((_, i) => merged[i]?.value ?? 0);
/** @param {MoveStep} step The tile that this merge step makes. */
export const madeTile = (step) => step.merged[step.mergedSoFar - 1];

/**
 * One stage of the line, as a strip that starts at the wall.
 * @param {Scene} scene
 * @param {MoveStep} step
 * @param {typeof PHASES[number]} phase
 */
export function strip({ state, t }, step, phase) {
  const { read, gathered, merged, mergedSoFar, at } = step;
  const current = phase === step.phase;
  const reached = PHASES.indexOf(phase) <= PHASES.indexOf(step.phase);
  const lines = {
    lift: read,
    gather: gathered,
    merge: merged.slice(0, mergedSoFar),
    write: merged,
  };
  const above = { lift: read, gather: read, merge: gathered, write: merged }[phase];
  const looked = step.phase === "merge" ? range(at, at + Number(madeTile(step).merged)) : [];

  /** @param {number} i */
  const slot = (i) => {
    const here = reached ? lines[phase][i] : undefined;
    const fresh = current && (phase !== "merge" || i === mergedSoFar - 1);
    const moving = here && fresh && phase !== "lift" && state.ui.motion === "forward";
    const from = above.findIndex(({ cell }) => cell === here?.cell);
    const ringed = phase === "gather" ? looked.includes(i) : phase === "merge" && fresh;
    return html`<div class="cell ${ringed ? "ringed" : ""}" ${revealedIf(ringed)}
      data-order=${phase === "lift" ? i + 1 : nothing}>${
        here?.value
          ? keyed(
              moving && step.position,
              tile(here.value, moving ? "sliding" : "", `--dx:${from - i};--dy:-1.2`),
            )
          : nothing
      }${phase === "write" && reached && !here ? html`<span class="zero">0</span>` : nothing}${
        here?.merged && phase === "merge"
          ? html`<span class="lock" role="img" aria-label=${t.move.locked}>${icon("lock")}</span>`
          : nothing
      }</div>`;
  };
  const [title, remark] = t.move.stages[phase];
  return html`<div class="line-stage ${current ? "current" : ""}" data-testid="stage-${phase}">
    ${heading(title, remark)}
    <div class="board strip ${phase === "lift" ? "numbered" : ""}" style="--size:${read.length}"><div class="tray">
      <div class="cells"><div>${range(0, read.length - 1).map(slot)}</div></div>
    </div></div>
  </div>`;
}
