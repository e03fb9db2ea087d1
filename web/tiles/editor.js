// Editing the board. One text field moves from cell to cell, so the grid is a single tab stop.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { resetAt } from "../../src/api/link-fields.js";
import { describeProblem } from "../../src/api/words/index.js";
import { picker, range } from "../controls/buttons.js";
import { inputPanel } from "../controls/input-panel.js";
import { editVisually, setPuzzle } from "../state/edits.js";
import { engine, limits, randomSeed } from "../state/engine.js";
import { currentSheet, state, updateUi, updateView } from "../state/store.js";
import { language, t } from "../text/index.js";
import { BOARD_EXAMPLES } from "./examples.js";

/** @import { Board } from "../../src/api/types.js" */

const RANDOM_PERCENT_FULL = 80;
const RANDOM_HIGHEST_TILE = 64;

/**
 * @param {number} size
 * @param {(row: number, column: number) => number | string} valueAt
 */
function boardText(size, valueAt) {
  const indices = range(0, size - 1);
  const rows = indices.map((row) => indices.map((column) => valueAt(row, column)).join(" "));
  return [size, ...rows].join("\n");
}

const field = () => /** @type {HTMLInputElement | null} */ (document.querySelector(".cell-input"));

/** @param {number} cell Only the starting board is edited, so this goes back to it. */
export function focusCell(cell) {
  field()?.blur();
  updateView(resetAt("rewind", currentSheet().view));
  updateUi({ cell, playing: false });
  // After the draw, when the field is over its new cell.
  queueMicrotask(() => {
    field()?.focus();
    field()?.select();
  });
}

/** @param {number[]} cells The starting board. */
export function cellField(cells) {
  const size = Math.sqrt(cells.length);
  const cell = Math.min(state.ui.cell, cells.length - 1);
  const [row, column] = [Math.floor(cell / size), cell % size];
  const { draft, cellError } = state.ui;

  /** @param {string | number} typed Returns why it is no tile, if it is none. */
  function put(typed) {
    if (Number(typed) === cells[cell]) return null;
    const text = boardText(size, (r, c) => (r * size + c === cell ? typed : cells[r * size + c]));
    return editVisually(text, `cell ${cell}`);
  }

  /** @param {{ target: HTMLInputElement }} event */
  function onInput({ target }) {
    const text = target.value.normalize("NFKC").trim();
    // "12" may be on its way to "128", so a bad value is only reported on leaving the cell.
    put(text || 0);
    updateUi({ draft: { text, was: draft?.was ?? cells[cell] }, cellError: null });
  }

  /** Gives the cell its old value back, in case a start of the typed one was taken. */
  function abandon() {
    if (draft) put(draft.was);
    updateUi({ draft: null });
  }

  const draftError = () => (state.ui.draft ? put(state.ui.draft.text || 0) : null);

  function onBlur() {
    const error = draftError();
    if (error) abandon();
    updateUi({ draft: null, cellError: error });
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
      field()?.blur();
    } else if (to !== undefined) {
      event.preventDefault();
      const error = draftError();
      if (error) updateUi({ cellError: error });
      else focusCell(to);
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

/**
 * @param {Board} board
 * @param {import("../controls/menu.js").MenuItem[]} [moreActions]
 */
export function boardInput({ size, cells }, moreActions = []) {
  /** @param {number} to */
  const resize = (to) =>
    editVisually(boardText(to, (r, c) => (r < size && c < size ? cells[r * size + c] : 0)));
  const randomise = () =>
    setPuzzle(
      engine.call("tilesRandom", size, RANDOM_PERCENT_FULL, RANDOM_HIGHEST_TILE, randomSeed()).code,
    );
  return inputPanel({
    examples: BOARD_EXAMPLES,
    exampleNames: t.tiles.examples,
    sizePicker: picker({
      label: t.tiles.size,
      shown: `${size} × ${size}`,
      choices: range(1, limits.size).map((n) => [n, `${n} × ${n}`]),
      chosen: size,
      choose: resize,
    }),
    actions: [
      [t.shell.random, randomise],
      [t.shell.clear, () => editVisually(boardText(size, () => 0))],
      ...moreActions,
    ],
  });
}
