// The puzzle as text, with examples, the less common edits, and what the reader has to say.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import {
  describeBeyondJudge,
  describeError,
  describeForm,
  describeNote,
} from "../../src/api/words/index.js";
import { moveTextTo, setPuzzle, setText } from "../state/edits.js";
import { chooseFile, refuseHugePaste } from "../state/files.js";
import { describe } from "../state/state.js";
import { canRedo, canUndo, currentSheet, redo, state, undo, updateUi } from "../state/store.js";
import { language, t } from "../text/index.js";
import { button, picker } from "./buttons.js";
import { icon } from "./icons.js";
import { menu } from "./menu.js";

/** @import { ReadError } from "../../src/api/reading.js" */

const MOST_NOTES_BELOW = 2;

/** @param {number} line */
function selectLine(line) {
  const area = /** @type {HTMLTextAreaElement} */ (document.getElementById("input"));
  const lines = area.value.split("\n", line);
  const end = lines.join("\n").length;
  area.focus();
  area.setSelectionRange(end - lines[lines.length - 1].length, end);
  area.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(area).lineHeight);
}

/**
 * @param {ReadError} error
 * @param {string} text
 */
function errorView(error, text) {
  const { otherPuzzle, line } = error;
  const remedy = otherPuzzle
    ? button(t.shell.openAs[otherPuzzle], () => moveTextTo(otherPuzzle, text), { kind: "link" })
    : line > 0
      ? button(t.shell.showLine, () => selectLine(line), { kind: "link" })
      : nothing;
  return html`<p class="input-error" role="alert"><span id="input-said" data-testid="error">${describeError(
    error,
    language,
  )}</span> ${remedy}</p>`;
}

function notesView() {
  const { code, reading } = currentSheet();
  const notes = [
    ...(reading ? [describeForm(reading, language)] : []),
    ...(reading?.notes ?? []).map((note) => describeNote(note, language)),
    ...describe(state.puzzle, code).beyondJudge.map((kind) => describeBeyondJudge(kind, language)),
  ];
  return html`<p class="input-notes ${notes.length > MOST_NOTES_BELOW ? "many" : ""}" id="input-said" data-testid="notes">${notes.join(" ")}</p>`;
}

/**
 * @template {string} Name
 * @param {object} panel
 * @param {Record<Name, () => string>} panel.examples The code of each example.
 * @param {Record<Name, string>} panel.exampleNames
 * @param {unknown} panel.sizePicker
 * @param {import("./menu.js").MenuItem[]} panel.actions
 */
export function inputPanel({ examples, exampleNames, sizePicker, actions }) {
  const { text, error, view } = currentSheet();
  const { narrow, inputOpen } = state.ui;
  // On a phone, Solve keeps the text behind a button.
  if (narrow && view.mode === "solve" && !inputOpen && !error) return nothing;
  /** @param {{ target: HTMLTextAreaElement }} event */
  const onInput = ({ target }) => setText(target.value, "text");
  return html`<section class="input-panel">
    <div class="row">
      <h2 class="heading"><label for="input"><b>${t.shell.input}</b></label></h2>
      ${picker({
        label: t.shell.examples,
        shown: t.shell.examples,
        choices: /** @type {[Name, string][]} */ (Object.entries(exampleNames)),
        chosen: null,
        choose: (name) => setPuzzle(examples[name]()),
      })}
      ${sizePicker}
      ${menu({
        id: "input",
        label: t.shell.moreActions,
        face: icon("more"),
        items: [
          ...actions,
          [t.shell.openFile, chooseFile],
          [t.shell.undo, canUndo() ? undo : null],
          [t.shell.redo, canRedo() ? redo : null],
        ],
      })}
    </div>
    <textarea id="input" data-testid="input" wrap="off" spellcheck="false" autocapitalize="off"
      autocomplete="off" aria-invalid=${Boolean(error)} aria-describedby="input-said"
      .value=${live(text)} @input=${onInput} @paste=${refuseHugePaste}
      @focus=${() => updateUi({ inputOpen: true })}></textarea>
    ${error ? errorView(error, text) : notesView()}
  </section>`;
}
