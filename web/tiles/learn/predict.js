// Learn, before the search is shown: find a best sequence by hand. Any one of them is right.
import { html, nothing } from "lit-html";
import { lessonLimit } from "../../../src/api/learn.js";
import { jobStatus } from "../../controls/answer.js";
import { button, heading, range } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { questionSteps } from "../../learn/question.js";
import { thumbnail } from "../../pictures/thumbnail.js";
import { resultOf } from "../../state/compute.js";
import { updateView } from "../../state/store.js";
import { boardView } from "../board.js";
import { currentTravel, DIRECTIONS, directionsOf, framesOf, showPlayed } from "../moves.js";
import { boardDialog, learnFrame, searchCode } from "./frame.js";

/** @import { Direction, Solution } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */

/** @type {(scene: Scene, best: number | "?") => unknown} */
const codeBeside = (scene, best) =>
  searchCode(scene, { tag: best === "?" ? "call" : "done", variables: [["best", best]] });

/** @type {(scene: Scene, played: string, largest: number, best: Solution | null) => string | null} */
function sequenceHint({ sheet, t }, played, largest, best) {
  if (!played && sheet.view.limit > 0) return t.search.unplayed;
  if (!best) return t.shell.working;
  return largest < best.answer ? t.search.hint(largest) : null;
}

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
  const hint = sequenceHint(scene, played, largest, solution);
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
      ${heading(t.search.sequences.yours)}
      <ol class="sequence">${slots}</ol>
    </section>`,
    code: codeBeside(scene, "?"),
  });
  return {
    main,
    steps: {
      ...questionSteps(scene, t.tiles.captions.tryIt(limit), { hint }, { revealed: true }),
      back: takeBack,
      first: played ? () => showPlayed(store, "", null) : null,
    },
    dialog: boardDialog(scene),
    onArrow: play,
    panels: ["work", "code"],
  };
}

/**
 * A sequence, with the board after each of its moves.
 * @param {Scene} scene
 * @param {"yours" | "best"} whose
 * @param {string} moves
 */
function playedOut({ sheet, t, ask }, whose, moves) {
  const frames = framesOf(ask, sheet.code, moves);
  return html`<section data-testid="sequence-${whose}">
    ${heading(t.search.sequences[whose], t.search.makes(frames[moves.length].largest))}
    <ol class="played-out" style="--moves:${lessonLimit(ask, sheet.view)}">${directionsOf(
      moves,
    ).map(
      (direction, i) =>
        html`<li>${thumbnail(frames[i + 1].cells)}${icon(direction)} ${t.tiles.directions[direction]}</li>`,
    )}</ol>
  </section>`;
}

/**
 * What Reveal shows, on the way to the search: the student's sequence above a best one.
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function sequenceAnswer(scene) {
  const { sheet, t, ask, compute, store } = scene;
  const { code, view } = sheet;
  const limit = lessonLimit(ask, view);
  const played = view.played.slice(0, limit);
  const job = compute("tilesSolve", code, limit);
  const best = resultOf(job);
  const { size, cells } = ask("tilesDescribe", code);
  const main = learnFrame(scene, {
    title: heading(t.search.boardTitles.done),
    stage: { size, board: boardView(t, { cells }) },
    options: "",
    work: html`<div class="guess panel-work">
      ${played ? playedOut(scene, "yours", played) : nothing}
      ${best ? playedOut(scene, "best", best.moves) : jobStatus(scene, job, t.shell.working)}
    </div>`,
    code: codeBeside(scene, best?.answer ?? "?"),
  });
  /** @param {Solution} solution */
  const caption = ({ moves, answer }) =>
    moves
      ? t.search.captions.best(directionsOf(moves), answer)
      : t.tiles.captions.alreadyThere(answer);
  return {
    main,
    steps: {
      caption: best ? caption(best) : t.shell.working,
      first: null,
      back: () => updateView(store, { revealed: false, hidden: true }),
      next: () => updateView(store, { revealed: false, played: "" }),
      scrubber: null,
      counter: "",
    },
    dialog: boardDialog(scene),
    panels: ["work", "code"],
  };
}
