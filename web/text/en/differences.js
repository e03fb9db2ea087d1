// What a comparison says at the step that shows the mistake.

import { html } from "lit-html";
import { WAYS, way } from "../../../src/api/words/grammar-en.js";
import { counted } from "./plural.js";

/** @import { Command, Direction } from "../../../src/api/types.js" */
/** @import { Phrase } from "../shared/format.js" */

/** @typedef {{ caption: Phrase, right: string, faulty: string }} Told A caption, and a note for each side. */

/**
 * @typedef {object} TilesFacts
 * @property {number} step
 * @property {Direction} move
 * @property {Direction} faultyMove
 * @property {{ answer: number, limit: number }} right
 * @property {{ answer: number, limit: number }} faulty
 * @property {Record<Direction, number>} merges
 * @property {number} line The row or column, from 1.
 * @property {string[]} quoted That line before ("" if it is long), rightly after and wrongly after.
 * @property {Direction[]} onlyIn Empty if every direction has the mistake.
 */

/** @typedef {{ turn: number, teeth: string, points: number, sum: string }} GearOutcome */

/**
 * Gears are counted from 1, and teeth from 0.
 * @typedef {object} GearsFacts
 * @property {Command} command
 * @property {number} gear
 * @property {number[]} pair The gears at the contact.
 * @property {number} driver Of those, the one nearer the command.
 * @property {number[]} compared
 * @property {number} copied
 * @property {number} copies
 * @property {GearOutcome} right
 * @property {GearOutcome} faulty
 */

const ALL_FOUR = "Tries all four directions";

/** @param {number} turn */
const motion = (turn) => (turn ? `turn ${way(turn)}` : "stay");

export const differences = {
  /** @type {Record<string, (facts: TilesFacts) => Told>} By the kind of difference. */
  tiles: {
    line({ step, move, line, quoted, onlyIn }) {
      const name = `${"LR".includes(move) ? "row" : "column"} ${line}`;
      const only =
        onlyIn.length > 0 ? `Only ${onlyIn.map((each) => WAYS[each]).join(" and ")}: ` : "";
      return {
        caption: html`They part at move ${step}, ${WAYS[move]}: ${name} should become <em>${quoted[1]}</em>, not ${quoted[2]}.`,
        right: `${quoted[0] || name} → ${quoted[1]}`,
        faulty: `${only}${quoted[0] || name} → ${quoted[2]}`,
      };
    },
    shared: ({ step, move }) => ({
      caption: html`When move ${step} tries ${WAYS[move]}, <em>earlier branches have already moved</em> the shared board.`,
      right: "Each branch starts from a fresh copy",
      faulty: "Starts where the last branch ended",
    }),
    backup: ({ step, move }) => ({
      caption: html`Before move ${step} tries ${WAYS[move]}, it restores a backup that <em>a deeper call has overwritten</em>.`,
      right: "Each call restores its own board",
      faulty: "Restores what a deeper call saved",
    }),
    early: ({ step, move, right, faulty }) => ({
      caption: html`The answer needs <em>move ${step}, ${WAYS[move]}</em>, but the faulty program has already stopped.`,
      right: `Stops after ${counted(right.limit, "move")}`,
      faulty: `Stops after ${counted(faulty.limit, "move")}`,
    }),
    far: ({ step, faultyMove, right, faulty }) => ({
      caption: html`The moves are used up, but the faulty program <em>makes move ${step}</em>, ${WAYS[faultyMove]}.`,
      right: `Stops after ${counted(right.limit, "move")}`,
      faulty: `Stops after ${counted(faulty.limit, "move")}`,
    }),
    untried: ({ step, move }) => ({
      caption: html`Going <em>${WAYS[move]}</em> at move ${step} leads to the answer, but the faulty program never tries it.`,
      right: ALL_FOUR,
      faulty: `Never tries ${WAYS[move]}`,
    }),
    repeat: ({ step, move }) => ({
      caption: html`Going <em>${WAYS[move]} again</em> at move ${step} leads to the answer, but a repeat is never tried.`,
      right: ALL_FOUR,
      faulty: `Never tries ${WAYS[move]} after ${WAYS[move]}`,
    }),
    quiet: ({ step, move }) => ({
      caption: html`Move ${step}, ${WAYS[move]}, <em>merges nothing but leads to the answer</em>. The faulty program drops it.`,
      right: ALL_FOUR,
      faulty: "Drops every move with 0 merges",
    }),
    choice: ({ step, move, faultyMove, merges }) => ({
      caption:
        merges[faultyMove] > merges[move]
          ? html`At move ${step}, ${WAYS[faultyMove]} merges more, but <em>${WAYS[move]} leads to the answer</em>.`
          : html`At move ${step}, ${WAYS[faultyMove]} wins a tie by coming first, but <em>${WAYS[move]} leads to the answer</em>.`,
      right: ALL_FOUR,
      faulty: `Tries only ${WAYS[faultyMove]}, for its ${counted(merges[faultyMove], "merge")}`,
    }),
    merges: ({ right, faulty }) => ({
      caption: html`The <em>${right.answer}</em> is there from the start. No merge makes it, so the faulty program never reads it.`,
      right: "Reads the whole board",
      faulty: faulty.answer
        ? "Reads only the tiles that merges make"
        : "Nothing merges, so the best stays 0",
    }),
    leaves: ({ faulty }) => ({
      caption: html`No move changes this board, so all four are skipped and <em>depth ${faulty.limit} is never reached</em>.`,
      right: "Reads the board at depth 0 too",
      faulty: `Reads only at depth ${faulty.limit}, so the best stays 0`,
    }),
    overwritten: ({ right, faulty }) => ({
      caption: html`An earlier branch has reached <em>${right.answer}</em>, but the last leaf overwrites the best with ${faulty.answer}.`,
      right: "Keeps the larger of the two",
      faulty: "Keeps whatever comes last",
    }),
  },

  /** @type {Record<string, (facts: GearsFacts) => Told>} By the kind of difference. */
  gears: {
    teeth: ({ gear, compared, right }) => ({
      caption: html`The ringed teeth are compared. By the two that touch, <em>gear ${gear} should ${motion(right.turn)}</em>.`,
      right: "Left tooth 2 against right tooth 6",
      faulty: `Left tooth ${compared[0]} against right tooth ${compared[1]}`,
    }),
    turned: ({ gear, driver, right }) => ({
      caption: html`Gear ${driver} has turned, so another tooth is compared. <em>Gear ${gear} should ${motion(right.turn)}</em>.`,
      right: `Compares before gear ${driver} turns`,
      faulty: `Compares after gear ${driver} has turned`,
    }),
    inverted: ({ gear, right, faulty }) => ({
      caption: html`The ringed poles ${right.turn ? "differ" : "are equal"}, so <em>gear ${gear} should ${motion(right.turn)}</em>. The mistake makes it ${motion(faulty.turn)}.`,
      right: "Different poles pass the turn",
      faulty: "Equal poles pass the turn",
    }),
    ignored: ({ gear, driver, right }) => ({
      caption: html`The ringed poles differ, so <em>gear ${gear} should ${motion(right.turn)}</em>. The turn never gets there.`,
      right: `Passes the turn from gear ${driver} to gear ${gear}`,
      faulty: `Never looks from gear ${driver} to gear ${gear}`,
    }),
    passed: ({ gear, pair }) => ({
      caption: html`The turn ends at the equal poles of gears ${pair[0]} and ${pair[1]}, so <em>gear ${gear} should stay</em>.`,
      right: "Stops at the equal pair",
      faulty: `Goes on past it, and turns gear ${gear}`,
    }),
    stale: ({ gear }) => ({
      caption: html`Nothing drives it now, so <em>gear ${gear} should stay</em>. It repeats its turn from the command before.`,
      right: "Each command starts with no turns",
      faulty: `Gear ${gear} still has its old turn`,
    }),
    way: ({ command, gear, right, faulty }) => ({
      caption: html`${command[0] === gear ? "By the command" : "Against the gear that drives it"}, <em>gear ${gear} should ${motion(right.turn)}</em>, not ${way(faulty.turn)}.`,
      right: `Gear ${gear} turns ${way(right.turn)}`,
      faulty: `Gear ${gear} turns ${way(faulty.turn)}`,
    }),
    unturned: ({ gear, right }) => ({
      caption: html`<em>Gear ${gear} should ${motion(right.turn)}</em> and become ${right.teeth}, but its teeth never move.`,
      right: "Applies turns in both directions",
      faulty: `Never applies ${right.turn > 0 ? "a" : "an"} ${way(right.turn)} turn`,
    }),
    copied: ({ gear, copied, copies, right, faulty }) => ({
      caption: html`Tooth ${copied} spreads round gear ${gear}: it should become <em>${right.teeth}</em>, not ${faulty.teeth}.`,
      right: `Tooth ${copied} moves on by one place`,
      faulty: `Tooth ${copied} is copied into ${copies} places`,
    }),
    points: ({ gear, right, faulty }) => ({
      caption: html`The teeth are right. With ${right.points ? "S" : "N"} at 12 o'clock, <em>gear ${gear} should add ${right.points}</em>, not ${faulty.points}.`,
      right: right.sum,
      faulty: faulty.sum,
    }),
  },
};
