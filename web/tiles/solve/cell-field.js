// Editing a cell. One text field moves from cell to cell, so the grid is a single tab stop.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { describeProblem } from "../../../src/api/words/index.js";
import { bringIntoView } from "../../controls/into-view.js";
import { resetView, updateUi } from "../../state/store.js";
import { revert } from "../../state/undo.js";
import { editVisually } from "../../state/visual-edits.js";
import { boardText } from "../editor.js";

/** @import { ReadError } from "../../../src/api/reading.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Store } from "../../state/store.js" */

/** @type {(cell: number, size: number) => number[]} Its row and column. */
const placeOf = (cell, size) => [Math.floor(cell / size), cell % size];

/** @param {Store} store */
const field = (store) =>
  /** @type {HTMLInputElement | null} */ (store.root.querySelector(".cell-input"));

/**
 * @param {Store} store
 * @param {number} cell Only the starting board is edited, so this goes back to it.
 */
export function focusCell(store, cell) {
  field(store)?.blur();
  resetView(store, "rewind");
  updateUi(store, { cell, playing: false });
  // After the draw, when the field is over its new cell.
  queueMicrotask(() => {
    field(store)?.focus();
    field(store)?.select();
  });
}

/**
 * The message outlasts the tap or key that left the cell, and goes with the next one.
 * @type {(store: Store, cell: number, error: ReadError) => void}
 */
function report(store, cell, error) {
  updateUi(store, { cellError: { cell, error } });
  const clear = () => store.state.ui.cellError && updateUi(store, { cellError: null });
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, clear, { once: true, capture: true });
  }
}

/**
 * Why a typed value is no tile. It stands by the open cell, which is where the eye is.
 * @param {Scene} scene
 * @param {number} size
 */
export function cellMessage({ state, t, language }, size) {
  const { cell, cellError, draft } = state.ui;
  if (!cellError) return nothing;
  const [row, column] = placeOf(cell, size);
  const [badRow, badColumn] = placeOf(cellError.cell, size);
  return html`<p class="cell-error ${row < size / 2 ? "below" : ""}" role="alert" data-testid="error"
    style="--row:${row};--column:${column}" ${ref(bringIntoView)}>${describeProblem(cellError.error, language)}
    ${draft ? nothing : html`<b>${t.tiles.cellKept(badRow + 1, badColumn + 1)}</b>`}</p>`;
}

/**
 * @param {Scene} scene
 * @param {number[]} cells The starting board.
 */
export function cellField({ state, t, store }, cells) {
  const size = Math.sqrt(cells.length);
  const cell = Math.min(state.ui.cell, cells.length - 1);
  const [row, column] = placeOf(cell, size);
  const { draft, cellError } = state.ui;

  /** @param {string} typed Returns why it is no tile, if it is none. */
  function put(typed) {
    const value = typed.normalize("NFKC").trim() || "0";
    if (value === String(cells[cell])) return null;
    const text = boardText(size, (r, c) => (r * size + c === cell ? value : cells[r * size + c]));
    return editVisually(store, text, `cell ${cell}`);
  }

  /** @param {{ target: HTMLInputElement }} event */
  function onInput({ target }) {
    // The field keeps exactly what was typed: rewriting it would break an IME's composition.
    const text = target.value;
    // "12" may be on its way to "128", so a bad value is only reported on leaving the cell.
    const before = draft?.before ?? store.state;
    put(text);
    updateUi(store, { draft: { text, before }, cellError: null });
  }

  /** Puts the text back as it was, in case a start of the typed value was taken. */
  function abandon() {
    if (draft) revert(store, draft.before);
    updateUi(store, { draft: null });
  }

  function draftError() {
    // Leaving by a key blurs the field before the next draw, so the drawn draft may be out of date.
    const { draft: now } = store.state.ui;
    return now ? put(now.text) : null;
  }

  function onBlur() {
    const error = draftError();
    if (error) {
      abandon();
      report(store, cell, error);
    }
    updateUi(store, { draft: null });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.isComposing) return;
    const to = {
      ArrowUp: row > 0 ? cell - size : cell,
      ArrowDown: row < size - 1 ? cell + size : cell,
      ArrowLeft: column > 0 ? cell - 1 : cell,
      ArrowRight: column < size - 1 ? cell + 1 : cell,
      Enter: (cell + 1) % cells.length,
      " ": (cell + 1) % cells.length,
    }[event.key];
    if (event.key === "Escape") {
      abandon();
      field(store)?.blur();
    } else if (to !== undefined) {
      event.preventDefault();
      const error = draftError();
      if (error) report(store, cell, error);
      else focusCell(store, to);
    }
  }

  /** @param {MouseEvent} event Until something is typed, typing replaces the value. */
  const keepSelected = (event) => draft ?? event.preventDefault();

  const shown = draft?.text ?? String(cells[cell] || "");
  return html`<input class="cell-input" data-testid="cell-input" inputmode="numeric" maxlength="10"
    autocomplete="off" enterkeyhint="next" aria-label=${t.tiles.cellAt(row + 1, column + 1)}
    aria-invalid=${Boolean(cellError && draft)} .value=${live(shown)}
    style="--row:${row};--column:${column};--digits:${shown.length || 1}"
    @mousedown=${keepSelected} @input=${onInput} @blur=${onBlur} @keydown=${onKey}>`;
}
