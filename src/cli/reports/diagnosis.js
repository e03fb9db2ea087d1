// What explains a wrong answer.

import { describeMistake } from "../../api/words/mistakes.js";
import { language, words } from "../words/index.js";
import { linesOf } from "./layout.js";
import { fittedOf } from "./report.js";

/** @import { Report } from "./report.js" */

/** @param {Report} report */
export function diagnosisAsObject(report) {
  const fitted = fittedOf(report);
  return { mistakes: fitted?.mistakes ?? [], diagnosed: fitted !== undefined };
}

/** @type {(report: Report) => { cause?: string, mistake?: string, note?: string }} */
export const diagnosisInBrief = (report) => ({
  cause: fittedOf(report)?.mistakes.map((id) => describeMistake(id, language).name)[0],
});

/** @param {Report} report */
export function diagnosisAsParts({ finding }) {
  const { check } = words;
  const diagnosis = finding?.diagnosis;
  if (!diagnosis) return [];
  if (diagnosis.kind === "too-deep") return [[check.tooDeep(diagnosis.mostMoves)]];
  if (diagnosis.kind === "unanswered") return [[check.unanswered, ...linesOf(diagnosis.input)]];
  if (diagnosis.mistakes.length === 0) return [[check.nothingFits]];
  const mistakes = diagnosis.mistakes.flatMap((id) => {
    const { name, rule, fix } = describeMistake(id, language);
    return [`  ${name} (${id})`, `    ${rule}`, `    ${check.fix(fix)}`];
  });
  return [[check.consistentWith, ...mistakes]];
}
