// The saved boards from left to right, each above its four directions, with the path joined.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { heading, range } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { thumbnail } from "../../pictures/thumbnail.js";
import { presenting } from "../../state/state.js";
import { DIRECTIONS, directionsOf } from "../moves.js";

/** @import { Scene } from "../../state/scene.js" */

/**
 * @param {Scene} scene
 * @param {import("../../../src/api/learn.js").SearchStep} step
 * @param {number} limit
 */
export function savedBoards({ state, sheet, t }, { stack, path }, limit) {
  /** @param {number} depth The middle of the path's row in that column. */
  const rowOf = (depth) => DIRECTIONS.indexOf(directionsOf(path)[depth]) + 0.5;

  /** @param {number} depth */
  function column(depth) {
    const level = stack[depth];
    const branches = DIRECTIONS.map((direction, i) => {
      const found = level?.branches[i] ?? "untried";
      const look = found === "untried" ? "" : "finished";
      const result = found === "untried" ? "" : found === "skipped" ? t.search.skipped : `${found}`;
      return html`<li class=${look} aria-current=${path[depth] === direction}>${icon(direction)}
        <span class="branch-name"><span>${t.tiles.directions[direction]}</span></span>
        <b style="--digits:${result.length}">${result}</b></li>`;
    });
    const joined = depth + 1 < path.length;
    return html`<li class="level">
      <span class="muted">${t.search.depth(depth)}</span>
      ${level ? guard([level.code], () => thumbnail(level.cells)) : html`<div class="vacant"></div>`}
      <div class="branches">${level ? html`<ol>${branches}</ol>` : nothing}${
        joined
          ? html`<svg viewBox="0 0 2 4" preserveAspectRatio="none" aria-hidden="true"><path
            d="M0 ${rowOf(depth)}C1.4 ${rowOf(depth)} .6 ${rowOf(depth + 1)} 2 ${rowOf(depth + 1)}" /></svg>`
          : nothing
      }</div>
    </li>`;
  }

  return html`<section class="saved panel-work">
    ${heading(t.search.saved, limit < sheet.view.limit ? t.learn.limited(limit) : t.search.savedRemark)}
    <ol class="levels" data-testid="stack" style="--levels:${Math.max(limit, presenting(state) ? 3 : 5)}">${range(0, limit - 1).map(column)}</ol>
    <p class="footnote">${t.search.branchNote}</p>
  </section>`;
}
