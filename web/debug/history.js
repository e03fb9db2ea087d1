// The tests that have been answered, and the way to forget them.
import { html, nothing } from "lit-html";
import { button } from "../controls/buttons.js";
import { dialog, openDialog } from "../controls/dialog.js";
import { undo } from "../state/undo.js";
import { dialogueActions } from "./dialogue.js";
import { failureOf, runOf } from "./evidence.js";
import { inputOf, runCards, runOutcome } from "./runs.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Dialogue } from "./dialogue.js" */
/** @import { Evidence, Run } from "./evidence.js" */
/** @import { Kit } from "./index.js" */

/** @param {Evidence} evidence Whether one input has two answers, as it has after a fix. */
const contradictory = ({ observations }) =>
  observations.some((a) =>
    observations.some((b) => a.code === b.code && a.ask === b.ask && a.outcome !== b.outcome),
  );

/** @type {(dialogue: Dialogue) => Run[]} */
const testRuns = ({ evidence, own }) =>
  evidence?.observations.flatMap((each, i) => (each === own[0] ? [] : [runOf(evidence, i)])) ?? [];

/** @type {(scene: Scene, kit: Kit, dialogue: Dialogue) => unknown} */
function afresh(scene, kit, dialogue) {
  const { state, t, store } = scene;
  const { evidence } = dialogue;
  const { startAgain } = dialogueActions(scene, kit, dialogue);
  const erased = !startAgain && state.history.past.at(-1)?.[state.puzzle].view.tests.length;
  if (!startAgain && !erased) return nothing;
  const conflict = evidence && contradictory(evidence);
  const failed = evidence && (failureOf(evidence) || evidence.seen?.faulty);
  const why = erased ? t.debug.erased : conflict ? t.debug.conflict : failed ? t.debug.fixedIt : "";
  return html`<p class="afresh"><span class=${conflict ? "danger" : "muted"} role="status" data-testid="afresh">${why}</span>
    ${button(erased ? t.shell.undo : t.debug.startAgain, startAgain ?? (() => undo(store)), {
      kind: "link",
      testid: erased ? "undo-erasing" : "start-again",
    })}</p>`;
}

/** @type {(scene: Scene, kit: Kit, dialogue: Dialogue) => unknown} The latest comes first. */
export function history(scene, kit, dialogue) {
  const { t, store } = scene;
  const runs = testRuns(dialogue);
  /** @type {(run: Run, index: number) => unknown} */
  const row = (run, index) =>
    html`<li><button @click=${openDialog(store, "runs")}><span class="muted">${t.debug.test(index + 1)}</span>
      <code>${inputOf(scene, kit, run.code).trimEnd().replaceAll("\n", " / ")}</code>${runOutcome(scene, run)}</button></li>`;
  const lead = afresh(scene, kit, dialogue);
  if (lead === nothing) return nothing;
  return html`<section class="history">
    ${lead}
    ${runs.length > 0 ? html`<ol class="scrolls" data-testid="asked">${runs.map(row).reverse()}</ol>` : nothing}
  </section>`;
}

/** @type {(scene: Scene, kit: Kit, dialogue: Dialogue) => unknown} */
export const historyDialog = (scene, kit, dialogue) =>
  scene.state.ui.dialog === "runs"
    ? dialog(scene, scene.t.debug.answered, runCards(scene, kit, "answered", testRuns(dialogue)))
    : nothing;
