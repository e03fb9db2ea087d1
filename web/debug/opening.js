// What stands in the result's place until something is known about the program.

import { html, nothing } from "lit-html";
import { heading } from "../controls/buttons.js";
import { lead } from "./headlines.js";

/**
 * @param {import("../state/scene.js").Scene} scene
 * @param {import("./index.js").Kit} kit
 * @param {import("./index.js").Way} way
 * @param {string} [test]
 */
export function openingView({ t }, kit, way, test) {
  const steps = t.debug.opening[way === "printed-boards" ? "boards" : "answers"];
  return html`<div class="result">
    ${lead(t.debug.openingTitle, t.debug.openingRemark)}
    <ol class="opening">${steps.map((step) => html`<li>${step}</li>`)}</ol>
    ${
      test && way === "by-hand"
        ? html`<section class="test-picture" data-testid="puzzle-picture">${heading(t.debug.test(1))}${kit.picture(test)}</section>`
        : nothing
    }
  </div>`;
}
