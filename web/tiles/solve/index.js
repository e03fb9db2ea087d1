// Solve for 2048: the board to edit and play on, beside the results.
import { html, nothing } from "lit-html";
import { solveExtras } from "../../controls/answer.js";
import { heading } from "../../controls/buttons.js";
import { caseList } from "../../controls/cases.js";
import { openDialog } from "../../controls/dialog.js";
import { icon } from "../../controls/icons.js";
import { byHand } from "../../state/playback.js";
import { numberedSteps } from "../../state/screen.js";
import { boardView } from "../board.js";
import { boardInput } from "../editor.js";
import { DIRECTIONS } from "../moves.js";
import { boardStage, zoomButton } from "../stage.js";
import { gameCaption } from "./caption.js";
import { cellField, cellMessage, focusCell } from "./cell-field.js";
import { currentGame, followRoute, hintsFor, playMove } from "./game.js";
import { boardAnswer, depthChart, searchDialog, shortestWay } from "./results.js";

/** @import { Game } from "./game.js" */
/** @import { Scene } from "../../state/scene.js" */

/**
 * @param {Scene} scene
 * @param {Game} game
 */
function moveButtons(scene, game) {
  const { state, t, store } = scene;
  const { route, played, movesLeft, hidden } = game;
  const hints = hintsFor(scene, game);
  return DIRECTIONS.map((direction) => {
    const best = hints && `${hints.exact ? "" : "≥"}${hints.best[direction]}`;
    const name = t.tiles.directions[direction];
    const suggested = !hidden && route[played.length] === direction;
    return html`<button class="move move-${direction} ${suggested ? "suggested" : ""}"
      data-testid="move-${direction}" aria-disabled=${movesLeft === 0}
      @click=${byHand(store, () => playMove(store, direction))}>${icon(direction)}${
        best
          ? html`<span class="unseen">${name}</span> <small class="best ${state.device.narrow && best.length > 4 ? "unseen" : ""}">${t.tiles.best}</small> <b style="--digits:${best.length}">${best}</b>`
          : html`<small>${name}</small>`
      }</button>`;
  });
}

/**
 * @param {Scene} scene
 * @param {Game} game
 */
function playArea(scene, game) {
  const { state, t, store } = scene;
  const { frame, played, hidden, solution } = game;
  const { narrow, embedded } = state.device;
  const size = Math.sqrt(frame.cells.length);
  const marked = new Set(solution && !hidden ? frame.winning : []);
  const board = boardView(t, {
    cells: frame.cells,
    kindOf: (cell) => (marked.has(cell) ? "winning" : ""),
    travel: game.travel,
    tapped: true,
    overlay: html`${played || embedded ? nothing : cellField(scene, frame.cells)}${cellMessage(scene, size)}`,
  });
  if (embedded) return boardStage(scene, { size, board });
  /** @param {import("../../../src/api/types.js").Direction} direction */
  const onSwipe = (direction) => byHand(store, () => playMove(store, direction))();
  return html`<section class="play-area" aria-label=${t.tiles.board}>
    ${boardStage(scene, { size, board, onCell: (cell) => focusCell(store, cell), onSwipe })}
    ${narrow ? heading(t.tiles.tryMove, hidden ? "" : t.tiles.tryMoveRemark) : nothing}
    ${zoomButton(scene, size)}${moveButtons(scene, game)}
  </section>`;
}

/** @type {(scene: Scene, game: Game, size: number) => unknown} The way, or moves to find it with. */
const embeddedMoves = (scene, game, size) =>
  html`${zoomButton(scene, size)}${
    game.hidden
      ? html`<section class="way">${heading(scene.t.tiles.tryMove)}<div class="way-steps tries">${moveButtons(scene, game)}</div></section>`
      : shortestWay(scene, game)
  }`;

/**
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function tilesSolve(scene) {
  const { state, sheet, t, ask, compute, store } = scene;
  const game = currentGame(scene);
  const { route, played, limit, hidden } = game;
  const board = ask("tilesDescribe", sheet.code);
  const last = hidden || game.detour ? limit : route.length;
  // The scrubber shows all the moves that may be played, but stops where the route does.
  const steps = numberedSteps(played.length, last, (step, motion) =>
    followRoute(store, game, step, motion),
  );
  const answer = boardAnswer(scene, game);
  const input = boardInput(scene, board, [[t.tiles.searchDetails, openDialog(store, "search")]]);
  const area = playArea(scene, game);
  const cases = caseList(scene, (code) => compute("tilesSolve", code, limit));
  return {
    main: state.device.embedded
      ? html`<div class="solve-tiles">${answer}${area}${embeddedMoves(scene, game, board.size)}</div>`
      : state.device.narrow
        ? html`<div class="solve">${answer}${input}${cases}${area}${shortestWay(scene, game)}${depthChart(t, game)}</div>`
        : html`${cases}<div class="solve-tiles">${area}
        <div class="results">${answer}${shortestWay(scene, game)}${depthChart(t, game)}${input}</div></div>`,
    steps: {
      ...steps,
      next: played.length < route.length ? steps.next : null,
      caption: gameCaption(t, game),
      waiting: !hidden && (game.detour ?? game.job).status === "running",
      counter: t.tiles.counter(played.length, last),
      extras: solveExtras(scene),
    },
    dialog: state.ui.dialog === "search" ? searchDialog(scene, game) : nothing,
    onArrow: (direction) => playMove(store, direction),
  };
}
