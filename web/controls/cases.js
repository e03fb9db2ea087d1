// Several pasted cases as a list, each with its answer.
import { html, nothing } from "lit-html";
import { chooseCase } from "../state/edits.js";
import { chips } from "./chips.js";
import { statedAnswer } from "./stated.js";

/** @import { Scene } from "../state/scene.js" */

/**
 * @param {Scene} scene
 * @param {(code: string) => { answer: number, exact?: boolean } | null} solve Null until known.
 */
export function caseList(scene, solve) {
  const { sheet, t, store } = scene;
  const { reading, caseIndex, view } = sheet;
  if (!reading || reading.cases.length < 2) return nothing;
  /** @param {number} index */
  const face = (index) => {
    const result = view.hidden ? null : solve(reading.cases[index].code);
    const answer = result ? `${result.exact === false ? "≥ " : ""}${result.answer}` : "…";
    return html`<span class="muted">#${index + 1}</span> <b>${view.hidden ? "?" : answer}</b>
      ${statedAnswer(scene, index, result, true)}`;
  };
  const label = t.shell.cases(reading.cases.length);
  return html`<section class="cases" data-testid="cases">
    <h2 class="heading"><b>${label}</b></h2>
    ${chips(t, { label, kind: "case-list", count: reading.cases.length, current: caseIndex, face, choose: (index) => chooseCase(store, index) })}
  </section>`;
}
