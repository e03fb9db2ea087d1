// Learn, before the search is shown: find a best sequence by hand. Any one of them is right.
import { html } from "lit-html";
import { lessonLimit } from "../../../src/api/learn.js";
import { button, heading, range } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { codePane } from "../../learn/code-pane.js";
import { checkRow, questionSteps } from "../../learn/controls.js";
import { resultOf } from "../../state/compute.js";
import { boardView } from "../board.js";
import { currentTravel, DIRECTIONS, directionsOf, framesOf, showPlayed } from "../moves.js";
import { boardDialog, learnFrame } from "./frame.js";

/** @import { Direction } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */

/**
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function sequenceQuestion(scene) {
  const { sheet, t, ask, compute, store } = scene;
  const { code, view } = sheet;
  const limit = lessonLimit(ask, view);
  const played = view.played.slice(0, limit);
  const { cells, largest } = framesOf(ask, code, played)[played.length];
  const solution = resultOf(compute("tilesSolve", code, limit));
  /** @param {Direction} direction */
  const play = (direction) => {
    if (played.length < limit) showPlayed(store, played + direction, "forward");
  };
  const takeBack = played ? () => showPlayed(store, played.slice(0, -1), "back") : null;

  const slots = range(0, limit - 1).map((i) => {
    const direction = directionsOf(played)[i];
    return direction
      ? html`<li class="chip">${icon(direction)}${t.tiles.directions[direction]}</li>`
      : html`<li class="chip quiet">${i + 1}</li>`;
  });
  const main = learnFrame(scene, {
    title: heading(t.tiles.board, t.search.movesLeft(limit - played.length)),
    stage: {
      size: Math.sqrt(cells.length),
      board: boardView(t, { cells, travel: currentTravel(scene) }),
      onSwipe: play,
    },
    options: "",
    work: html`<section class="guess panel-work">
      ${heading(t.tiles.tryMove, t.search.guessRemark)}
      <div class="directions">${DIRECTIONS.map((direction) =>
        button(
          t.tiles.directions[direction],
          played.length < limit ? () => play(direction) : null,
          {
            icon: direction,
            testid: `move-${direction}`,
          },
        ),
      )}</div>
      ${heading(t.search.yourSequence)}
      <ol class="sequence">${slots}</ol>
      ${solution ? checkRow(scene, largest === solution.answer, t.search.hint(largest)) : t.shell.working}
    </section>`,
    code: codePane(scene, {
      name: "tiles",
      options: { limit, cuts: view.cuts },
      tag: "call",
      variables: [["best", "?"]],
    }),
  });
  return {
    main,
    steps: {
      ...questionSteps(scene, t.tiles.captions.tryIt(limit), { played: "" }),
      back: takeBack,
      first: played ? () => showPlayed(store, "", null) : null,
    },
    dialog: boardDialog(scene),
    onArrow: play,
    panels: ["work", "code"],
  };
}
