// The mistakes that fit the answers so far, and the others to browse.
import { html, nothing } from "lit-html";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { heading } from "../controls/buttons.js";
import { revealedIf } from "../controls/chips.js";
import { icon } from "../controls/icons.js";
import { openMistake } from "./comparison.js";

/** @import { Scene } from "../state/scene.js" */

const MOST_WITH_RULES = 4;

/**
 * @param {Scene} scene
 * @param {import("./index.js").Dialogue} dialogue
 */
export function mistakeLists({ sheet, t, language, ask, store }, { fit }) {
  const { code, view } = sheet;
  const wrong = fit && !fit.allRight;
  const suspects = wrong ? fit.mistakes : [];
  const others = ask("debugMistakes", code).mistakes.filter(
    ({ id }) => !suspects.some((suspect) => suspect.id === id),
  );

  /** @type {(suspect: import("../../src/api/debug.js").Suspect, fits: boolean) => unknown} */
  function entry(suspect, fits) {
    const { name, rule } = describeMistake(suspect.id, language);
    const current = suspect.id === view.mistake;
    return html`<li><button class="mistake ${fits ? "fits" : ""}" aria-current=${current}
      data-testid="${fits ? "mistake" : "browse"}-${suspect.id}" ${revealedIf(current)}
      @click=${() => openMistake(store, suspect)}><span>${fits ? html`<b>${name}</b>` : name}
      ${fits && suspects.length <= MOST_WITH_RULES ? html`<small>${rule}</small>` : nothing}</span>${icon("next")}</button></li>`;
  }

  const fitting = html`${heading(t.debug.consistentWith)}${
    suspects.length > 0
      ? html`<ol>${suspects.map((suspect) => entry(suspect, true))}</ol>`
      : html`<p class="placeholder" data-testid="none-fits">${t.debug.noneFitsTitle}</p>`
  }`;
  const rest = html`${heading(wrong ? t.debug.ruledOut : t.debug.known, t.debug.browseRemark)}
    <ol>${others.map(({ id }) => entry({ id, variant: 0 }, false))}</ol>`;
  return { fitting: wrong ? fitting : nothing, rest };
}

/** @param {unknown[]} parts */
export const mistakeColumn = (...parts) =>
  html`<section class="mistakes follows tools">${parts}</section>`;
