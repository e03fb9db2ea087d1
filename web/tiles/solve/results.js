// What the search found: the answer, a shortest way there, and the answer by number of moves.
import { html, nothing } from "lit-html";
import { answerBlock, jobStatus } from "../../controls/answer.js";
import { heading, range } from "../../controls/buttons.js";
import { revealedIf } from "../../controls/chips.js";
import { dialog } from "../../controls/dialog.js";
import { icon } from "../../controls/icons.js";
import { rove } from "../../controls/roving.js";
import { thumbnail } from "../../pictures/thumbnail.js";
import { resultOf } from "../../state/compute.js";
import { byHand } from "../../state/playback.js";
import { tileColours } from "../board.js";
import { limitPicker } from "../limit.js";
import { directionsOf, framesOf, showPlayed } from "../moves.js";

/** @import { Game } from "./game.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

const MOST_THUMBNAILS = 6;
const MOST_SINGLE_BARS = 7;

/**
 * @param {Scene} scene
 * @param {Game} game
 */
function tallyRemark({ sheet, t, limits, computeAside }, { solution, limit, hidden }) {
  if (hidden) return t.shell.answerHidden;
  if (!solution?.exact) return "";
  const countable = limit > 0 && limit <= limits.lessonMoves;
  const tally = countable ? resultOf(computeAside("tilesTally", sheet.code, limit)) : null;
  if (tally) return t.tiles.tally(tally.reaching, tally.sequences);
  return countable ? "" : t.tiles.proven;
}

/**
 * Of the two searches, from the start and from the player's last move, the one that is running comes
 * first, and then one that ended early.
 * @param {Scene} scene
 * @param {Game} game
 */
function searchStatus(scene, { job, solution, detour }) {
  const { tiles: words } = scene.t;
  if (detour?.status === "running") return jobStatus(scene, detour, words.seekingWayOn);
  if (!solution?.exact) {
    const proven = job.value ? job.value.byDepth.length - 1 : 0;
    return jobStatus(scene, job, (solution ? words.notProven : words.provenSoFar)(proven));
  }
  return detour && !detour.value?.exact ? jobStatus(scene, detour, words.wayOnStopped) : null;
}

/**
 * @param {Scene} scene
 * @param {Game} game
 */
export function boardAnswer(scene, game) {
  const { state, t, limits } = scene;
  const { solution, limit } = game;
  const { narrow, embedded } = state.device;
  const brief = narrow && !embedded;
  /** @param {string} shown */
  const choice = (shown) =>
    embedded ? html`<b>${shown}</b>` : limitPicker(scene, limit, limits.moves, shown);
  return answerBlock(scene, {
    value: solution?.answer ?? null,
    atLeast: !solution?.exact,
    title: brief ? t.tiles.largestTile : t.tiles.answerTitle(choice(t.tiles.moves(limit))),
    remark: brief ? choice(t.tiles.atMost(limit)) : tallyRemark(scene, game),
    status: searchStatus(scene, game),
  });
}

/**
 * @param {Scene} scene
 * @param {Game} game
 */
export function shortestWay({ state, sheet, t, ask, store }, { solution, played, hidden }) {
  const moves = hidden ? "" : (solution?.moves ?? "");
  const frames = framesOf(ask, sheet.code, moves);
  const pictured = !state.device.narrow && moves.length <= MOST_THUMBNAILS;
  const upcoming = moves.startsWith(played) ? played.length : -1;

  const cards = directionsOf(moves).map((direction, i) => {
    const { cells, winning } = frames[i + 1];
    const show = () => showPlayed(store, moves.slice(0, i + 1), i === upcoming ? "forward" : null);
    return html`<button class="way-step" data-rove aria-current=${i === upcoming}
      ${revealedIf(i === upcoming)} @click=${byHand(store, show)}>
      <span class="chip">${icon(direction)}<span>${t.tiles.directions[direction]}</span></span>
      ${pictured ? thumbnail(cells, (cell) => winning.includes(cell)) : nothing}
    </button>`;
  });
  const title = solution?.exact === false ? t.tiles.bestFound : t.tiles.shortestWay;
  const empty = hidden ? t.tiles.wayHidden : solution ? t.tiles.noMoveNeeded : t.shell.working;
  return html`<section class="way">
    ${heading(title, pictured && moves ? t.tiles.shortestWayRemark : "")}
    ${
      moves
        ? html`<div class="way-steps roving follows ${pictured ? "pictured" : ""}"
          data-testid="way" @keydown=${rove()}>${cards}</div>`
        : html`<p class="placeholder">${empty}</p>`
    }
  </section>`;
}

/** @param {number[]} byDepth One bar a move; for many moves, one for each run of equal answers. */
function bars(byDepth) {
  const starts = range(0, byDepth.length - 1).filter(
    (depth) => byDepth.length <= MOST_SINGLE_BARS || byDepth[depth] !== byDepth[depth - 1],
  );
  const values = [...new Set(byDepth)];
  return starts.map((depth, i) => {
    const value = byDepth[depth];
    const until = (starts[i + 1] ?? byDepth.length) - 1;
    return html`<li style="${tileColours(value)}--height:${(values.indexOf(value) + 1) / values.length}">
      <span class="bar ${value === byDepth[depth - 1] ? "same" : ""}">${value}</span>
      <span>${until > depth ? `${depth}–${until}` : depth}</span>
    </li>`;
  });
}

/**
 * @param {Words} t
 * @param {Game} game
 */
export function depthChart(t, { job, hidden }) {
  return html`<section class="depths">
    ${heading(t.tiles.byDepth)}
    ${
      job.value && !hidden
        ? html`<ol class="bars scrolls" tabindex="0" aria-label=${t.tiles.byDepth}>${bars(job.value.byDepth)}</ol>`
        : html`<p class="placeholder">${hidden ? "?" : "…"}</p>`
    }
  </section>`;
}

/**
 * @param {Scene} scene
 * @param {Game} game
 */
export function searchDialog(scene, game) {
  const { t } = scene;
  const { job } = game;
  return dialog(
    scene,
    t.tiles.searchDetails,
    html`<dl class="facts">
      <dt>${t.tiles.boardsSearched}</dt><dd>${job.value ? t.number(job.value.nodes) : "…"}</dd>
      <dt>${t.tiles.time}</dt><dd>${t.tiles.milliseconds(job.ms)}</dd>
    </dl>
    <p>${tallyRemark(scene, game)}</p>
    <p class="muted">${t.tiles.searchRemark}</p>`,
  );
}
