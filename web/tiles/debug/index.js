// Debug for 2048: boards as tests.
import { html } from "lit-html";
import { comparedLimit } from "../../../src/api/comparison.js";
import { DEFAULT_VIEW } from "../../../src/api/link.js";
import { debugScreen } from "../../debug/index.js";
import { resultOf } from "../../state/compute.js";
import { boardView } from "../board.js";
import { boardInput } from "../editor.js";
import { limitPicker } from "../limit.js";
import { printedBoards } from "./printed.js";
import { rightWay } from "./right-way.js";
import { comparing, sides } from "./sides.js";
import { ruleStep, seenStep } from "./wrong-step.js";

/** @param {import("../../state/scene.js").Scene} scene */
export function tilesDebug(scene) {
  const { sheet, t, limits, ask, compute } = scene;
  const limit = comparedLimit(ask, sheet.view);
  /** @param {string} code */
  const solve = (code) => resultOf(compute("tilesSolve", code, limit));
  const setup = () =>
    html`${t.debug.moveLimit(limitPicker(scene, limit, limits.debugMoves, t.tiles.moves(limit)))}
      ${sheet.view.limit > limit && !sheet.view.capped ? t.debug.limited(limit) : ""}`;
  return debugScreen(scene, {
    anyCode: sheet.code,
    limit,
    checkArguments: limit === DEFAULT_VIEW.limit ? "2048" : `2048 --moves ${limit}`,
    reads: () => true,
    input: (shown) => boardInput(shown, ask("tilesDescribe", sheet.code)),
    setup,
    solve,
    picture: (code) => boardView(t, { cells: ask("tilesDescribe", code).cells }),
    wrongOn: (code) => t.debug.wrongOnBoard(ask("tilesDescribe", code).size),
    seenStep: ({ seen, seenBy }) => (seen?.faulty ? seenStep(scene, seen, seenBy) : null),
    ruleStep: (code, cause) => ruleStep(scene, code, cause),
    rightWay: (code) => rightWay(scene, code, solve(code)?.moves ?? ""),
    printedBoards: (dialogue) => printedBoards(scene, dialogue, limit),
    sides(code, id, variant, shown) {
      const job = comparing(scene, code, id, variant);
      return job.value ? sides(t, job.value, shown) : job;
    },
  });
}
