// Learn, the search: the call under way, the saved boards, the map of leaves, and the cuts.
import { html, nothing } from "lit-html";
import { CUTS, lessonLimit } from "../../../src/api/learn.js";
import { describeLinkFault } from "../../../src/api/words/index.js";
import { jobStatus } from "../../controls/answer.js";
import { heading } from "../../controls/buttons.js";
import { goTo, learnExtras } from "../../learn/controls.js";
import { presenting } from "../../state/state.js";
import { updateView } from "../../state/store.js";
import { boardView } from "../board.js";
import { DIRECTIONS, directionsOf, framesOf } from "../moves.js";
import { boardDialog, cutSwitch, learnFrame, searchCode } from "./frame.js";
import { leafMap } from "./leaf-map.js";
import { searchStepAt } from "./search-step.js";
import { savedBoards } from "./stack.js";

/** @import { SearchMap, SearchStep } from "../../../src/api/learn.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Words } from "../../text/index.js" */

const CUT_NAMES = /** @type {(keyof typeof CUTS)[]} */ (Object.keys(CUTS));

/**
 * @param {Scene} scene
 * @param {SearchStep} step
 * @param {number} limit
 */
function caption({ t, ask }, { phase, path, cut, stack, best, bestBefore, ceiling, calls }, limit) {
  const words = t.search.captions;
  const moves = directionsOf(path);
  const direction = moves[moves.length - 1];
  const depth = stack.length - 1;
  const { largest, branches } = stack[depth];
  if (phase === "done") return words.done(calls, best);
  if (phase === "copy") return words.copy(depth, direction);
  if (phase === "return")
    return words.back(direction, Number(branches[DIRECTIONS.indexOf(direction)]), depth);
  if (phase === "move") {
    if (cut) return cut === CUTS.unchanged ? words.unchanged(direction) : words.seen(direction);
    return framesOf(ask, stack[depth].code, direction)[1].changed
      ? words.move(direction, depth)
      : words.idle(direction, depth);
  }
  if (cut) return words.bound(largest, limit - depth, ceiling, best);
  if (depth === 0) return limit > 0 ? words.start(limit) : words.noMoves(largest);
  if (best > bestBefore) return words.newBest(moves, best, bestBefore);
  return depth === limit ? words.leaf(moves, largest, best) : words.call(moves, limit - depth);
}

/** @param {SearchStep} step */
function lineTag({ phase, cut, best, bestBefore }, isLeaf = false) {
  const cutName = CUT_NAMES.find((name) => CUTS[name] === cut);
  if (cutName) return cutName;
  if (phase === "call") return isLeaf || best > bestBefore ? "read" : "call";
  return phase === "return" ? "recurse" : phase;
}

/**
 * The board that the current line works on.
 * @param {Scene} scene
 * @param {SearchStep} step
 */
function currentBoard({ state, t, ask }, { phase, path, stack, position, best, bestBefore }) {
  const { code, cells } = stack[stack.length - 1];
  if (phase !== "move") {
    const record = best > bestBefore ? cells.indexOf(best) : -1;
    return boardView(t, { cells, kindOf: (cell) => (cell === record ? "ringed" : "") });
  }
  const moved = framesOf(ask, code, path.slice(-1))[1];
  const travel =
    state.ui.motion === "forward" ? { key: position, to: moved.to, before: cells } : null;
  return boardView(t, { cells: moved.cells, travel });
}

/**
 * @param {Words} t
 * @param {SearchMap} map
 * @param {number} cuts
 * @param {(cuts: number) => void} choose
 */
const cutSwitches = (t, map, cuts, choose) =>
  html`<section class="cuts">
    ${heading(t.search.cuts, t.search.cutsRemark)}
    ${CUT_NAMES.map((name, i) => {
      const calls = html`<b>${t.number(map.callsWithOneCut[i])}</b>`;
      return cutSwitch(t, name, Boolean(cuts & CUTS[name]), () => choose(cuts ^ CUTS[name]), calls);
    })}
  </section>`;

/**
 * The starting board, while there is no step to show.
 * @type {(scene: Scene, found: ReturnType<typeof searchStepAt>) => import("../../state/screen.js").Screen}
 */
function withoutStep(scene, { job, outlined }) {
  const { sheet, t, language, ask, store } = scene;
  const { size, cells } = ask("tilesDescribe", sheet.code);
  const waiting = job.status === "running";
  return {
    main: learnFrame(scene, {
      title: heading(t.tiles.board),
      stage: { size, board: boardView(t, { cells }) },
      options: nothing,
      work: outlined
        ? nothing
        : html`<p class="placeholder panel-work">${jobStatus(scene, job, t.search.name)}</p>`,
      code: searchCode(scene, { tag: "", variables: [] }),
    }),
    steps: {
      caption: outlined
        ? describeLinkFault("damaged", language)
        : waiting
          ? t.shell.working
          : t.tiles.captions.stopped,
      first: sheet.view.position ? goTo(store, "") : null,
      back: null,
      next: null,
      waiting,
      scrubber: null,
      counter: "",
    },
    dialog: boardDialog(scene),
    panels: ["work", "code"],
  };
}

/**
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function searchLesson(scene) {
  const { state, sheet, t, ask, store } = scene;
  const { view } = sheet;
  const { cuts } = view;
  const limit = lessonLimit(ask, view);
  const found = searchStepAt(scene, view.position);
  const { outlined, step } = found;
  if (!step) return withoutStep(scene, found);
  const { phase, path, stack, best, bestBefore } = step;
  const depth = stack.length - 1;
  const isLeaf = phase === "call" && depth === limit;
  const map = /** @type {SearchMap} */ (ask("searchMap", outlined, limit, cuts));

  /** @type {(withCuts: number, call: number, towards: string) => void} */
  const seek = (withCuts, call, towards) =>
    updateView(store, {
      cuts: withCuts,
      ...ask("searchSeek", outlined, limit, withCuts, call, towards),
    });
  const switches = cutSwitches(t, map, cuts, (chosen) =>
    phase === "done" ? updateView(store, { cuts: chosen }) : seek(chosen, 0, path),
  );
  const mapView = limit > 0 && leafMap(t, map, step, limit, (towards) => seek(cuts, 0, towards));

  const main = learnFrame(scene, {
    title: heading(
      t.search.boardTitles[phase],
      isLeaf ? t.search.leafAt(depth) : t.search.depth(depth),
    ),
    stage: { size: Math.sqrt(stack[0].cells.length), board: currentBoard(scene, step) },
    options: presenting(state) || state.device.narrow ? nothing : switches,
    work: html`${savedBoards(scene, step, limit)}${mapView || nothing}${
      presenting(state) || state.device.narrow
        ? html`<div class="panel-map">${switches}</div>`
        : nothing
    }`,
    code: searchCode(scene, {
      tag: lineTag(step, isLeaf),
      aside: depth > 0 ? { tag: "recurse", note: t.search.waiting(depth) } : null,
      variables: [
        ["depth", depth],
        ["d", path.length > depth ? DIRECTIONS.indexOf(directionsOf(path)[depth]) : "–"],
        ["top(b)", stack[depth].largest],
        [
          "best",
          best > bestBefore
            ? html`<span class="muted">${bestBefore} →</span> <em>${best}</em>`
            : best,
        ],
      ],
    }),
  });

  // From here, the move can be watched line by line.
  const insideMove = () =>
    updateView(store, {
      topic: "move",
      played: path.slice(0, -1),
      direction: directionsOf(path)[path.length - 1],
      position: "",
      caller: step.position,
    });
  return {
    main,
    steps: {
      caption: caption(scene, step, limit),
      first: step.back ? goTo(store, "") : null,
      back: goTo(store, step.back),
      next: goTo(store, step.next, "forward"),
      scrubber: {
        value: step.call,
        min: 1,
        max: step.calls,
        ticks: map.bestCalls,
        seek: (call) => seek(cuts, call, ""),
      },
      counter: t.search.counter(step.call, step.calls),
      extras: learnExtras(
        scene,
        [
          [t.search.over, goTo(store, step.over)],
          [t.search.out, goTo(store, step.out)],
          [t.search.nextBest, goTo(store, step.nextBest)],
          [t.learn.end, goTo(store, step.next && "done")],
          [t.search.insideMove, path ? insideMove : null],
        ],
        { position: "", played: "" },
      ),
    },
    dialog: boardDialog(scene),
    panels: ["work", "map", "code"],
  };
}
