// Learn, the search: the call under way, the saved boards, the map of leaves, and the cuts.
import { html, nothing } from "lit-html";
import { CUTS, lessonLimit, searchStepOf } from "../../../src/api/learn.js";
import { jobStatus } from "../../controls/answer.js";
import { heading } from "../../controls/buttons.js";
import { goTo, learnExtras } from "../../learn/controls.js";
import { resultOf } from "../../state/compute.js";
import { presenting } from "../../state/state.js";
import { updateView } from "../../state/store.js";
import { boardView } from "../board.js";
import { DIRECTIONS, directionsOf, framesOf } from "../moves.js";
import { boardDialog, cutSwitch, learnFrame, searchCode } from "./frame.js";
import { leafMap } from "./leaf-map.js";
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
 * @param {SearchMap | null} map
 * @param {number} cuts
 * @param {(cuts: number) => void} choose
 */
const cutSwitches = (t, map, cuts, choose) =>
  html`<section class="cuts">
    ${heading(t.search.cuts, t.search.cutsRemark)}
    ${CUT_NAMES.map((name, i) => {
      const calls = html`<b>${map ? t.number(map.callsWithOneCut[i]) : "…"}</b>`;
      return cutSwitch(t, name, Boolean(cuts & CUTS[name]), () => choose(cuts ^ CUTS[name]), calls);
    })}
  </section>`;

/**
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function searchLesson(scene) {
  const { state, sheet, t, ask, compute, store } = scene;
  const { code, view } = sheet;
  const { cuts } = view;
  const limit = lessonLimit(ask, view);
  const step = searchStepOf(ask, code, view);
  const { phase, path, stack, best, bestBefore } = step;
  const depth = stack.length - 1;
  const isLeaf = phase === "call" && depth === limit;
  const mapJob = compute("searchMap", code, limit, cuts);
  const map = resultOf(mapJob);

  /** @type {(withCuts: number, call: number, towards: string) => void} */
  const seek = (withCuts, call, towards) =>
    updateView(store, {
      cuts: withCuts,
      ...ask("searchSeek", code, limit, withCuts, call, towards),
    });
  const switches = cutSwitches(t, map, cuts, (chosen) =>
    phase === "done" ? updateView(store, { cuts: chosen }) : seek(chosen, 0, path),
  );
  const mapView = map
    ? limit > 0 && leafMap(t, map, step, limit, (towards) => seek(cuts, 0, towards))
    : html`<p class="placeholder panel-map">${jobStatus(scene, mapJob, t.search.map)}</p>`;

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
        ticks: map?.bestCalls ?? [],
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
