// What explains a failure: the confirmed cause, the clues, and the mistakes that are only possible.
import { html, nothing } from "lit-html";
import { describeClue } from "../../src/api/words/clues.js";
import { describeCause, describeMistake } from "../../src/api/words/mistakes.js";
import { button, heading } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { openOnFailure, runOf } from "./evidence.js";
import { runCards } from "./runs.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Evidence } from "./evidence.js" */
/** @import { Kit } from "./index.js" */

/** @type {(summary: unknown, body: unknown, testid?: string) => unknown} */
export const folded = (summary, body, testid) =>
  html`<details data-testid=${testid ?? nothing}><summary>${icon("next")}<span>${summary}</span></summary>${body}</details>`;

/** @type {(scene: Scene, evidence: Evidence) => unknown} */
export function causeView({ t, language, store }, evidence) {
  const { cause } = evidence.inquiry;
  if (!cause) return nothing;
  const { title, fix } = describeCause(cause, language);
  return html`<button class="cause" data-testid="mistake-${cause.id}" @click=${() => openOnFailure(store, evidence, cause)}>
    <span class="cause-title"><b>${title}</b><span>${t.debug.compare}${icon("next")}</span></span>
    <span><em>${t.debug.fix}</em> ${fix}</span>
  </button>`;
}

/** @type {(scene: Scene, kit: Kit, evidence: Evidence) => unknown} Each opens to its runs. */
export function cluesView(scene, kit, evidence) {
  const { t, language } = scene;
  const { clues, cause } = evidence.inquiry;
  if (clues.length === 0 && !cause?.predicted.length) return nothing;
  /** @type {(id: string, indices: number[]) => unknown} */
  const runs = (id, indices) =>
    runCards(
      scene,
      kit,
      id,
      indices.map((index) => runOf(evidence, index)),
    );
  /** @param {import("../../src/api/clues.js").Clue} clue */
  function clueView(clue) {
    const { seen, look } = describeClue(clue, language);
    // Once the cause is known, it says where to look.
    const summary = html`${seen} <span class="muted">${cause ? nothing : look}</span>`;
    return folded(summary, runs(`witness-${clue.id}`, clue.witnesses), `clue-${clue.id}`);
  }
  const foretold =
    cause &&
    html`${t.debug.foretold(cause.predicted.length)} ${cause.exceptSingleCell ? t.debug.exceptSingleCell : nothing}`;
  return html`<section class="clues">${heading(t.debug.cluesTitle, t.debug.cluesRemark)}
    ${cause?.predicted.length ? folded(foretold, runs("foretold", cause.predicted), "foretold") : nothing}
    ${clues.map(clueView)}
  </section>`;
}

/** @type {(scene: Scene, evidence: Evidence) => unknown} */
export function possibleView({ t, language, store }, evidence) {
  const { possible, cause } = evidence.inquiry;
  if (cause) return nothing;
  if (possible.length === 0) return html`<p class="muted">${t.debug.noneFits}</p>`;
  const names = possible.map((suspect) =>
    button(
      describeMistake(suspect.id, language).name,
      () => openOnFailure(store, evidence, suspect),
      {
        kind: "quiet-link",
        testid: `possible-${suspect.id}`,
      },
    ),
  );
  return html`<div class="possible muted">${folded(
    t.debug.stillPossible(possible.length),
    html`<p>${t.debug.possibleRemark}</p><div>${names}</div>`,
    "still-possible",
  )}</div>`;
}
