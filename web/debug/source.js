// Debug's first screen: the student's source on the left, and on the right what running it shows.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { LANGUAGE_NAMES } from "../../src/api/print-lines.js";
import { button, iconButton, segmented } from "../controls/buttons.js";
import { chooseSourceFile } from "../state/files.js";
import { programOf, swapSource, updateProgram } from "../state/programs.js";
import { runProgram } from "../state/running.js";
import { NO_STEPS } from "../state/screen.js";
import { editor, showLine } from "./editor.js";
import { javaTrip } from "./java-trip.js";
import { currentRun, isAsRun } from "./run-evidence.js";
import { marksOf } from "./run-notes.js";
import { runCaption, runResult } from "./run-result.js";
import { afterTrouble, beforeRun, duringRun, stageOf } from "./run-states.js";
import { otherWays, wayLinks } from "./ways.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Phrase, Screen } from "../state/screen.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Kit } from "./index.js" */
/** @import { Ran } from "./run-evidence.js" */
/** @import { Run } from "./run-result.js" */

const LANGUAGES = /** @type {const} */ (["python", "c", "cpp", "java"]);
const SEED = 1; // that of `check`, so that both give the same verdict

/** @type {(scene: Scene, kit: Kit, ran: Ran | undefined, run: Run) => [view: unknown, caption: Phrase]} */
function outcome(scene, kit, ran, run) {
  const { state, t } = scene;
  const { captions } = t.source;
  const { attempt, text } = programOf(scene);
  const { running } = state.ui;
  const sameTask = attempt?.task.limit === kit.limit && attempt.task.form === kit.form;
  if (running?.attempt === attempt && !attempt?.file)
    return [duringRun(scene, running), stageOf(scene, running)];
  if (ran) return [runResult(scene, kit, ran, run), runCaption(scene, kit, ran)];
  if (attempt && sameTask && isAsRun(scene)) {
    const { file, trouble } = attempt;
    if (file) return [javaTrip(scene, attempt, file), running ? t.shell.working : captions.java];
    if (trouble) return [afterTrouble(scene, kit, attempt, trouble), t.source.troubles[trouble]];
  }
  const ready = state.device.narrow ? t.source.steps[1] : captions.ready;
  return [beforeRun(scene, kit), text.trim() ? ready : captions.empty];
}

/** @param {Store} store On a phone it lies below the editor. */
function showResult({ state, root }) {
  if (state.device.narrow) root.querySelector(".source-result")?.scrollIntoView();
}

/** @type {(store: Store, line: number, key: string) => void} Once for each result. */
function revealMark(store, line, key) {
  const card = /** @type {HTMLElement | null} */ (store.root.querySelector(".source-card"));
  if (!card || card.dataset.revealed === key) return;
  card.dataset.revealed = key;
  if (line > 0) showLine(store, line);
}

/** @param {Store} store A control in the result may go with it, and must not take the focus along. */
function keepFocus({ root }) {
  const result = /** @type {HTMLElement | null} */ (root.querySelector(".source-result"));
  if (result?.dataset.focused && document.activeElement === document.body)
    result.focus({ preventScroll: true });
}

/** @param {FocusEvent & { currentTarget: HTMLElement }} event */
function noteFocus({ type, currentTarget, target }) {
  // Chrome tells of a removal just before it, in the same way as of a move.
  queueMicrotask(() => {
    if (/** @type {Node} */ (target).isConnected)
      currentTarget.dataset.focused = type === "focusin" ? "yes" : "";
  });
}

/** @param {Scene} scene */
function earlierBar(scene) {
  const { t, store } = scene;
  const { earlier } = programOf(scene);
  if (!earlier) return nothing;
  /** @param {() => void} action The bar may go, and the focus must not go with it. */
  const thenEdit = (action) => () => {
    action();
    showLine(store, 1, true);
  };
  const bringBack = thenEdit(() => swapSource(store, earlier, null));
  const forget = thenEdit(() => updateProgram(store, { earlier: null }));
  return html`<div class="row earlier">${button(t.source.bringBack, bringBack, { icon: "undo", kind: "quiet-link", testid: "bring-back" })}
    ${iconButton("close", t.shell.close, forget)}</div>`;
}

/** @type {(scene: Scene, kit: Kit) => Screen} */
export function sourceScreen(scene, kit) {
  const { state, sheet, t, store } = scene;
  const { puzzle } = state;
  const { text, language, attempt } = programOf(scene);
  const running = state.ui.running?.attempt.task.puzzle === puzzle;
  function start(form = kit.form) {
    runProgram(store, { puzzle, limit: kit.limit, form, seed: SEED });
    queueMicrotask(() => showResult(store));
  }
  const run = text.trim() && !running ? start : null;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run?.();
  }
  const last = currentRun(scene, kit);
  const ran = last?.edited && !text.trim() ? undefined : last;
  const marks = marksOf(scene, ran);
  const [view, caption] = outcome(scene, kit, ran, run);
  const line = marks.find(({ kind }) => kind !== "warning")?.line ?? ran?.details?.aside?.line;
  const languages = segmented(
    t.learn.language,
    LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each]]),
    language,
    (chosen) => updateProgram(store, { language: chosen, chosen: true }),
    { testid: "source-language" },
  );
  /** @param {MouseEvent} [event] The second click of a double click on Run lands here. */
  const stop = (event) => event?.detail === 2 || store.runner?.stop();
  const runOrStop = button(
    running ? t.source.stop : t.source.run,
    running ? stop : run && (() => run()),
    {
      icon: running ? "stop" : "play",
      kind: "pill primary",
      testid: "run",
    },
  );
  const begun = attempt && attempt.trouble !== "stopped";
  // On a phone, the result that a link has brought comes before the editor.
  const stage = ran && !ran.attempt ? "finished" : begun ? "begun" : "";
  // Each puzzle has a text area of its own, so that undo in one cannot reach the other's text.
  const main = html`<div class="debug source ${stage} ${text ? "" : "empty"}" @keydown=${onKey}>
    <div class="debug-work">
      <div class="debug-card source-card">
        <div class="row">${languages}${runOrStop}</div>
        ${earlierBar(scene)}${keyed(puzzle, editor(scene, marks))}
        <div class="row"><p class="setup">${kit.setup()}</p>${button(t.shell.openFile, () => chooseSourceFile(store), { kind: "quiet-link" })}</div>
      </div>
      <div class="other-ways tools"><span class="muted">${t.source.otherWays}</span>${wayLinks(scene, otherWays(kit), "editor")}</div>
    </div>
    <section class="result source-result scrolls" tabindex="0"
      aria-label=${t.debug.result} @focusin=${noteFocus} @focusout=${noteFocus}>${view}
      ${running && state.device.narrow ? html`<p>${button(t.source.stop, stop, { icon: "stop" })}</p>` : nothing}</section>
  </div>`;
  return {
    main,
    steps: { ...NO_STEPS, bare: true, caption },
    afterDraw: [() => revealMark(store, line ?? 0, sheet.view.run), () => keepFocus(store)],
  };
}
