// The way to a step of the search. The boards are searched once, in the worker if that takes long,
// and every step is read off the outline that this leaves.
import { lessonLimit, searchStepIfAny } from "../../../src/api/learn.js";
import { resultOf } from "../../state/compute.js";

/**
 * There is no step until the job is done, nor if a link names one that the search never takes.
 * @param {import("../../state/scene.js").Scene} scene
 * @param {string} position
 */
export function searchStepAt({ sheet: { code, view }, ask, compute }, position) {
  const job = compute("searchOutline", code, lessonLimit(ask, view));
  const outlined = resultOf(job)?.code ?? "";
  return { job, outlined, step: outlined && searchStepIfAny(ask, outlined, { ...view, position }) };
}
