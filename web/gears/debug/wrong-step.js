// One wrong command: the gears before it, how each should turn, and how each does turn.
import { html, nothing } from "lit-html";
import { describeWrongCommand } from "../../../src/api/words/clues.js";
import { range } from "../../controls/buttons.js";
import { icon, turnIcon } from "../../controls/icons.js";
import { badge, gearView } from "../gear.js";
import { plainRow } from "./plain-row.js";
import { sides } from "./sides.js";

/** @import { WrongStep } from "../../debug/index.js" */
/** @import { Scene } from "../../state/scene.js" */

/**
 * @typedef {object} Turning
 * @property {string[]} before
 * @property {number} commanded The gear's number; 0 where the step is the score.
 * @property {import("../../../src/api/types.js").Contact[]} contacts
 * @property {unknown[]} expected What happens to each gear.
 * @property {unknown[]} got
 * @property {boolean[]} differs
 */

const MOST_GEARS = 5;

/** @type {(scene: Scene, turn: number) => unknown} */
const turnFace = ({ t }, turn) =>
  html`${turn ? turnIcon(turn) : nothing}<span>${t.debug.turn(turn)}</span>`;

/** @type {(scene: Scene, source: WrongStep["source"], turning: Turning) => unknown} */
function turningTable({ t }, source, { before, commanded, contacts, expected, got, differs }) {
  // Of a long row, the gears around the first that goes wrong.
  const first = Math.max(0, Math.min(differs.indexOf(true) - 2, before.length - MOST_GEARS));
  const shown = range(first, Math.min(before.length, first + MOST_GEARS) - 1);
  /** @type {(kind: string, label: string, faces: unknown[]) => unknown} */
  const row = (kind, label, faces) =>
    html`<tr class=${kind} data-testid="step-${kind}"><th scope="row">${label}</th>${shown.map(
      (i) => html`<td><p class=${differs[i] ? "differs" : ""}>${faces[i]}</p></td>`,
    )}</tr>`;
  return html`<table class="wrong-turns">
    <tr data-testid="step-before"><th scope="row">${commanded ? t.debug.before : t.debug.atTheEnd}</th>${shown.map(
      (i) =>
        html`<td>${gearView(t, before[i], i + 1, { commanded: i + 1 === commanded })}${contacts[i] && i !== shown.at(-1) ? badge(t, contacts[i]) : nothing}</td>`,
    )}</tr>
    ${row("expected", t.debug.shouldBe, expected)}${row("got", t.debug.got[source], got)}
  </table>`;
}

/** @type {(scene: Scene, wrong?: import("../../../src/api/clues.js").WrongCommand) => WrongStep | null} */
export function seenStep(scene, wrong) {
  if (!wrong) return null;
  const { t, language, ask } = scene;
  const { code, before, command, expected, got } = wrong;
  return {
    source: "program",
    code,
    where: t.debug.fromScores(...command),
    sentence: describeWrongCommand(wrong, language),
    picture: turningTable(scene, "program", {
      before,
      commanded: command[0],
      contacts: ask("gearsRun", code, 0)?.contacts ?? [],
      expected: expected.map((turn) => turnFace(scene, turn)),
      got: got.map((turn) => turnFace(scene, turn)),
      differs: expected.map((turn, i) => turn !== got[i]),
    }),
  };
}

/** @type {(scene: Scene, evidence: import("../../debug/evidence.js").Evidence) => WrongStep | null} */
export function tracedStep(scene, { traced, seenBy, observations, inquiry }) {
  const { t, language, ask } = scene;
  // A cause shows a wrong score gear by gear, which a trace cannot.
  if (!traced || (!traced.command && inquiry.cause)) return null;
  const { code, done, before, command, expected, got } = traced;
  if (!command) {
    const { gearsRight } = t.source;
    const picture = plainRow(scene, t.debug.atTheEnd, before);
    const where = html`${t.debug.atScore} · ${seenBy}`;
    return { source: "program", where, sentence: gearsRight, detail: gearsRight, picture };
  }
  const differs = expected.map(({ teeth }, i) => teeth !== got[i].teeth);
  const broken = got.findIndex(({ turn }) => turn === undefined);
  const rightTurns = expected.map(({ turn }) => turn);
  const turns = got.map(({ turn = 0 }, i) => (differs[i] ? turn : rightTurns[i]));
  /** @type {(gear: typeof got[number]) => unknown} */
  const face = ({ turn = 0, teeth }) =>
    broken >= 0 ? html`<code>${teeth}</code>` : turnFace(scene, turn);
  // Teeth that repeat may come of any turn, so of a right gear only the teeth are known.
  const rightTeeth = html`${icon("check")}<span>${t.source.rightTeeth}</span>`;
  const wrong = { code, before, command, expected: rightTurns, got: turns };
  const onCounterexample = code === observations[0].code;
  return {
    source: "program",
    where: html`${t.debug.atCommand(done + 1, ...command)} · ${seenBy}`,
    sentence:
      broken >= 0 ? t.source.brokenTeeth(broken + 1) : describeWrongCommand(wrong, language),
    detail: onCounterexample ? undefined : t.source.onOtherInput,
    picture: turningTable(scene, "program", {
      before,
      commanded: command[0],
      contacts: ask("gearsRun", code, done)?.contacts ?? [],
      expected: expected.map(face),
      got: got.map((gear, i) => (differs[i] ? face(gear) : rightTeeth)),
      differs,
    }),
  };
}

/** @type {(scene: Scene, code: string, cause: import("../../../src/api/debug.js").Suspect) => WrongStep} */
export function ruleStep(scene, code, { id, variant }) {
  const { t, ask } = scene;
  const { steps } = ask("gearsCompare", code, id, variant);
  const parting = steps.findIndex(
    ({ right, faulty }) => String(right.gears) !== String(faulty.gears),
  );
  const { right, faulty } = steps[parting] ?? steps[steps.length - 1];
  const command = ask("gearsDescribe", code).commands[parting - 1];
  // Where the turns agree, the teeth show the mistake; where those do too, the points.
  const sameTurns = String(right.turns) === String(faulty.turns);
  /** @param {typeof right} side */
  const values = (side) => (command ? (sameTurns ? side.gears : side.turns) : side.points);
  /** @param {string | number} value */
  const face = (value) =>
    typeof value === "string"
      ? html`<code>${value}</code>`
      : command
        ? turnFace(scene, value)
        : t.debug.pointsOfGear(value);
  const differs = values(right).map((value, i) => value !== values(faulty)[i]);
  const gear = differs.indexOf(true);
  return {
    source: "rule",
    where: html`${command ? t.debug.atCommand(parting, ...command) : t.debug.atScore} · ${t.debug.fromRule}`,
    sentence:
      command && !sameTurns
        ? t.debug.turnsWrongly(gear + 1, right.turns[gear], faulty.turns[gear])
        : sides(scene, code, id, variant, -1).caption,
    picture: turningTable(scene, "rule", {
      before: command ? steps[parting - 1].right.gears : right.gears,
      commanded: command?.[0] ?? 0,
      contacts: (command && ask("gearsRun", code, parting - 1)?.contacts) || [],
      expected: values(right).map(face),
      got: values(faulty).map(face),
      differs,
    }),
  };
}
