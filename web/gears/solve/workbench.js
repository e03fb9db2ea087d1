// The upper row in Solve: the gears at the current step, which at the start can be edited.
import { html, nothing } from "lit-html";
import { button, heading } from "../../controls/buttons.js";
import { turnIcon } from "../../controls/icons.js";
import { rove } from "../../controls/roving.js";
import { updateUi, updateView } from "../../state/store.js";
import { addCommand, flipTooth } from "../editor.js";
import { badge, clockTime, gearView, hourOf, POLES, poleKey } from "../gear.js";
import { gearRow } from "../row.js";

/** @import { Contact, GearPuzzle, GearRun } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

const STOPS_PER_GEAR = 10; // eight teeth and two turn buttons

/** @type {Contact[]} */
const CONTACTS = ["passes", "unreached", "stops"];

/**
 * On a phone the teeth are too small to tap, so a gear opens them as eight buttons.
 * @param {Scene} scene
 * @param {GearPuzzle} puzzle
 * @param {number} index
 */
function toothButtons({ t, store }, puzzle, index) {
  const number = index + 1;
  return html`<div class="tooth-buttons roving" role="group" @keydown=${rove()}
    aria-label=${t.gears.teethOf(number)}>${[...puzzle.gears[index]].map((digit, tooth) => {
      const pole = POLES[Number(digit)];
      return html`<button class="pole-${pole}" data-rove data-testid="tooth-${number}-${tooth}"
        @click=${() => flipTooth(store, puzzle, index, tooth)}><b>${pole}</b>
        <small class=${tooth % 2 ? "unseen" : ""}>${tooth % 2 ? clockTime(t, tooth) : t.gears.shortClock(hourOf(tooth))}</small></button>`;
    })}</div>
    <div class="turn-buttons">${[-1, 1].map((turn) =>
      button(t.gears.addShort(turn), () => addCommand(store, puzzle, [number, turn]), {
        icon: turn > 0 ? "clockwise" : "anticlockwise",
        kind: "plain accent",
        testid: `turn-${number}-${turn}`,
      }),
    )}</div>`;
}

/**
 * @param {Scene} scene
 * @param {object} bench
 * @param {GearPuzzle} bench.puzzle
 * @param {GearRun} bench.run
 * @param {number} bench.done
 * @param {boolean} bench.hidden
 * @param {(index: number) => import("../gear.js").Spin | null} bench.spinOf
 */
export function workbench(scene, { puzzle, run, done, hidden, spinOf }) {
  const { state, t, store } = scene;
  const { gear } = state.ui;
  const { narrow, embedded } = state.device;
  const open = narrow && done === 0 && gear !== null && gear < run.gears.length ? gear : null;
  // Badges describe the next command, so there are none after the last.
  const planned = !hidden && done < puzzle.commands.length;
  const rewind = () => updateView(store, { done: 0 });

  /** @param {number} index */
  function slot(index) {
    const number = index + 1;
    const look = {
      turn: hidden ? 0 : run.turns[index],
      commanded: puzzle.commands[done]?.[0] === number,
      spin: spinOf(index),
    };
    const contact = run.contacts[index];
    const between = contact && planned ? badge(t, contact) : nothing;
    const digits = html`<code>${run.gears[index]}</code>`;
    if (embedded) return [gearView(t, run.gears[index], number, look), digits, between];
    if (narrow) {
      const toggle = () => {
        rewind();
        updateUi(store, { gear: open === index ? null : index, playing: false });
      };
      return html`<button class="gear-button" data-rove data-testid="gear-${number}"
        aria-expanded=${open === index} @click=${toggle}>${gearView(t, run.gears[index], number, look)}${digits}</button>${between}`;
    }
    /** @param {number} tooth */
    const onTooth = (tooth) => (done === 0 ? flipTooth(store, puzzle, index, tooth) : rewind());
    /** @param {number} turn */
    const turnButton = (turn) =>
      html`<button class="icon-button" data-rove data-testid="turn-${number}-${turn}"
        aria-label=${t.gears.add(number, turn)} title=${t.gears.add(number, turn)}
        @click=${() => addCommand(store, puzzle, [number, turn])}>${turnIcon(turn)}</button>`;
    return html`${gearView(t, run.gears[index], number, { ...look, onTooth })}${between}
      <div class="under-gear">${turnButton(-1)}${digits}${turnButton(1)}</div>`;
  }

  const title = done === 0 ? t.gears.start : t.gears.after(done);
  const remark = done > 0 ? t.gears.rewindToEdit : narrow ? t.gears.tapToEdit : t.gears.clickToEdit;
  return html`<section class="workbench">
    ${heading(title, remark)}
    ${gearRow(scene, { kind: "current", testid: "puzzle-picture", label: title, count: run.gears.length, slot, stopsPerGear: narrow ? 1 : STOPS_PER_GEAR })}
    ${open === null ? nothing : toothButtons(scene, puzzle, open)}
    ${open === null ? legend(t, planned) : nothing}
  </section>`;
}

/**
 * @param {Words} t
 * @param {boolean} planned
 */
const legend = (t, planned) =>
  html`<p class="legend">${poleKey(t)}${(planned ? CONTACTS : []).map(
    (contact) =>
      html`<span><span aria-hidden="true">${badge(t, contact)}</span>${t.gears.contactKey[contact]}</span>`,
  )}</p>`;
