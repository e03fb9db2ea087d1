// Learn, one move: a line is lifted out, gathered, merged and written back.
import { html } from "lit-html";
import { moveStepOf } from "../../../src/api/learn.js";
import { button, heading } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { goTo, learnExtras, listedSteps } from "../../learn/controls.js";
import { questionSteps } from "../../learn/question.js";
import { updateView } from "../../state/store.js";
import { boardView } from "../board.js";
import { DIRECTIONS } from "../moves.js";
import { boardDialog, learnFrame, searchCode, showTopic } from "./frame.js";
import { lineHint, lineQuestion } from "./line-question.js";
import { madeTile, PHASES, strip, valuesOf, writtenLine } from "./line-stages.js";
import { searchStepAt } from "./search-step.js";

/** @import { MoveStep } from "../../../src/api/learn.js" */
/** @import { Direction } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

/**
 * @param {Words} t
 * @param {MoveStep} step
 * @param {Direction} direction
 */
function caption(t, step, direction) {
  const words = t.move.captions;
  const name = t.move.lineName(direction, step.place + 1);
  if (step.phase === "lift") return words.lift(name, direction, valuesOf(step.read));
  if (step.phase === "gather") {
    const gaps = step.read.length - step.gathered.length;
    if (step.gathered.length === 0) return words.nothing;
    return gaps > 0
      ? words.gather(gaps, valuesOf(step.gathered))
      : words.noGaps(valuesOf(step.gathered));
  }
  if (step.phase === "write") return words.write(name, direction, writtenLine(step));
  const [{ value }, neighbour] = step.gathered.slice(step.at);
  const made = madeTile(step);
  if (made.merged) return words.pair(value, made.value);
  const before = step.merged[step.mergedSoFar - 2];
  if (before?.merged && before.value === value) return words.lockedOut(value);
  return neighbour ? words.differ(value, neighbour.value) : words.last(value);
}

/**
 * @param {MoveStep} step
 * @param {Direction} direction
 * @returns {import("../../learn/code-pane.js").Variable[]}
 */
function variables({ phase, place, at, gathered, merged, mergedSoFar }, direction) {
  return [
    ["d", DIRECTIONS.indexOf(direction)],
    ["k", place],
    ["i", phase === "merge" ? at : "–"],
    ["line", phase === "lift" ? "–" : valuesOf(gathered)],
    ["out", mergedSoFar > 0 ? valuesOf(merged.slice(0, mergedSoFar)) : "–"],
  ];
}

/**
 * @param {Scene} scene
 * @param {MoveStep} step A phone has room for two: the current one and what it works from.
 */
function shownPhases({ state }, { phase }) {
  const first = Math.max(0, PHASES.indexOf(phase) - 1);
  return state.device.narrow ? PHASES.slice(first, first + 2) : PHASES;
}

/**
 * @param {Scene} scene
 * @param {Direction} chosen
 */
const directionChoice = ({ t, store }, chosen) =>
  html`<div class="directions tools" role="group" aria-label=${t.move.direction}>${DIRECTIONS.map(
    (direction) =>
      html`<button class="chip" data-testid="direction-${direction}" aria-current=${direction === chosen}
        @click=${() => direction !== chosen && updateView(store, { direction, position: "" })}>${icon(direction)}${t.tiles.directions[direction]}</button>`,
  )}</div>`;

/** @param {Scene} scene Inside a move of the search, its call has chosen the direction. */
function moveOptions(scene) {
  const { state, sheet, t, store } = scene;
  const { caller, direction, hidden, slide } = sheet.view;
  if (caller) {
    const { step } = searchStepAt(scene, caller);
    const options = { icon: /** @type {const} */ ("back"), testid: "back-to-call" };
    return button(
      step ? t.move.backToCall(step.call) : t.search.name,
      () => showTopic(store, "search"),
      options,
    );
  }
  return state.device.narrow && (hidden || slide > 0) ? "" : directionChoice(scene, direction);
}

/**
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function moveLesson(scene) {
  const { sheet, t, ask, store } = scene;
  const { code, view } = sheet;
  const { direction, hidden } = view;
  const reached = moveStepOf(ask, code, view);
  const lift = `${reached.place}lift`;
  const step = hidden ? moveStepOf(ask, code, { ...view, position: lift }) : reached;
  const lifted = new Set(step.read.map(({ cell }) => cell));
  const name = t.move.lineName(direction, step.place + 1);
  const lifts = step.stages.filter(({ phase }) => phase === "lift");
  const tag = step.phase !== "merge" ? step.phase : madeTile(step).merged ? "pair" : "keep";

  const main = learnFrame(scene, {
    title: heading(t.move.title(direction), name),
    kind: `wall-${direction}`,
    stage: {
      size: step.read.length,
      board: boardView(t, {
        cells: step.cells,
        tapped: true,
        kindOf: (cell) => (lifted.has(cell) ? "ringed" : ""),
      }),
      onCell(cell) {
        const line = lifts.find(({ position }) =>
          moveStepOf(ask, code, { ...view, position }).read.some((each) => each.cell === cell),
        );
        updateView(store, { position: line?.position ?? "" });
      },
    },
    options: moveOptions(scene),
    work: html`<section class="line-stages panel-work follows scrolls" tabindex="0" aria-label=${name}>${
      hidden
        ? lineQuestion(scene, step, name)
        : shownPhases(scene, step).map((phase) => strip(scene, step, phase))
    }</section>`,
    code: searchCode(scene, { tag, variables: variables(step, direction) }),
  });
  /** @param {number} index */
  const positionAt = (index) => moveStepOf(ask, code, view, index).position;
  /** @type {import("../../controls/menu.js").MenuItem[]} */
  const skips = [
    [t.move.nextLine, goTo(store, lifts[step.place + 1]?.position)],
    [t.learn.end, goTo(store, step.next && step.stages[step.stages.length - 1].position)],
  ];
  // A finished line has nothing left to predict, so the question is about the next one.
  const asked = (step.phase === "write" && lifts[step.place + 1]?.position) || lift;
  return {
    main,
    steps: hidden
      ? questionSteps(
          scene,
          t.move.captions.ask(name, direction),
          { hint: lineHint(scene, step) },
          { position: step.next },
        )
      : {
          ...listedSteps(store, step, positionAt, lifts),
          caption: caption(t, step, direction),
          counter: t.learn.counter(step.index + 1, step.count),
          extras: learnExtras(scene, skips, { position: asked }),
        },
    dialog: boardDialog(scene),
    panels: ["work", "code"],
  };
}
