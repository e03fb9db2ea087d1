// The JSON of the lessons' steps, and the way from a view to its step.

import { EngineRefusal } from "./engine.js";

/** @import { View } from "./link.js" */
/** @import { Calls, Contact } from "./types.js" */

/**
 * @typedef {object} Listed A step in a list of them.
 * @property {string} position Its name in a link.
 * @property {number} place Its line (from 0) or its command (from 1).
 * @property {number} at The tile or gear that it looks at, or -1.
 * @property {number} index
 * @property {number} count
 * @property {string} [back]
 * @property {string} [next]
 * @property {{ index: number, phase: string, position: string }[]} stages Where each phase starts.
 */

/** @typedef {{ value: number, cell: number, merged: boolean }} LineTile */

/**
 * @typedef {object} MoveDetails Lines start at the wall.
 * @property {"lift" | "gather" | "merge" | "write"} phase
 * @property {number[]} cells The board, with the finished lines written back.
 * @property {LineTile[]} read
 * @property {LineTile[]} gathered
 * @property {LineTile[]} merged
 * @property {number} mergedSoFar
 */
/** @typedef {Listed & MoveDetails} MoveStep */

/**
 * @typedef {object} Level A call that is under way or waiting.
 * @property {string} code
 * @property {number[]} cells
 * @property {number} largest
 * @property {(number | "skipped" | "untried")[]} branches The largest tile found each way.
 */

/**
 * @typedef {object} SearchStep
 * @property {string} position
 * @property {"call" | "copy" | "move" | "return" | "done"} phase
 * @property {string} path
 * @property {number} cut The one of CUTS that ends the branch here, or 0.
 * @property {number} call
 * @property {number} calls
 * @property {number} best
 * @property {number} bestBefore
 * @property {number} ceiling The largest tile, doubled for every move left.
 * @property {number} firstLeaf
 * @property {number} leavesPassed Visited or cut away.
 * @property {Level[]} stack The last is the call that is under way.
 * @property {string} [back]
 * @property {string} [next]
 * @property {string} [over]
 * @property {string} [out]
 * @property {string} [nextBest]
 */

/**
 * @typedef {object} SearchMap
 * @property {number} answer
 * @property {number} calls
 * @property {number[]} leaves The largest tile after each sequence, in visiting order.
 * @property {boolean[]} visited False where a cut spares the visit.
 * @property {number[]} bestCalls The calls that raise the best.
 * @property {number[]} callsWithOneCut In the order of CUTS.
 */

/**
 * @typedef {object} SearchCost Of a search that was stopped, it holds what there was so far.
 * @property {number} answer
 * @property {number} calls
 * @property {boolean} exact Whether the search ran to its end.
 */

/**
 * @typedef {"read" | "compare" | "group" | "decide" | "seed" | "left" | "right" | "turn" | "score"
 *   } GearPhase
 */

/**
 * @typedef {object} GearDetails Null stands for what is not yet known at this step.
 * @property {GearPhase} phase
 * @property {string[]} gears
 * @property {number[]} points
 * @property {number} answer
 * @property {(Contact | "differs" | null)[]} contacts
 * @property {(number | null)[]} turns
 * @property {number[]} parents Gears count from 1.
 * @property {number[]} roots
 */
/** @typedef {Listed & GearDetails} GearStep */

/** @typedef {<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>) => ReturnType<Calls[Name]>} Call */

/** The bits of a set of cuts, as in engine/tiles/lesson/cuts.h. The search steps through these. */
export const CUTS = { unchanged: 1, bound: 2, seen: 4 };
/** The topic "savings" measures one more. */
export const MEASURED_CUTS = { ...CUTS, sum: 8 };
export const EVERY_CUT = 15;

/** The names of that topic's steps: no cut, each cut alone, and those that are on. */
export const SAVINGS_STEPS = /** @type {const} */ ([
  "",
  "unchanged",
  "bound",
  "seen",
  "sum",
  "all",
]);

/** @type {(call: Call, view: View) => number} Learn and Debug stop at fewer moves than Solve. */
export const lessonLimit = (call, view) => Math.min(view.limit, call("limits").lessonMoves);

/** @type {(call: Call, code: string, view: View, seek?: number) => MoveStep} */
export function moveStepOf(call, code, { played, direction, position }, seek = -1) {
  const board = call("tilesPlay", code, played).frames[played.length].code;
  return call("moveStep", board, direction, position, seek);
}

/** @type {(call: Call, code: string, view: View) => SearchStep} */
export const searchStepOf = (call, code, view) =>
  call("searchStep", code, lessonLimit(call, view), view.cuts, view.position);

/** @type {(call: Call, code: string, view: View) => number} From 1; 0 if there is none. */
export const commandOf = (call, code, { position }) =>
  Number.parseInt(position, 10) || Math.min(1, call("gearsDescribe", code).commands.length);

/**
 * @param {Call} call
 * @param {string} code
 * @param {View} view
 * @param {string[]} gears The teeth before the view's command. Getting them can take long.
 */
export function gearStepOf(call, code, view, gears, seek = -1) {
  const command = commandOf(call, code, view);
  const walking = view.method === "walk";
  return call("gearsStep", code, command, gears.join(""), walking, view.position, seek);
}

/** @type {(...args: Parameters<typeof searchStepOf>) => SearchStep | null} A link may name no step. */
export function searchStepIfAny(...args) {
  try {
    return searchStepOf(...args);
  } catch (error) {
    if (error instanceof EngineRefusal) return null;
    throw error;
  }
}
