// What an embed shows of each mode. screens.css closes up Learn and Debug; Solve adapts itself.

import { isChallenge } from "../../src/api/challenge.js";
import { toggleHidden } from "../controls/answer.js";
import { NO_STEPS } from "../state/screen.js";

/** @import { Mode } from "../../src/api/link.js" */
/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Screen } from "../state/screen.js" */

/** @typedef {Record<Puzzle, Record<Mode | "challenge", (scene: Scene) => Screen>>} Screens */

/** @type {(scene: Scene, screens: Screens) => Screen} */
export function screenOf(scene, screens) {
  const { state, sheet, t, store } = scene;
  const { mode, slide, hidden, mistake, editor, run, printed, tests, seen } = sheet.view;
  const own = screens[state.puzzle];
  if (isChallenge(sheet.view)) {
    const screen = own.challenge(scene);
    return { ...screen, steps: { ...screen.steps, caption: "" } };
  }
  if (mode === "learn") return own.learn(scene);
  if (mode === "debug" && mistake) return own.debug(scene);
  if (mode === "debug" && (editor ? run : printed || tests.length || seen)) {
    // Only the result: a reader has no program to answer the next test with.
    const ui = { ...state.ui, way: /** @type {const} */ ("mistakes") };
    const { main, steps } = own.debug({ ...scene, state: { ...state, ui } });
    return { main, steps: { ...NO_STEPS, bare: true, caption: steps.caption } };
  }
  const screen = own.solve(scene);
  const { steps } = screen;
  // Unless there are moves to try, the arrows step.
  if (!hidden) return { ...screen, onArrow: undefined };
  const reveal = { next: () => toggleHidden(store), nextLabel: slide ? undefined : t.learn.reveal };
  return steps.next || steps.waiting ? screen : { ...screen, steps: { ...steps, ...reveal } };
}
