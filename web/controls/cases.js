// Several pasted cases as a list, each with its answer.
import { html, nothing } from "lit-html";
import { contradicts } from "../../src/api/stated.js";
import { cancelJobs, resultOf } from "../state/compute.js";
import { makeSlides } from "../state/draft.js";
import { chooseCase } from "../state/edits.js";
import { button } from "./buttons.js";
import { chips } from "./chips.js";
import { statedAnswer } from "./stated.js";

/** @import { Scene } from "../state/scene.js" */

/** @typedef {import("../state/compute.js").Job<{ answer: number, exact?: boolean }>} CaseJob */

/**
 * Counts some of the cases. Each press goes to the next of them, and from the last to the first.
 * @param {Scene} scene
 * @param {number[]} indices
 * @param {(count: number) => string} words
 * @param {string} testid
 */
function caseFinder({ sheet, store }, indices, words, testid) {
  if (indices.length === 0) return nothing;
  const next = indices.find((index) => index > sheet.caseIndex) ?? indices[0];
  return button(words(indices.length), () => chooseCase(store, next), {
    icon: "next",
    kind: "case-finder",
    testid,
  });
}

/**
 * Progress of the cases that are not on show. The one on show has its own, beside its answer.
 * @param {Scene} scene
 * @param {(CaseJob | undefined)[]} jobs
 */
function othersStatus({ sheet, t, store }, jobs) {
  const waiting = jobs.flatMap((job) =>
    job?.status === "running" && job !== jobs[sheet.caseIndex] ? [job] : [],
  );
  if (waiting.length === 0) return nothing;
  return html`<span class="job muted">${t.shell.casesLeft(waiting.length)}
    ${button(t.shell.cancel, () => cancelJobs(store, waiting), { kind: "link", testid: "cancel-cases" })}</span>`;
}

/**
 * @param {Scene} scene
 * @param {(code: string, index: number) => CaseJob} solve
 */
export function caseList(scene, solve) {
  const { sheet, t, store } = scene;
  const { reading, caseIndex, view } = sheet;
  if (!reading || reading.cases.length < 2) return nothing;
  const { cases } = reading;
  const jobs = view.hidden
    ? []
    : cases.map(({ code }, index) => (code ? solve(code, index) : undefined));
  const bad = cases.flatMap(({ error }, index) => (error ? [index] : []));
  const differing = jobs.flatMap((job, index) => {
    const [result, { stated }] = [resultOf(job), cases[index]];
    return result && stated !== undefined && contradicts(result, stated) ? [index] : [];
  });

  /** @param {number} index */
  const face = (index) => {
    if (cases[index].error) {
      return html`<span class="muted">#${index + 1}</span> <b class="danger">${t.shell.badCase}</b>`;
    }
    const result = resultOf(jobs[index]);
    const unknown = jobs[index]?.status === "running" ? "…" : "?";
    const answer = result ? `${result.exact === false ? "≥ " : ""}${result.answer}` : unknown;
    return html`<span class="muted">#${index + 1}</span> <b>${answer}</b>
      ${statedAnswer(scene, index, result, true)}`;
  };
  const label = t.shell.cases(cases.length);
  return html`<section class="cases" data-testid="cases">
    <div class="case-summary"><h2 class="heading"><b>${label}</b></h2>
      ${caseFinder(scene, bad, t.shell.casesBad, "bad-cases")}
      ${caseFinder(scene, differing, t.shell.casesDiffer, "differing-cases")}
      ${othersStatus(scene, jobs)}
      ${button(t.lessons.fromCases, () => makeSlides(store), { kind: "link make-slides", testid: "make-slides" })}</div>
    ${chips(t, { label, kind: "case-list", count: cases.length, current: caseIndex, face, choose: (index) => chooseCase(store, index) })}
  </section>`;
}
