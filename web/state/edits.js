// The ways in which the puzzle changes. All text, typed or made by a click, goes through the reader.
import { readView } from "../../src/api/link.js";
import { resetAt } from "../../src/api/link-fields.js";
import { readInput } from "../../src/api/reading.js";
import { ask, engine } from "./engine.js";
import { newSheet, switched } from "./state.js";
import { currentSheet, edit, showWork, state, updateSheet, updateUi } from "./store.js";

/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { Sheet } from "./state.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Sheet} sheet
 * @param {string} code
 */
function withPuzzle(puzzle, { view, error }, code) {
  /** @param {string} each */
  const counted = (each) => puzzle === "gears" && ask("gearsDescribe", each).counted;
  // Answers from a program for the other input form say nothing about this one.
  const tests = view.tests.filter((test) => counted(test.code) === counted(code));
  // What was printed for text with an error was meant for the mended text.
  const printed = error ? view.printed : "";
  return newSheet(puzzle, code, { ...resetAt("puzzle", view), tests, printed });
}

/**
 * The sheet with this text in its text area. Bad text leaves the last good puzzle in place.
 * @param {Puzzle} puzzle
 * @param {Sheet} sheet
 * @param {string} text
 * @returns {Sheet}
 */
export function withText(puzzle, sheet, text) {
  const reading = readInput(engine, text, puzzle);
  if (!reading.ok) return { ...sheet, text, error: reading.error };
  const caseIndex = reading.cases[sheet.caseIndex] ? sheet.caseIndex : 0;
  const { code } = reading.cases[caseIndex];
  const typed = { text, error: null, reading, caseIndex };
  if (reading.view === undefined) {
    const same = code === sheet.code;
    return { ...(same ? sheet : withPuzzle(puzzle, sheet, code)), ...typed };
  }
  const link = readView(engine, puzzle, code, reading.view);
  if (link.ok) return { ...newSheet(puzzle, code, link.view), ...typed };
  return {
    ...sheet,
    text,
    error: { code: `link-${link.fault}`, line: 0, text: "", expected: 0, found: 0 },
  };
}

/**
 * @param {string} text
 * @param {string} [typedIn]
 */
export function setText(text, typedIn) {
  try {
    takeText(text, typedIn);
  } catch (error) {
    // Whatever went wrong in the engine, the text stays.
    updateSheet({ text });
    throw error;
  }
}

/** @type {typeof setText} */
function takeText(text, typedIn) {
  const sheet = withText(state.puzzle, currentSheet(), text);
  const other = sheet.error?.otherPuzzle;
  // A link or a code names its puzzle beyond doubt, so there is no need to ask.
  const form = other && withText(other, state[other], text).reading?.form;
  if (other && (form === "link" || form === "code")) moveTextTo(other, text);
  else edit({ [state.puzzle]: sheet }, typedIn);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} text
 */
export function moveTextTo(puzzle, text) {
  const { code, view, error } = currentSheet();
  edit({
    puzzle,
    [state.puzzle]: error ? newSheet(state.puzzle, code, view) : currentSheet(),
    [puzzle]: withText(puzzle, sheetInSameMode(puzzle), text),
  });
}

/**
 * @param {string} code
 * @param {string} [typedIn]
 */
export function setPuzzle(code, typedIn) {
  edit({ [state.puzzle]: withPuzzle(state.puzzle, currentSheet(), code) }, typedIn);
}

/**
 * Takes the text that a visual edit made. If it is bad, nothing changes and the error is returned.
 * @param {string} text
 * @param {string} [typedIn]
 */
export function editVisually(text, typedIn) {
  const reading = readInput(engine, text, state.puzzle);
  if (!reading.ok) return reading.error;
  const { reading: pasted, caseIndex } = currentSheet();
  const { code } = reading.cases[0];
  setPuzzle(code, typedIn);
  if (!pasted || pasted.cases.length === 1) return null;
  // The other cases stay in the list and in the text.
  const cases = pasted.cases.with(caseIndex, { code, line: 0 });
  const texts = cases.map((each) => {
    const { text: clean } = newSheet(state.puzzle, each.code);
    return each.stated === undefined ? clean : `${clean}\n=> ${each.stated}`;
  });
  updateSheet({ text: texts.join("\n\n"), reading: { ...pasted, cases, notes: [] }, caseIndex });
  return null;
}

/** @param {number} caseIndex */
export function chooseCase(caseIndex) {
  const { reading, view } = currentSheet();
  if (!reading) return;
  updateSheet({ caseIndex, code: reading.cases[caseIndex].code, view: resetAt("puzzle", view) });
  updateUi({ playing: false, motion: null });
}

/** @param {Puzzle} puzzle */
function sheetInSameMode(puzzle) {
  const { view } = currentSheet();
  const sheet = state[puzzle];
  return { ...sheet, view: { ...switched(sheet.view, view), listing: view.listing } };
}

/** @param {Puzzle} puzzle */
export function choosePuzzle(puzzle) {
  showWork({ puzzle, [puzzle]: sheetInSameMode(puzzle) });
}

/**
 * The code of a text that the page itself supplies, such as an example.
 * @param {Puzzle} puzzle
 * @param {string} text
 */
export function codeOf(puzzle, text) {
  const reading = readInput(engine, text, puzzle);
  if (!reading.ok) throw new Error(`not a puzzle: ${text}`);
  return reading.cases[0].code;
}
