// Solve for 2048: the board to edit and play on, beside the results.
import { html, nothing } from "lit-html";
import { solveExtras } from "../../controls/answer.js";
import { heading } from "../../controls/buttons.js";
import { caseList } from "../../controls/cases.js";
import { openDialog } from "../../controls/dialog.js";
import { icon } from "../../controls/icons.js";
import { compute, resultOf } from "../../state/compute.js";
import { ask } from "../../state/engine.js";
import { byHand } from "../../state/playback.js";
import { numberedSteps } from "../../state/screen.js";
import { currentSheet, state } from "../../state/store.js";
import { t } from "../../text/index.js";
import { boardView } from "../board.js";
import { boardInput, cellField, focusCell } from "../editor.js";
import {
  currentGame,
  currentTravel,
  DIRECTIONS,
  hintsFor,
  playMove,
  showPlayed,
} from "../moves.js";
import { boardStage, zoomButton } from "../stage.js";
import { gameCaption } from "./caption.js";
import { boardAnswer, depthChart, searchDialog, shortestWay } from "./results.js";

/** @import { Game } from "../moves.js" */

/** @param {Game} game */
function moveButtons(game) {
  const { route, played, movesLeft, hidden } = game;
  const hints = hintsFor(game);
  return DIRECTIONS.map((direction) => {
    const best = hints && `${hints.exact ? "" : "≥"}${hints.best[direction]}`;
    const name = t.tiles.directions[direction];
    const suggested = !hidden && route[played.length] === direction;
    return html`<button class="move move-${direction} ${suggested ? "suggested" : ""}"
      data-testid="move-${direction}" aria-disabled=${movesLeft === 0}
      @click=${byHand(() => playMove(direction))}>${icon(direction)}${
        best
          ? html`<span class="unseen">${name}</span> <small class=${state.ui.narrow && best.length > 4 ? "unseen" : ""}>${t.tiles.best}</small> <b style="--digits:${best.length}">${best}</b>`
          : html`<small>${name}</small>`
      }</button>`;
  });
}

/** @param {Game} game */
function playArea(game) {
  const { frame, frames, hidden, solution } = game;
  const size = Math.sqrt(frame.cells.length);
  const marked = new Set(solution && !hidden ? frame.winning : []);
  const board = boardView({
    cells: frame.cells,
    kindOf: (cell) => (marked.has(cell) ? "winning" : ""),
    travel: currentTravel(),
    overlay: cellField(frames[0].cells),
  });
  /** @param {import("../../../src/api/types.js").Direction} direction */
  const onSwipe = (direction) => byHand(() => playMove(direction))();
  return html`<section class="play-area" aria-label=${t.tiles.board}>
    ${boardStage({ size, board, onCell: focusCell, onSwipe })}
    ${state.ui.narrow ? heading(t.tiles.tryMove, hidden ? "" : t.tiles.tryMoveRemark) : nothing}
    ${zoomButton(size)}${moveButtons(game)}
  </section>`;
}

/** @returns {import("../../state/screen.js").Screen} */
export function tilesSolve() {
  const game = currentGame();
  const { route, played, limit, hidden } = game;
  const board = ask("tilesDescribe", currentSheet().code);
  const last = hidden || game.detour ? limit : route.length;
  // The scrubber shows all the moves that may be played, but stops where the route does.
  const steps = numberedSteps(played.length, last, (step, motion) =>
    showPlayed(route.slice(0, step), step > route.length ? null : motion),
  );
  const answer = boardAnswer(game);
  const input = boardInput(board, [[t.tiles.searchDetails, openDialog("search")]]);
  const cases = caseList((code) => resultOf(compute("tilesSolve", code, limit)));
  return {
    main: state.ui.narrow
      ? html`${answer}${input}${cases}${playArea(game)}${shortestWay(game)}${depthChart(game)}`
      : html`${cases}<div class="solve-tiles">${playArea(game)}
        <div class="results">${answer}${shortestWay(game)}${depthChart(game)}${input}</div></div>`,
    steps: {
      ...steps,
      next: played.length < route.length ? steps.next : null,
      caption: gameCaption(game),
      waiting: game.detour?.status === "running",
      counter: t.tiles.counter(played.length, last),
      extras: solveExtras(),
    },
    dialog: state.ui.dialog === "search" ? searchDialog(game) : nothing,
    onArrow: playMove,
  };
}
