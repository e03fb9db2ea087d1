// Several pasted cases as a list, each with its answer.
import { html, nothing } from "lit-html";
import { chooseCase } from "../state/edits.js";
import { currentSheet } from "../state/store.js";
import { t } from "../text/index.js";
import { chips } from "./chips.js";
import { statedAnswer } from "./stated.js";

/** @param {(code: string) => { answer: number, exact?: boolean } | null} solve Null until known. */
export function caseList(solve) {
  const { reading, caseIndex, view } = currentSheet();
  if (!reading || reading.cases.length < 2) return nothing;
  /** @param {number} index */
  const face = (index) => {
    const result = view.hidden ? null : solve(reading.cases[index].code);
    const answer = result ? `${result.exact === false ? "≥ " : ""}${result.answer}` : "…";
    return html`<span class="muted">#${index + 1}</span> <b>${view.hidden ? "?" : answer}</b>
      ${statedAnswer(index, result, true)}`;
  };
  const label = t.shell.cases(reading.cases.length);
  return html`<section class="cases" data-testid="cases">
    <h2 class="heading"><b>${label}</b></h2>
    ${chips({ label, kind: "case-list", count: reading.cases.length, current: caseIndex, face, choose: chooseCase })}
  </section>`;
}
