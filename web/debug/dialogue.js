// The by-hand dialogue: the answers given so far, what they show, and the test to ask next.
import { inquire } from "../../src/check/inquiry.js";
import { resultOf } from "../state/compute.js";
import { updateUi, updateView } from "../state/store.js";
import { outcomeOfTyped } from "./answer-field.js";

/** @import { Observation } from "../../src/api/debug.js" */
/** @import { Job } from "../state/compute.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Evidence } from "./evidence.js" */
/** @import { Kit } from "./index.js" */

/**
 * @typedef {object} Dialogue
 * @property {Observation[]} own The answer to the student's own input, if there is one.
 * @property {Job<unknown> | null} pending The call that has yet to judge the last answer.
 * @property {Evidence | null} evidence While that is pending, the evidence before that answer.
 * @property {string} [test] The code of the test to ask.
 * @property {Evidence["inquiry"]["purpose"]} [purpose]
 */

/** @type {(scene: Scene, kit: Kit) => Dialogue} */
export function currentDialogue({ sheet, ask, compute }, kit) {
  const { printed, tests, seen } = sheet.view;
  const { code, error } = sheet;
  /** @type {Observation[]} */
  const own = printed && !error && kit.reads(code) ? [{ code, ask: "x", outcome: printed }] : [];
  // Calls run in the order of asking, and the right answer should not wait for the diagnosis.
  if (own.length > 0) kit.solve(code);
  /** @type {Job<unknown>[]} */
  const jobs = [];
  /** @type {import("../../src/check/inquiry.js").Consult} */
  const consult = (name, ...args) => {
    const job = compute(name, ...args);
    jobs.push(job);
    return resultOf(job);
  };
  /** @type {(observations: Observation[]) => Evidence | null} */
  const judge = (observations) => {
    const setting = { anyCode: kit.anyCode, limit: kit.limit, byHand: true };
    const inquiry = inquire(consult, setting, observations);
    return inquiry && { observations, inquiry, seen: seen ? ask("tilesSeen", seen) : undefined };
  };

  const evidence = judge([...own, ...tests]);
  if (evidence) {
    return {
      own,
      pending: null,
      evidence,
      test: evidence.inquiry.tests[0],
      purpose: evidence.inquiry.purpose,
    };
  }
  // The calls of the draws before are still on file, so their result can stay on screen.
  const pending = jobs[jobs.length - 1];
  const earlier = () => judge([...own, ...tests.slice(0, -1)]) ?? judge(tests);
  return { own, pending, evidence: pending.status === "running" ? earlier() : null };
}

/** @type {(scene: Scene, kit: Kit, dialogue: Dialogue) => Record<"send" | "takeBack" | "startAgain", import("../state/screen.js").Action> & { record: (outcome: string) => void }} */
export function dialogueActions({ state, sheet, store }, kit, { test }) {
  const { printed, tests, seen, form } = sheet.view;
  /** @param {string} outcome */
  function record(outcome) {
    if (!test) return;
    updateView(store, {
      tests: [...tests, { code: test, ask: "x", outcome }],
      // A link does not hold the pasted text, which may be all that says SWEA.
      form: kit.form === "swea" ? "swea" : form,
    });
  }
  function startAgain() {
    updateView(store, { printed: "", tests: [], seen: "" });
    updateUi(store, { pasted: null });
  }
  const typed = test ? outcomeOfTyped(state.ui.guess) : null;
  return {
    record,
    send: typed === null ? null : () => record(typed),
    takeBack: tests.length > 0 ? () => updateView(store, { tests: tests.slice(0, -1) }) : null,
    startAgain: printed || seen || tests.length > 0 ? startAgain : null,
  };
}
