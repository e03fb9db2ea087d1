// The student's program prints each board of its search, and the student pastes them here.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { NO_ANSWER, outcomeOfNumber } from "../../../src/api/debug.js";
import { LANGUAGE_NAMES, PRINT_LINES } from "../../../src/api/print-lines.js";
import { button, segmented } from "../../controls/buttons.js";
import { failureOf } from "../../debug/evidence.js";
import { copyBox } from "../../debug/runs.js";
import { fitsTextArea } from "../../state/long-text.js";
import { updateUi, updateView } from "../../state/store.js";

/** @import { Dialogue } from "../../debug/dialogue.js" */
/** @import { Scene } from "../../state/scene.js" */

const LANGUAGES = /** @type {[keyof typeof PRINT_LINES, string][]} */ (
  Object.entries(LANGUAGE_NAMES)
);

/** @param {Scene} scene Undo, or another move limit, takes the text away with its finding. */
function currentPaste({ state, sheet }) {
  const { pasted } = state.ui;
  const seen = pasted?.printed?.seen;
  return seen && seen.token !== sheet.view.seen ? null : pasted;
}

/** @type {(scene: Scene, dialogue: Dialogue, limit: number) => string} An input that fails shows the most. */
function inputToRun(scene, { evidence }, limit) {
  const { sheet, ask } = scene;
  const failure = evidence && failureOf(evidence);
  const [probe] = ask("tilesPrinted", sheet.code, limit, "", "").probes;
  return currentPaste(scene)?.code ?? failure?.code ?? probe;
}

/** @type {(scene: Scene, dialogue: Dialogue, limit: number, code: string, text: string) => void} */
function readBoards({ store }, { evidence }, limit, code, text) {
  const run = evidence?.observations.find((each) => each.code === code && each.ask === "x");
  // A whole paste ends in the program's answer, on a line of its own.
  const lastLine = outcomeOfNumber(/\n(.*)\s*$/.exec(text.slice(-100))?.[1] ?? "");
  const answer = (run && run.outcome !== NO_ANSWER ? run.outcome : lastLine) ?? "";
  const printed = text.trim()
    ? store.engine.core.call("tilesPrinted", code, limit, text, answer)
    : null;
  updateView(store, { seen: printed?.seen?.token ?? "" });
  // A long text would freeze the text area, and has done its work.
  updateUi(store, { pasted: { code, text: fitsTextArea(text) ? text : "", printed } });
  if (printed?.seen?.faulty && store.state.device.narrow) scrollTo(0, 0);
}

/** @type {(scene: Scene, code: string) => unknown} */
function readingRemark(scene, code) {
  const { t, store } = scene;
  const printed = currentPaste(scene)?.printed;
  if (!printed) return nothing;
  const { boards, seen, probes } = printed;
  if (!seen) return html`<span class="danger" data-testid="error">${t.debug.noBoards}</span>`;
  const next = probes[probes.indexOf(code) + 1];
  const probe = () => updateUi(store, { pasted: { code: next, text: "", printed: null } });
  return html`${t.debug.boardsRead(boards)}
    ${!seen.faulty && next ? button(t.debug.tryProbe, probe, { kind: "link", testid: "probe" }) : nothing}`;
}

/** @type {(scene: Scene, dialogue: Dialogue, limit: number) => unknown} */
export function printedBoards(scene, dialogue, limit) {
  const { state, t, ask, store } = scene;
  const { printLanguage } = state.ui;
  const code = inputToRun(scene, dialogue, limit);
  const [addLine, runIt, paste] = t.debug.printing;
  /** @param {string} text */
  const read = (text) => readBoards(scene, dialogue, limit, code, text);
  /** @param {InputEvent} event A paste is one whole run, and takes the place of the last. */
  const beforeInput = (event) => {
    if (!event.data || (event.inputType !== "insertFromPaste" && fitsTextArea(event.data))) return;
    event.preventDefault();
    read(event.data.replace(/\r\n?/g, "\n"));
  };
  return html`<div class="debug-card printed-boards">
    <section>
      <h2 class="heading"><b>${addLine}</b> <span>${t.debug.lineRemark}</span></h2>
      ${segmented(t.learn.language, LANGUAGES, printLanguage, (chosen) => updateUi(store, { printLanguage: chosen }), { testid: "print-language" })}
      ${copyBox(scene, "print-line", t.debug.printLine, PRINT_LINES[printLanguage])}
    </section>
    <div class="input-and-answer">
      <section><h2 class="heading"><b>${runIt}</b></h2>
        ${copyBox(scene, "print-input", t.shell.input, ask("tilesDescribe", code).input)}</section>
      <section><h2 class="heading"><label for="printed-text"><b>${paste}</b></label></h2>
        <textarea id="printed-text" data-testid="printed-text" wrap="off" spellcheck="false" autocapitalize="off"
          autocomplete="off" .value=${live(currentPaste(scene)?.text ?? "")} @beforeinput=${beforeInput}
          @input=${(/** @type {{ target: HTMLTextAreaElement }} */ { target }) => read(target.value)}></textarea></section>
    </div>
    <p role="status" data-testid="boards-read">${readingRemark(scene, code)}</p>
  </div>`;
}
