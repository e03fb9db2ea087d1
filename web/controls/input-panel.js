// The puzzle as text, with examples, the less common edits, and what the reader has to say.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import {
  describeBeyondJudge,
  describeError,
  describeForm,
  describeNote,
} from "../../src/api/words/index.js";
import { moveTextTo, setText } from "../state/edits.js";
import { chooseFile } from "../state/files.js";
import { fitsTextArea, interceptLongText, offerText } from "../state/long-text.js";
import { describe } from "../state/state.js";
import { updateUi } from "../state/store.js";
import { redoAction, uncoverAction, undoAction } from "../state/undo.js";
import { replaceCase } from "../state/visual-edits.js";
import { button, picker } from "./buttons.js";
import { icon } from "./icons.js";
import { followCase, markedLines, scrollToLine } from "./marked-lines.js";
import { menu } from "./menu.js";

/** @import { ReadError } from "../../src/api/reading.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

const MOST_NOTES_BELOW = 2;

/** @param {Scene["sheet"]} sheet That of the case on show comes before the others. */
const firstError = ({ error, reading }) => error ?? reading?.errors?.[0];

/**
 * @param {Store} store
 * @param {number} line
 */
function selectLine(store, line) {
  const area = /** @type {HTMLTextAreaElement} */ (store.root.querySelector("#input"));
  const lines = area.value.split("\n", line);
  const end = lines.join("\n").length;
  area.focus();
  area.setSelectionRange(end - lines[lines.length - 1].length, end);
  scrollToLine(area, line);
}

/**
 * @param {Scene} scene
 * @param {ReadError} error
 * @param {string} text
 */
function errorView({ sheet, t, language, store }, error, text) {
  const { otherPuzzle, line } = error;
  const remedy = otherPuzzle
    ? button(t.shell.openAs[otherPuzzle], () => moveTextTo(store, otherPuzzle, text), {
        kind: "link",
      })
    : line > 0 && fitsTextArea(text)
      ? button(t.shell.showLine, () => selectLine(store, line), { kind: "link" })
      : nothing;
  return html`<p class="input-error ${sheet.error ? "" : "elsewhere"}" role="alert"><span id="input-said" data-testid="error">${describeError(
    error,
    language,
  )}</span> ${remedy}</p>`;
}

/** @param {Scene} scene */
function notesView(scene) {
  const { state, sheet, t, language, ask } = scene;
  const uncover = uncoverAction(scene);
  const { code, reading } = sheet;
  const notes = [
    ...(reading ? [describeForm(reading, language)] : []),
    ...(reading?.notes ?? []).map((note) => describeNote(note, language)),
    ...describe(ask, state.puzzle, code).beyondJudge.map((kind) =>
      describeBeyondJudge(kind, language),
    ),
  ];
  return html`<p class="input-notes ${notes.length > MOST_NOTES_BELOW ? "many" : ""}" id="input-said" data-testid="notes">${notes.join(" ")}${
    uncover ? button(t.shell.uncover, uncover, { kind: "link", testid: "uncover" }) : nothing
  }</p>`;
}

/** @param {Scene} scene */
function textArea({ sheet, t, store }) {
  /** @param {InputEvent & { target: HTMLTextAreaElement }} event A paste is undone by itself. */
  const onInput = ({ target, inputType }) =>
    offerText(store, target.value, /Paste|Drop/.test(inputType) ? "" : "text");
  /** @param {InputEvent & { target: HTMLTextAreaElement }} event */
  const beforeInput = (event) => interceptLongText(store, event);
  return html`<textarea id="input" data-testid="input" wrap="off" spellcheck="false" autocapitalize="off"
    autocomplete="off" placeholder=${t.shell.pasteHere} style=${markedLines(sheet)} aria-invalid=${Boolean(firstError(sheet))} aria-describedby="input-said"
    .value=${live(sheet.text)} @input=${onInput} @beforeinput=${beforeInput} ${ref(followCase(sheet))}
    @focus=${() => updateUi(store, { inputOpen: true })}></textarea>`;
}

/** @param {Scene} scene Stands in for a text that the text area cannot hold. */
function foldedText({ t, store }) {
  const replace = () => {
    setText(store, "");
    // After the draw, when the text area is back.
    queueMicrotask(() => store.root.querySelector("textarea")?.focus());
  };
  return html`<div class="folded" data-testid="folded"><p role="status">${t.shell.folded}</p>
    ${button(t.shell.replaceText, replace, { kind: "link" })}</div>`;
}

/**
 * @template {string} Name
 * @param {Scene} scene
 * @param {object} panel
 * @param {Record<Name, import("../state/edits.js").Example>} panel.examples
 * @param {Record<Name, string>} panel.exampleNames
 * @param {unknown} panel.sizePicker
 * @param {import("./menu.js").MenuItem[]} panel.actions
 */
export function inputPanel(scene, { examples, exampleNames, sizePicker, actions }) {
  const { state, sheet, t, store } = scene;
  const { text, view } = sheet;
  const error = firstError(sheet);
  const { inputOpen } = state.ui;
  const { narrow } = state.device;
  // On a phone, Solve keeps the text behind a button.
  if (narrow && view.mode === "solve" && !inputOpen && !sheet.error) return nothing;
  return html`<section class="input-panel">
    <div class="row">
      <h2 class="heading"><label for="input"><b>${t.shell.input}</b></label></h2>
      ${picker({
        label: t.shell.examples,
        shown: t.shell.examples,
        choices: /** @type {[Name, string][]} */ (Object.entries(exampleNames)),
        chosen: null,
        choose: (name) => replaceCase(store, examples[name](store.engine)),
      })}
      ${sizePicker}
      ${menu(scene, {
        id: "input",
        label: t.shell.moreActions,
        face: icon("more"),
        items: [
          ...actions,
          [t.shell.openFile, () => chooseFile(store)],
          [t.shell.undo, undoAction(scene)],
          [t.shell.redo, redoAction(scene)],
        ],
      })}
    </div>
    ${fitsTextArea(text) ? textArea(scene) : foldedText(scene)}
    ${error ? errorView(scene, error, text) : notesView(scene)}
  </section>`;
}
