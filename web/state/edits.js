// The ways in which the puzzle changes. All text, typed or made by a click, goes through the reader.
import { readView } from "../../src/api/link.js";
import { resetAt } from "../../src/api/link-fields.js";
import { readInput } from "../../src/api/reading.js";
import { newSheet, switched } from "./state.js";
import { currentSheet, showWork, updateSheet, updateUi } from "./store.js";
import { edit } from "./undo.js";

/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { Sheet } from "./state.js" */
/** @import { Ask, PageEngine } from "./engine.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {Ask} ask
 * @param {Puzzle} puzzle
 * @param {Sheet} sheet
 * @param {string} code
 */
function withPuzzle(ask, puzzle, { view, error }, code) {
  /** @param {string} each */
  const counted = (each) => puzzle === "gears" && ask("gearsDescribe", each).counted;
  // Answers from a program for the other input form say nothing about this one.
  const tests = view.tests.filter((test) => counted(test.code) === counted(code));
  // What was printed for text with an error was meant for the mended text.
  const printed = error ? view.printed : "";
  return newSheet(ask, puzzle, code, { ...resetAt("puzzle", view), tests, printed });
}

/**
 * The sheet with this text in its text area. Bad text leaves the last good puzzle in place.
 * @param {PageEngine} engine
 * @param {Puzzle} puzzle
 * @param {Sheet} sheet
 * @param {string} text
 * @returns {Sheet}
 */
export function withText({ core, ask }, puzzle, sheet, text) {
  const reading = readInput(core, text, puzzle);
  if (!reading.ok) return { ...sheet, text, error: reading.error };
  const caseIndex = reading.cases[sheet.caseIndex] ? sheet.caseIndex : 0;
  const { code } = reading.cases[caseIndex];
  const typed = { text, error: null, reading, caseIndex };
  if (reading.view === undefined) {
    const same = code === sheet.code;
    return { ...(same ? sheet : withPuzzle(ask, puzzle, sheet, code)), ...typed };
  }
  const link = readView(core, puzzle, code, reading.view);
  if (link.ok) return { ...newSheet(ask, puzzle, code, link.view), ...typed };
  return {
    ...sheet,
    text,
    error: { code: `link-${link.fault}`, line: 0, text: "", expected: 0, found: 0 },
  };
}

/**
 * @param {Store} store
 * @param {string} text
 * @param {string} [typedIn]
 */
export function setText(store, text, typedIn) {
  try {
    takeText(store, text, typedIn);
  } catch (error) {
    // Whatever went wrong in the engine, the text stays.
    updateSheet(store, { text });
    throw error;
  }
}

/** @type {typeof setText} */
function takeText(store, text, typedIn) {
  const sheet = withText(store.engine, store.state.puzzle, currentSheet(store), text);
  const other = sheet.error?.otherPuzzle;
  // A link or a code names its puzzle beyond doubt, so there is no need to ask.
  const form = other && withText(store.engine, other, store.state[other], text).reading?.form;
  if (other && (form === "link" || form === "code")) moveTextTo(store, other, text);
  else edit(store, { [store.state.puzzle]: sheet }, typedIn);
}

/**
 * @param {Store} store
 * @param {Puzzle} puzzle
 * @param {string} text
 */
export function moveTextTo(store, puzzle, text) {
  const { state, engine } = store;
  const sheet = currentSheet(store);
  const left = sheet.error ? newSheet(engine.ask, state.puzzle, sheet.code, sheet.view) : sheet;
  const entered = withText(engine, puzzle, sheetInSameMode(store, puzzle), text);
  edit(store, { puzzle, [state.puzzle]: left, [puzzle]: entered });
}

/**
 * @param {Store} store
 * @param {string} code
 * @param {string} [typedIn]
 */
export function setPuzzle(store, code, typedIn) {
  const { puzzle } = store.state;
  const sheet = withPuzzle(store.engine.ask, puzzle, currentSheet(store), code);
  edit(store, { [puzzle]: sheet }, typedIn);
}

/**
 * Takes the text that a visual edit made. If it is bad, nothing changes and the error is returned.
 * @param {Store} store
 * @param {string} text
 * @param {string} [typedIn]
 */
export function editVisually(store, text, typedIn) {
  const reading = readInput(store.engine.core, text, store.state.puzzle);
  if (!reading.ok) return reading.error;
  const { reading: pasted, caseIndex } = currentSheet(store);
  const { code } = reading.cases[0];
  setPuzzle(store, code, typedIn);
  if (!pasted || pasted.cases.length === 1) return null;
  // The other cases stay in the list and in the text.
  const cases = pasted.cases.with(caseIndex, { code, line: 0 });
  const texts = cases.map((each) => {
    const { text: clean } = newSheet(store.engine.ask, store.state.puzzle, each.code);
    return each.stated === undefined ? clean : `${clean}\n=> ${each.stated}`;
  });
  updateSheet(store, {
    text: texts.join("\n\n"),
    reading: { ...pasted, cases, notes: [] },
    caseIndex,
  });
  return null;
}

/** @type {(store: Store, caseIndex: number) => void} */
export function chooseCase(store, caseIndex) {
  const { reading, view } = currentSheet(store);
  if (!reading) return;
  updateSheet(store, {
    caseIndex,
    code: reading.cases[caseIndex].code,
    view: resetAt("puzzle", view),
  });
  updateUi(store, { playing: false, motion: null });
}

/** @type {(store: Store, puzzle: Puzzle) => Sheet} */
function sheetInSameMode(store, puzzle) {
  const { view } = currentSheet(store);
  const sheet = store.state[puzzle];
  return { ...sheet, view: { ...switched(sheet.view, view), listing: view.listing } };
}

/** @type {(store: Store, puzzle: Puzzle) => void} */
export function choosePuzzle(store, puzzle) {
  showWork(store, { puzzle, [puzzle]: sheetInSameMode(store, puzzle) });
}

/** @typedef {(engine: PageEngine) => string} Example Gives the code of a puzzle that the page supplies. */

/** @type {(puzzle: Puzzle, text: string) => Example} */
export const exampleOf = (puzzle, text) => (engine) => {
  const reading = readInput(engine.core, text, puzzle);
  if (!reading.ok) throw new Error(`not a puzzle: ${text}`);
  return reading.cases[0].code;
};
