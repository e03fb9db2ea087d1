// Solve for gears: the gears to edit and play back, the commands, and the result.
import { html, nothing } from "lit-html";
import { answerBlock, solveExtras } from "../../controls/answer.js";
import { caseList } from "../../controls/cases.js";
import { openDialog } from "../../controls/dialog.js";
import { numberedSteps } from "../../state/screen.js";
import { updateView } from "../../state/store.js";
import { runTo, runToEnd } from "../commands.js";
import { gearsInput } from "../editor.js";
import { following } from "../row.js";
import { commandList } from "./commands.js";
import { finalGears, otherScoresButton, pictureDialog, scoresDialog } from "./results.js";
import { workbench } from "./workbench.js";

/** @import { GearPuzzle, GearRun } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

/**
 * How each gear spins into place when the command at `index` is carried out or taken back.
 * @param {Scene} scene
 * @param {string} code
 * @param {number} index -1 for no animation.
 * @param {1 | -1} way
 */
function spins(scene, code, index, way) {
  const turns = index < 0 ? null : runTo(scene, code, index).turns;
  return (/** @type {number} */ gear) =>
    turns ? { step: way > 0 ? index + 1 : index, turn: way * turns[gear] } : null;
}

/** @param {Scene} scene Of each pasted case. One by one, they would be too many to remember. */
function commandCounts({ sheet, engine }) {
  const codes = sheet.reading?.cases.map(({ code }) => code) ?? [];
  return engine.remember(`command counts ${codes}`, () =>
    codes.map((code) => (code ? engine.core.call("gearsDescribe", code).commands.length : 0)),
  );
}

/**
 * @param {Words} t
 * @param {GearPuzzle} puzzle
 * @param {GearRun} run
 * @param {number} done
 * @param {boolean} hidden
 */
function caption(t, { commands, counted }, run, done, hidden) {
  const words = t.gears.captions;
  if (done === commands.length) {
    if (hidden) return words.endHidden;
    if (counted) return words.endCounted(run.answer, done);
    return words.endScored(run.points.join(" + "), run.answer, done);
  }
  const [gear, turn] = commands[done];
  const order = words.command(done + 1, gear, turn);
  if (hidden) return words.both(order, words.whichTurn);
  const [first, last] = [run.turns.findIndex(Boolean) + 1, run.turns.findLastIndex(Boolean) + 1];
  if (first === last) return words.both(order, run.gears.length > 1 ? words.alone : "");
  if (first + 1 === last) return words.both(order, words.withOne(first === gear ? last : first));
  return words.both(order, words.withMany(first, last));
}

/**
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function gearsSolve(scene) {
  const { state, sheet, t, ask, compute, store } = scene;
  const { code, view } = sheet;
  const { done, hidden } = view;
  const { motion, dialog } = state.ui;
  const { narrow, embedded } = state.device;
  const puzzle = ask("gearsDescribe", code);
  const total = puzzle.commands.length;
  const [run, end] = [runTo(scene, code, done), runToEnd(scene, code)];
  const next = puzzle.commands[done];
  const offersScores = !puzzle.counted && !hidden && !embedded;

  const answer = answerBlock(scene, {
    value: end.answer,
    title: puzzle.counted ? t.gears.countTitle : t.gears.scoreTitle,
    remark: t.gears.afterAll(total),
  });
  const [rows, follow] = next
    ? following(scene, run.gears.length, next[0] - 1, `${done} ${next}`)
    : [scene];
  const played = rows.state.ui.motion;
  const justTurned = played === "forward" || (played === "added" && done === total);
  const spinOf =
    played === "back"
      ? spins(scene, code, done, -1)
      : spins(scene, code, justTurned ? done - 1 : -1, 1);
  const bench = workbench(rows, { puzzle, run, done, hidden, spinOf });
  const lastSpinOf = spins(scene, code, played === "added" ? total - 1 : -1, 1);
  const final = finalGears(rows, end, hidden, lastSpinOf);
  const commands = commandList(scene, puzzle, done);
  const input = gearsInput(scene, puzzle, [[t.gears.picture, openDialog(store, "picture")]]);
  const scores = offersScores ? otherScoresButton(scene, puzzle) : nothing;
  const counts = commandCounts(scene);
  const cases = caseList(scene, (each, index) => compute("gearsRun", each, counts[index]));

  return {
    main: embedded
      ? html`<div class="solve-gears">${answer}${commands}${bench}</div>`
      : narrow
        ? html`<div class="solve">${answer}${input}${cases}${bench}${commands}${final}${scores}</div>`
        : html`${cases}<div class="solve-gears"><div class="gear-rows">${bench}${final}</div>
        <div class="gear-side">${answer}${commands}${input}${scores}</div></div>`,
    steps: {
      ...numberedSteps(done, total, (step, way) => updateView(store, { done: step }, way)),
      caption:
        motion === "added" && done < total
          ? t.gears.captions.added(total, ...puzzle.commands[total - 1])
          : caption(t, puzzle, run, done, hidden),
      counter: t.gears.counter(done, total),
      extras: solveExtras(scene),
    },
    dialog:
      dialog === "scores" && offersScores
        ? scoresDialog(scene, puzzle)
        : dialog === "picture"
          ? pictureDialog(scene, run, done, hidden ? null : end)
          : nothing,
    afterDraw: follow ? [follow] : [],
  };
}
