// Whether what a link names exists in its puzzle. The engine refuses a step that does not.

import { isChallenge } from "./challenge.js";
import { comparedLimit } from "./comparison.js";
import { EngineRefusal } from "./engine.js";
import {
  CUTS,
  commandOf,
  EVERY_CUT,
  gearStepOf,
  moveStepOf,
  SAVINGS_STEPS,
  searchStepOf,
} from "./learn.js";
import { ANSWER } from "./link-fields.js";
import { BLANK_RUN, readRun } from "./link-run.js";
import { tracedCommand } from "./traced.js";

/** @import { Engine } from "./engine.js" */
/** @import { Shared, View } from "./link.js" */
/** @import { Puzzle } from "./types.js" */

/** A search reports about once a millisecond. Counting its reports gives the same on any device. */
const REPORTS_IN_A_HURRY = 8;

/**
 * A link never opens at some other step instead.
 * @param {Engine} engine
 * @param {Shared} shared
 * @param {boolean} [hurried] A step that takes a long search to find passes unchecked, and whoever
 *   shows it must be ready for a refusal.
 */
export function fitsPuzzle(engine, { puzzle, code, view }, hurried = false) {
  let reports = 0;
  const isLong = () => ++reports > REPORTS_IN_A_HURRY;
  /** @type {import("./learn.js").Call} */
  const call = (name, ...args) =>
    engine.watch(
      hurried && ["searchStep", "tilesCompare"].includes(name) ? isLong : null,
      name,
      ...args,
    );
  try {
    if (!dialogueFits(call, puzzle, view)) return false;
    if (isChallenge(view) ? !challengeFits(call, code, view) : view.tried) return false;
    if (puzzle === "tiles") {
      if (view.topic === "savings") {
        if (!SAVINGS_STEPS.some((step) => step === view.position)) return false;
      } else if (view.position) {
        (view.topic === "move" ? moveStepOf : searchStepOf)(call, code, view);
      }
      if (view.caller) searchStepOf(call, code, { ...view, position: view.caller });
      const cutsExist =
        view.cuts <= CUTS.unchanged + CUTS.bound + CUTS.seen && view.cutsOff <= EVERY_CUT;
      return cutsExist && view.limit <= call("limits").moves && view.played.length <= view.limit;
    }
    if (view.position) {
      const before = call("gearsRun", code, Math.max(0, commandOf(call, code, view) - 1));
      gearStepOf(call, code, view, before?.gears ?? []);
    }
    return view.done <= call("gearsDescribe", code).commands.length;
  } catch (error) {
    if (error instanceof EngineRefusal) return false;
    throw error;
  }
}

/**
 * The engine gives gears back without their commands, which a challenge must not have.
 * @type {(call: import("./learn.js").Call, code: string, view: View) => boolean}
 */
function challengeFits(call, code, { mode, played, goal, limit, tried }) {
  call("challengePlay", code, goal, limit, tried);
  return mode === "solve" && !played && call("challengePlay", code, goal, limit, "").code === code;
}

/**
 * @param {import("./learn.js").Call} call
 * @param {Puzzle} puzzle
 * @param {View} view
 */
function dialogueFits(call, puzzle, view) {
  const { tests, seen, mistake, variant, example, shown } = view;
  const tiles = puzzle === "tiles";
  for (const { code, ask, outcome } of tests) {
    if (ask === "x" && !ANSWER.test(outcome)) return false;
    call(`${puzzle}Describe`, code);
    if (!(tiles ? "xLR" : "xT").includes(ask)) return false;
  }
  const run = readRun(view.run) ?? BLANK_RUN;
  for (const code of [...run.failed, ...run.codes]) call(`${puzzle}Describe`, code);
  if (seen && !(tiles && call("tilesSeen", seen))) return false;
  if (run.seen && !(tiles ? call("tilesSeen", run.seen) : tracedCommand(call, run.seen)))
    return false;
  if (!example) return shown < 0;
  if (!tiles) return shown < call("gearsCompare", example, mistake, variant).steps.length;
  const sides = call("tilesCompare", example, comparedLimit(call, view), mistake, variant);
  return !sides || shown <= Math.max(sides.right.moves.length, sides.faulty.moves.length);
}
