// A challenge on gears.
import { html, nothing } from "lit-html";
import { commandOfMove, moveOfCommand } from "../../../src/api/challenge.js";
import { kindOfGoal } from "../../challenge/aim.js";
import { currentAttempt, makeMove } from "../../challenge/attempt.js";
import { challengeScreen } from "../../challenge/index.js";
import { turnIcon } from "../../controls/icons.js";
import { claimDrag, onSwipes } from "../../controls/swipe.js";
import { updateUi } from "../../state/store.js";
import { badge, gearView } from "../gear.js";
import { followGear, GEARS_THAT_FIT, gearRow } from "../row.js";

/** @import { Direction, GearRun } from "../../../src/api/types.js" */
/** @import { Attempt } from "../../challenge/attempt.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Store } from "../../state/store.js" */

/** @type {(store: Store, index: number, turn: number) => void} */
const turnGear = (store, index, turn) => makeMove(store, moveOfCommand([index + 1, turn]));

/** @type {(scene: Scene, attempt: Attempt, done: number) => GearRun} A try is too short to be stopped. */
const runOf = ({ ask }, { code }, done) => /** @type {GearRun} */ (ask("gearsRun", code, done));

/** @type {(scene: Scene, run: GearRun) => boolean} A longer row and an embed need them to scroll. */
const takesSwipes = ({ state }, { gears }) =>
  !state.device.embedded && gears.length <= GEARS_THAT_FIT;

/** @type {(scene: Scene, attempt: Attempt) => number | null} The index of the gear that is pointed out. */
function markedGear({ state }, { verdict, step, moves }) {
  if (verdict === "playing") return state.ui.gear;
  return verdict === "lost" && step < moves.length ? commandOfMove(moves[step])[0] - 1 : null;
}

/** @type {(scene: Scene, attempt: Attempt, run: GearRun) => unknown} */
function row(scene, attempt, run) {
  const { t, store } = scene;
  const { gears, points, contacts, turns } = run;
  const { step, ended, verdict } = attempt;
  const spins = attempt.justMoved ? runOf(scene, attempt, step - 1).turns : [];
  // A loss shows the picked command on the gears as they stood before it.
  const marked = markedGear(scene, attempt);
  const planned = ended && marked !== null;
  const swipes = !ended && takesSwipes(scene, run);

  /** @param {number} index */
  function slot(index) {
    const number = index + 1;
    const spin = { step, turn: spins[index] ?? 0 };
    const look = { spin, turn: planned ? turns[index] : 0, commanded: index === marked };
    const { down, up } = onSwipes((direction) => {
      if (swipes && "LR".includes(direction)) turnGear(store, index, direction === "R" ? 1 : -1);
    });
    /** @param {number} turn */
    const turnButton = (turn) =>
      html`<button class="pill soft" data-rove data-testid="turn-${number}-${turn}"
        aria-label=${t.challenge.turn(number, turn)} title=${t.challenge.turn(number, turn)}
        @click=${() => turnGear(store, index, turn)}>${turnIcon(turn)}</button>`;
    const contact = planned || contacts[index] === "stops" ? contacts[index] : "passes";
    return html`<b class="worth ${points[index] ? "" : "muted"}">${points[index]}</b>
      <div class="gear-place ${swipes ? "swipes" : ""}" @pointerdown=${down} @pointerup=${up}
        @touchmove=${swipes ? claimDrag : null}>${gearView(t, gears[index], number, look)}
        ${contacts[index] && verdict !== "won" ? badge(t, contact) : nothing}</div>
      ${ended ? nothing : [1, -1].map(turnButton)}`;
  }
  const shape = { kind: "played", oneLine: true, testid: "puzzle-picture", label: t.gears.name };
  return gearRow(scene, { ...shape, count: gears.length, slot });
}

/** @type {(scene: Scene) => import("../../state/screen.js").Screen} */
export function gearsChallenge(scene) {
  const { state, t, store } = scene;
  const attempt = currentAttempt(scene);
  const { review, step, moves } = attempt;
  const words = t.challenge;
  const kind = kindOfGoal(scene) === "counted" ? "counted" : "gears";
  const run = runOf(scene, attempt, step);
  const last = run.gears.length - 1;

  /** @param {Direction} direction The first press only shows which gear the keys will turn. */
  function onArrow(direction) {
    const { gear } = store.state.ui;
    const by = { L: -1, R: 1, U: 0, D: 0 }[direction];
    if (gear === null || gear > last) updateUi(store, { gear: 0 });
    else if (by) updateUi(store, { gear: Math.max(0, Math.min(last, gear + by)) });
    else turnGear(store, gear, direction === "U" ? 1 : -1);
  }
  const inSight = markedGear(scene, attempt);
  const { narrow } = state.device;
  const advice = takesSwipes(scene, run) && narrow ? words.swipeGears : !narrow && words.keyGears;
  const screen = challengeScreen(scene, attempt, {
    picture: html`<div class="challenge-picture">
      <p class="score-now">${words.now[kind](html`<b>${run.answer}</b>`)}</p>
      ${row(scene, attempt, run)}</div>`,
    caption: words.rules[kind],
    buttons: advice ? html`<p class="legend">${advice}</p>` : nothing,
    face(move) {
      const [gear, turn] = commandOfMove(move);
      return html`${turnIcon(turn)}<span aria-hidden="true">${words.gearChip(gear, turn, moves.length)}</span>
        <span class="unseen">${t.gears.command(gear, turn)}</span>`;
    },
    hints([move]) {
      const [gear, turn] = commandOfMove(move);
      const slip = review?.slip ?? 0;
      const plain = words.tryTurn(slip, gear, turn);
      // To name only the gear that has just lost would be no help.
      return gear === commandOfMove(moves[slip - 1])[0]
        ? [plain]
        : [words.whichGear(slip, gear), plain];
    },
    onArrow,
  });
  return {
    ...screen,
    afterDraw: inSight === null ? [] : [() => followGear(store, inSight, `${inSight}`)],
  };
}
