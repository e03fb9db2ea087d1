// What is known from running the source, in the form that the by-hand way gives too.
import { readRun } from "../../src/api/link-run.js";
import { tracedCommand } from "../../src/api/traced.js";
import { inquire } from "../../src/check/inquiry.js";
import { resultOf } from "../state/compute.js";
import { programOf } from "../state/programs.js";

/** @import { Observation } from "../../src/api/debug.js" */
/** @import { RunRecord } from "../../src/api/link-run.js" */
/** @import { Inquiry } from "../../src/check/inquiry.js" */
/** @import { Job } from "../state/compute.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Kit } from "./index.js" */

/**
 * @typedef {object} Ran
 * @property {RunRecord} record
 * @property {import("../state/state.js").Attempt} [attempt] Missing if the result came with a link.
 * @property {import("../state/run-report.js").Details} [details]
 * @property {boolean} edited Whether the source has changed since.
 * @property {import("./evidence.js").Evidence} [evidence] Of a wrong answer.
 * @property {Job<unknown>} [pending] The call that has yet to work that out.
 */

/**
 * A link has only a few of the tests, and those may fit what the others refuted.
 * @type {(inquiry: Inquiry, record: RunRecord) => Inquiry}
 */
function asExamined(inquiry, { cause: id, variant, variantKnown, leads, tallies }) {
  const again = inquiry.cause?.id === id ? inquiry.cause : undefined;
  const { predicted = [], exceptSingleCell = false } = again ?? {};
  return {
    ...inquiry,
    failing: 0,
    cause: id ? { id, variant, variantKnown, predicted, exceptSingleCell } : undefined,
    clues: inquiry.clues
      .filter((clue) => leads.includes(clue.id))
      .map((clue) => ({
        ...clue,
        facts: tallies[leads.indexOf(clue.id)]?.match(/\d+/g)?.map(Number) ?? clue.facts,
      })),
    possible: inquiry.possible.filter((suspect) => leads.includes(suspect.id)),
  };
}

/** @type {(scene: Scene, kit: Kit, ran: Ran) => Pick<Ran, "evidence" | "pending">} */
function explained({ state, t, ask, compute }, { anyCode, limit }, { record, details }) {
  /** @type {Observation[]} */
  const observations = record.codes.map((code, i) => ({
    code,
    ask: "x",
    outcome: record.outcomes[i],
  }));
  /** @type {Job<unknown> | undefined} */
  let pending;
  /** @type {import("../../src/check/inquiry.js").Consult} */
  const consult = (name, ...args) => {
    const job = compute(name, ...args);
    pending = job;
    return resultOf(job);
  };
  const inquiry = inquire(consult, { anyCode, limit, byHand: true }, observations);
  if (!inquiry) return { pending };
  const { seen } = record;
  const inside =
    seen &&
    (state.puzzle === "tiles"
      ? { seen: ask("tilesSeen", seen) }
      : { traced: tracedCommand(ask, seen) });
  const { trace } = details ?? {};
  const seenBy = trace ? t.source.watched(trace.variable, trace.function) : t.source.whileRunning;
  return { evidence: { observations, inquiry: asExamined(inquiry, record), ...inside, seenBy } };
}

/** @type {(scene: Scene) => boolean} Whether the editor still holds what was last run. */
export function isAsRun(scene) {
  const { text, language, attempt } = programOf(scene);
  return attempt?.text === text && attempt.language === language;
}

/** @type {(scene: Scene, kit: Kit) => Ran | undefined} */
export function currentRun(scene, kit) {
  const { run } = scene.sheet.view;
  const record = readRun(run);
  if (!record) return undefined;
  const { attempt } = programOf(scene);
  const own = attempt?.token === run ? attempt : undefined;
  const edited = Boolean(own) && !isAsRun(scene);
  const ran = { record, attempt: own, details: own?.details, edited };
  return record.codes.length > 0 ? { ...ran, ...explained(scene, kit, ran) } : ran;
}
