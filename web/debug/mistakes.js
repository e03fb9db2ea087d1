// The list of all known mistakes. Only a confirmed cause is marked in it.
import { html, nothing } from "lit-html";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { heading } from "../controls/buttons.js";
import { revealedIf } from "../controls/chips.js";
import { icon } from "../controls/icons.js";
import { updateUi } from "../state/store.js";
import { openMistake } from "./comparison.js";
import { openOnFailure } from "./evidence.js";

/**
 * @param {import("../state/scene.js").Scene} scene
 * @param {import("./evidence.js").Evidence | null} evidence
 * @param {boolean} comparing Whether it stands beside a comparison, and not beside the result.
 */
export function mistakeList({ sheet, t, language, ask, store }, evidence, comparing) {
  const cause = evidence?.inquiry.cause;
  /** @param {{ id: string }} mistake */
  function entry({ id }) {
    const { name, rule } = describeMistake(id, language);
    const current = id === sheet.view.mistake;
    const found = evidence && cause?.id === id;
    function open() {
      // The comparison has this list beside it, and leads back to the tests.
      updateUi(store, { way: "by-hand" });
      if (found) openOnFailure(store, evidence, cause);
      else openMistake(store, { id, variant: 0 });
    }
    return html`<li><button class="mistake" aria-current=${current} ${revealedIf(current)} @click=${open}
      data-testid="${found && comparing ? "mistake" : "browse"}-${id}"><span><span>${name}</span>
      ${found ? html`<em>${t.debug.yourCause}</em>` : nothing}
      ${comparing ? nothing : html`<small>${rule}</small>`}</span>${icon("next")}</button></li>`;
  }
  return html`<section class="mistakes ${comparing ? "" : "debug-card"}">
    ${heading(t.debug.ways.mistakes, t.debug.browseRemark)}
    <ol class="follows">${ask("debugMistakes", sheet.code).mistakes.map(entry)}</ol>
  </section>`;
}
