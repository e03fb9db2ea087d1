// One wrong move: the board before it, what it should leave, and what it does leave.
import { html, nothing } from "lit-html";
import { describeSeen } from "../../../src/api/words/printed.js";
import { jobStatus } from "../../controls/answer.js";
import { icon } from "../../controls/icons.js";
import { boardView } from "../board.js";
import { ARROWS, directionsOf } from "../moves.js";
import { comparing, sides } from "./sides.js";

/** @import { WrongStep } from "../../debug/index.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

/**
 * As much of a move as is known. A result is null on the side that makes no such move.
 * @typedef {object} Move
 * @property {number[]} [before]
 * @property {number[]} [started] The board that it did start from, if that is another.
 * @property {import("../../../src/api/types.js").Direction} [direction]
 * @property {number[] | null} [expected]
 * @property {number[] | null} [got]
 */

/** @type {(t: Words, source: WrongStep["source"], move: Move) => unknown} */
function movePicture(t, source, { before, started, direction, expected, got }) {
  /** @type {(kind: string, label: string, cells?: number[] | null, others?: number[] | null) => unknown} */
  function figure(kind, label, cells, others) {
    if (cells === undefined) return nothing;
    /** @param {number} cell From another start, nearly every cell differs. */
    const kindOf = (cell) => (others && !started && cells?.[cell] !== others[cell] ? "ringed" : "");
    const absent = t.debug.noSuchMove[kind === "got" ? "got" : "expected"];
    return html`<figure class=${kind} data-testid="step-${kind}">
      ${cells ? boardView(t, { cells, label, kindOf }) : html`<p class="placeholder">${absent}</p>`}
      <figcaption>${label}</figcaption></figure>`;
  }
  return html`<div class="wrong-move">
    ${figure("before", t.debug.before, before)}${figure("started", t.debug.startedFrom, started)}
    ${direction ? html`<p data-testid="step-direction">${icon(direction)}<b>${t.tiles.directions[direction]}</b></p>` : nothing}
    ${figure("expected", t.debug.shouldBe, expected, got)}${figure("got", t.debug.got[source], got, expected)}
  </div>`;
}

/** @type {(scene: Scene, seen: import("../../../src/api/printed.js").Seen, where?: WrongStep["where"]) => WrongStep} */
export function seenStep({ t, language }, seen, where = t.debug.inPrintedBoards) {
  const { title, detail } = describeSeen(seen, language);
  const move = seen.step ?? seen.missed;
  return {
    source: "program",
    where,
    sentence: `${title}.`,
    detail: html`<b>${title}.</b> ${detail}`,
    picture: movePicture(t, "program", {
      before: (move ?? seen).before?.flat(),
      started: seen.started?.flat(),
      direction: move?.direction,
      expected: move?.expected.flat(),
      got: seen.missed ? null : (seen.step ?? seen).got?.flat(),
    }),
  };
}

/** @type {(scene: Scene, code: string, cause: import("../../../src/api/debug.js").Suspect) => WrongStep} */
export function ruleStep(scene, code, { id, variant }) {
  const { t } = scene;
  const job = comparing(scene, code, id, variant);
  if (!job.value) {
    const sentence = job.status === "running" ? t.shell.working : t.tiles.captions.stopped;
    return {
      source: "rule",
      where: t.debug.fromRule,
      sentence,
      picture: jobStatus(scene, job, ""),
    };
  }
  const { right, faulty, shared, difference } = job.value;
  const { step, caption } = sides(t, job.value, -1);
  const [wanted, made] = [right, faulty].map(({ moves }) => directionsOf(moves)[step - 1]);
  const direction = wanted ?? made;
  const { boards, moves } = wanted ? right : faulty;
  const before = boards[Math.max(step - 1, 0)];
  const earlier = directionsOf(moves.slice(0, step - 1)).map((each) => ARROWS[each]);
  const started = made === direction ? shared?.[step - 1] : undefined;
  // There every move is right, and the two sides differ in the leaf that the answer is read from.
  if (difference.kind === "overwritten") {
    const leaves = { expected: right.boards.at(-1), got: faulty.boards.at(-1) };
    const picture = movePicture(t, "rule", { before: right.boards[0], ...leaves });
    return { source: "rule", where: t.debug.fromRule, sentence: caption, picture };
  }
  const move = direction && {
    started: String(started) === String(before) ? undefined : started,
    direction,
    expected: wanted ? right.boards[step] : null,
    got: made === direction ? faulty.boards[step] : null,
  };
  return {
    source: "rule",
    where: direction
      ? `${t.debug.atMove(step, earlier.join(""))} · ${t.debug.fromRule}`
      : t.debug.fromRule,
    sentence: difference.kind === "line" ? t.debug.movesWrongly(direction) : caption,
    picture: movePicture(t, "rule", { before, ...move }),
  };
}
