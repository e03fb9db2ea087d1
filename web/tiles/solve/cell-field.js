// Editing a cell. One text field moves from cell to cell, so the grid is a single tab stop.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { describeProblem } from "../../../src/api/words/index.js";
import { editVisually } from "../../state/edits.js";
import { resetView, updateUi } from "../../state/store.js";
import { boardText } from "../editor.js";

/** @import { Scene } from "../../state/scene.js" */
/** @import { Store } from "../../state/store.js" */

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
 * @param {Scene} scene
 * @param {number[]} cells The starting board.
 */
export function cellField({ state, t, language, store }, cells) {
  const size = Math.sqrt(cells.length);
  const cell = Math.min(state.ui.cell, cells.length - 1);
  const [row, column] = [Math.floor(cell / size), cell % size];
  const { draft, cellError } = state.ui;

  /** @param {string | number} typed Returns why it is no tile, if it is none. */
  function put(typed) {
    if (Number(typed) === cells[cell]) return null;
    const text = boardText(size, (r, c) => (r * size + c === cell ? typed : cells[r * size + c]));
    return editVisually(store, text, `cell ${cell}`);
  }

  /** @param {{ target: HTMLInputElement }} event */
  function onInput({ target }) {
    const text = target.value.normalize("NFKC").trim();
    // "12" may be on its way to "128", so a bad value is only reported on leaving the cell.
    put(text || 0);
    updateUi(store, { draft: { text, was: draft?.was ?? cells[cell] }, cellError: null });
  }

  /** Gives the cell its old value back, in case a start of the typed one was taken. */
  function abandon() {
    if (draft) put(draft.was);
    updateUi(store, { draft: null });
  }

  function draftError() {
    // Leaving by a key blurs the field before the next draw, so the drawn draft may be out of date.
    const { draft: now } = store.state.ui;
    return now ? put(now.text || 0) : null;
  }

  function onBlur() {
    const error = draftError();
    if (error) abandon();
    updateUi(store, { draft: null, cellError: error });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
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
      if (error) updateUi(store, { cellError: error });
      else focusCell(store, to);
    }
  }

  const shown = draft?.text ?? String(cells[cell] || "");
  return html`<input class="cell-input" data-testid="cell-input" inputmode="numeric" maxlength="10"
    autocomplete="off" enterkeyhint="next" aria-label=${t.tiles.cellAt(row + 1, column + 1)}
    aria-invalid=${Boolean(cellError)} .value=${live(shown)}
    style="--row:${row};--column:${column};--digits:${shown.length || 1}"
    @input=${onInput} @blur=${onBlur} @keydown=${onKey}>
    ${
      cellError
        ? html`<p class="cell-error ${row < size / 2 ? "low" : ""}" role="alert"
          data-testid="error">${describeProblem(cellError, language)}</p>`
        : nothing
    }`;
}
