// The ways in which the puzzle changes. All text goes through the reader.
import { readView } from "../../src/api/link.js";
import { resetAt } from "../../src/api/link-fields.js";
import { readInput } from "../../src/api/reading.js";
import { leaveChallenge } from "./challenges.js";
import { newSheet, switched } from "./state.js";
import { currentSheet, showWork, updateSheet, updateUi } from "./store.js";
import { edit } from "./undo.js";

/** @import { Found } from "../../src/api/reading.js" */
/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { Sheet, TextCase, TextReading } from "./state.js" */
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

/** @type {(found: Found) => TextReading} Good and bad cases, each at its own place in the text. */
function listed(found) {
  const { errors = [] } = found;
  /** @type {TextCase[]} */
  const cases = [];
  for (const [index, each] of found.cases.entries()) cases[(each.number ?? index + 1) - 1] = each;
  for (const error of errors) if (error.caseNumber) cases[error.caseNumber - 1] ??= { error };
  return { ...found, cases };
}

/**
 * The case that is typed in goes on show, good or bad. Other text opens on a good one.
 * @type {(sheet: Sheet, cases: TextCase[]) => number}
 */
function indexToShow({ reading, caseIndex }, cases) {
  const changed = cases.flatMap(({ code }, i) => (code === reading?.cases[i]?.code ? [] : [i]));
  if (reading?.cases.length === cases.length && changed.length < 2) return changed[0] ?? caseIndex;
  return cases[caseIndex]?.code ? caseIndex : cases.findIndex(({ code }) => code);
}

/** @param {Sheet} sheet */
const printedInText = ({ reading, caseIndex }) => reading?.cases[caseIndex]?.printed;

/** @type {(sheet: Sheet) => Sheet} A printed answer that came from the text goes when the text does. */
const withoutTold = (sheet) =>
  sheet.view.printed === String(printedInText(sheet))
    ? { ...sheet, view: { ...sheet.view, printed: "" } }
    : sheet;

/** @type {(ask: Ask, puzzle: Puzzle, sheet: Sheet, reading: TextReading, index: number) => Sheet} */
function withCase(ask, puzzle, sheet, reading, caseIndex) {
  const { code = sheet.code, error = null, printed } = reading.cases[caseIndex];
  const news = code !== sheet.code || printed !== printedInText(sheet);
  const from = news ? withoutTold(sheet) : sheet;
  const { view } = code === sheet.code ? from : withPuzzle(ask, puzzle, from, code);
  const told = printed !== undefined && news ? { ...view, printed: String(printed) } : view;
  return { ...sheet, code, view: told, error, reading, caseIndex };
}

/**
 * The sheet with this text in its text area. Bad text leaves the last good puzzle in place.
 * @param {PageEngine} engine
 * @param {Puzzle} puzzle
 * @param {Sheet} sheet
 * @param {string} text
 * @param {number} [wanted] The case to show, if the text has it; -1 for its last.
 * @returns {Sheet}
 */
export function withText({ core, ask }, puzzle, sheet, text, wanted) {
  const read = readInput(core, text, puzzle);
  const found = read.ok ? read : read.error.otherPuzzle ? null : read.partial;
  if (!found)
    return { ...withoutTold(sheet), text, error: read.ok ? null : read.error, reading: null };
  const reading = listed(found);
  const { cases } = reading;
  const index =
    wanted !== undefined && cases.at(wanted)
      ? (wanted + cases.length) % cases.length
      : indexToShow(sheet, cases);
  if (reading.view === undefined) return withCase(ask, puzzle, { ...sheet, text }, reading, index);
  const [{ code }] = found.cases;
  const typed = { text, error: null, reading, caseIndex: 0 };
  const link = readView(core, puzzle, code, reading.view, true);
  if (link.ok) return { ...newSheet(ask, puzzle, code, link.view), ...typed };
  return {
    ...sheet,
    text,
    reading: null,
    error: { code: `link-${link.fault}`, line: 0, text: "", expected: 0, found: 0 },
  };
}

/**
 * @param {Store} store
 * @param {string} text
 * @param {string} [typedIn]
 */
export function setText(store, text, typedIn) {
  leaveChallenge(store, "solve");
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
  const left =
    sheet.error && sheet.text === text
      ? newSheet(engine.ask, state.puzzle, sheet.code, sheet.view)
      : sheet;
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

/** @type {(store: Store, caseIndex: number) => void} */
export function chooseCase(store, caseIndex) {
  const sheet = currentSheet(store);
  if (!sheet.reading) return;
  const rewound = { ...sheet, view: resetAt("puzzle", sheet.view), reading: null };
  const { puzzle } = store.state;
  updateSheet(store, withCase(store.engine.ask, puzzle, rewound, sheet.reading, caseIndex));
  updateUi(store, { playing: false, motion: null });
}

/** @type {(store: Store, puzzle: Puzzle) => Sheet} */
function sheetInSameMode(store, puzzle) {
  const { view } = currentSheet(store);
  const sheet = store.state[puzzle];
  const { editor, listing } = view;
  return { ...sheet, view: { ...switched(sheet.view, view), editor, listing } };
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
