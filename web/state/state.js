// The state of a puzzle page, as one value. Actions replace it (store.js); views only read it.
import { isChallenge } from "../../src/api/challenge.js";
import { DEFAULT_VIEW } from "../../src/api/link.js";
import { resetAt } from "../../src/api/link-fields.js";

/** @import { Level } from "../../src/api/challenge.js" */
/** @import { View } from "../../src/api/link.js" */
/** @import { Found, ReadCase, ReadError } from "../../src/api/reading.js" */
/** @import { Board, GearPuzzle, LinkFault, Puzzle } from "../../src/api/types.js" */
/** @import { JavaFile, SourceLanguage, Status, Trouble } from "../runners/contract/types.js" */
/** @import { Ask } from "./engine.js" */
/** @import { Preferences } from "./settings.js" */

/** @typedef {Partial<ReadCase> & { error?: ReadError }} TextCase It has a code or an error. */
/** @typedef {Omit<Found, "cases"> & { cases: TextCase[] }} TextReading */

/**
 * @typedef {object} Sheet One puzzle, with all that belongs to it. The link holds code and view.
 * @property {string} code The last good puzzle.
 * @property {View} view
 * @property {string} text The text area, exactly as typed.
 * @property {ReadError | null} error Why the text is not the puzzle on screen.
 * @property {TextReading | null} reading How typed text was read, if it has a good case.
 * @property {number} caseIndex
 */

/** @typedef {{ id: string, lesson: import("../../src/api/lesson/index.js").Lesson, selected: number }} Draft */
/** @typedef {{ id: string, packed: string, time: number, refused?: boolean }} SavedLesson */

/**
 * @typedef {object} Work What undo restores.
 * @property {Puzzle} puzzle
 * @property {Sheet} tiles
 * @property {Sheet} gears
 * @property {Record<Puzzle, string>} sheetIds An edited sheet keeps its id; an opened one has a new id.
 * @property {Draft | null} draft The lesson that is open in the editor.
 */

/**
 * @typedef {{ kind: "link", fault: LinkFault, blocking: boolean }
 *   | { kind: "refused" | "too-long", error: ReadError } | { kind: "fault" } | { kind: "unwritable" }
 *   | { kind: "file", fault: "unreadable" | "noPuzzle", name: string }
 *   | { kind: "left-out", count: number } | { kind: "long-source" } | { kind: "no-source", name: string }
 *   | { kind: "lesson", reading: ReturnType<typeof import("../../src/api/lesson/markdown.js").readLesson> }} Notice
 */

/**
 * @typedef {object} Pasted What a 2048 program printed. A link keeps only what it showed.
 * @property {string} code The input that it was run on.
 * @property {string} text
 * @property {import("../../src/api/printed.js").Printed | null} printed Null until there is text.
 */

/**
 * @typedef {object} Attempt A source as it was run, and what has come of that.
 * @property {string} text
 * @property {SourceLanguage} language
 * @property {import("../../src/check/subject.js").Task} task
 * @property {JavaFile} [file] Until its output has been judged.
 * @property {Trouble["id"]} [trouble]
 * @property {string} [token] The view's `run` that the details belong to.
 * @property {import("./run-report.js").Details} [details]
 */

/**
 * @typedef {object} Source
 * @property {string} text
 * @property {SourceLanguage} language
 * @property {boolean} chosen Whether the language was chosen, and not guessed.
 * @property {boolean} opened Whether it is a file's text, unedited.
 */

/**
 * @typedef {Source & { attempt: Attempt | null, earlier: Source | null }} Program The student's
 *   source for one puzzle, with its last run, and the source that a file has taken the place of.
 */

/**
 * @typedef {{ attempt: Attempt, stage: Exclude<Status["stage"], "running">, count: number,
 *   done: number, total: number }} Running The count is of tests; the other two are bytes.
 */

/** @typedef {{ puzzle: Puzzle, level: Level, count: string, seed: string }} Homework The numbers as typed. */

/**
 * @typedef {object} Ui What neither the link nor undo keeps.
 * @property {Notice | null} notice
 * @property {boolean} textUnstored Whether the browser refused to store a text for a reload.
 * @property {boolean} unstoredDismissed Whether the warning about that has been closed.
 * @property {string | null} menu
 * @property {string | null} dialog
 * @property {{ id: string, ok: boolean } | null} copied
 * @property {{ look: "colour" | "ink", format: "png" | "svg", sequenceFor: string }} picture Share's choices.
 * @property {boolean} inputOpen On a narrow screen.
 * @property {boolean} playing
 * @property {boolean} justStarted Whether Play has yet to take its first step, which comes sooner.
 * @property {number} speed
 * @property {number} owed Steps that keys have asked for and that are yet to be taken; negative for back.
 * @property {"forward" | "back" | "added" | null} motion What to animate. Skipping it loses nothing.
 * @property {number} cell The board cell that typing goes to.
 * @property {{ text: string, before: State } | null} draft What is typed there, and what Esc restores.
 * @property {{ cell: number, error: ReadError } | null} cellError Why a typed value was not taken.
 * @property {string} playedBefore The moves played at the step before, to animate going back.
 * @property {string | null} departure The moves after which the way on that Next follows was sought.
 * @property {boolean} zoomed
 * @property {number | null} gear The gear whose teeth are open as buttons, or that the keys turn.
 * @property {number} firstGear The leftmost gear in a row that scrolls.
 * @property {number} gearsInSight How many gears wide such a row is.
 * @property {string} scrolledAt The reason for following a gear that held when it last scrolled.
 * @property {number} gearsJumped How far it has jumped in all. After a jump the same elements show other gears.
 * @property {boolean} editingCommand
 * @property {string | null} typedAnswer What is typed as the program's answer, valid or not.
 * @property {"by-hand" | "printed-boards" | "mistakes"} way The work that Debug shows instead of the editor.
 * @property {boolean} seekingExample Whether a mistake was opened, and its example is yet to go into the link.
 * @property {Running | null} running
 * @property {Pasted | null} pasted
 * @property {"python" | "c" | "cpp" | "java" | "js"} printLanguage That of the line which prints boards.
 * @property {string} guess A predicted line, or the answer to a test.
 * @property {Record<number, number>} guessedTurns Predicted turns, by gear index.
 * @property {boolean} checked Whether the prediction has been checked.
 * @property {{ parts: "both" | "worksheet" | "key" | null, paper: "a4" | "letter" }} printing No parts until they are chosen.
 * @property {Record<string, number>} lastStops By slide, the stop that the clicker rejoins.
 * @property {string} lastPlayed The packed lesson that was on show last, or "".
 * @property {SavedLesson[]} saved The teacher's lessons. One that the browser refused lasts until a reload.
 * @property {SavedLesson | null} deleted It can be brought back.
 * @property {string} chosenLesson The id or name of the one whose plan Lessons shows.
 * @property {boolean} planAnswers Whether that plan has its answer notes.
 * @property {"lesson" | "questions" | "step" | null} sharedPart What Share sends; null until that is chosen.
 * @property {number | null} offeredGoal That of the challenge in Share; null until it is chosen.
 * @property {number} pickedMove After a challenge: the move to look at, from 1; or 0.
 * @property {boolean} plainHint Whether the hint names the move.
 * @property {Level | null} level Of the next challenge; null for that of the one on show.
 * @property {Homework} homework
 */

/**
 * @typedef {object} History
 * @property {Work[]} past
 * @property {Work[]} future
 * @property {string} typedIn Where the last edit was typed, if it was.
 * @property {number} time Of the last edit.
 */

/** @typedef {Work & Preferences & { programs: Record<Puzzle, Program>, ui: Ui, history: History }} State */

/** @type {Puzzle[]} */
export const PUZZLES = ["tiles", "gears"];

export const newId = () => Math.random().toString(36).slice(2);

/** What belongs to one step, and ends with it. */
export const FRESH_STEP = {
  motion: null,
  owed: 0,
  departure: null,
  notice: null,
  draft: null,
  typedAnswer: null,
  guess: "",
  guessedTurns: {},
  checked: false,
  pickedMove: 0,
  plainHint: false,
  seekingExample: false,
  level: null,
};

/** @type {Ui} */
const CALM_UI = {
  ...FRESH_STEP,
  textUnstored: false,
  unstoredDismissed: false,
  menu: null,
  dialog: null,
  copied: null,
  picture: { look: "colour", format: "png", sequenceFor: "" },
  inputOpen: false,
  playing: false,
  justStarted: false,
  speed: 1,
  cell: 0,
  cellError: null,
  playedBefore: "",
  zoomed: false,
  gear: null,
  firstGear: 0,
  gearsInSight: 5,
  scrolledAt: "",
  gearsJumped: 0,
  editingCommand: false,
  way: "by-hand",
  running: null,
  pasted: null,
  printLanguage: "python",
  printing: { parts: null, paper: "a4" },
  lastStops: {},
  lastPlayed: "",
  saved: [],
  deleted: null,
  chosenLesson: "",
  planAnswers: false,
  sharedPart: null,
  offeredGoal: null,
  homework: { puzzle: "tiles", level: "medium", count: "30", seed: "" },
};

/** @type {Program} */
const NO_PROGRAM = {
  text: "",
  language: "python",
  chosen: false,
  opened: false,
  attempt: null,
  earlier: null,
};

/** @type {(ask: Ask, puzzle: Puzzle, code: string) => Board | GearPuzzle} */
export const describe = (ask, puzzle, code) => ask(`${puzzle}Describe`, code);

/**
 * @param {Ask} ask
 * @param {Puzzle} puzzle
 * @param {string} code
 * @param {View} [view]
 * @returns {Sheet}
 */
export function newSheet(ask, puzzle, code, view = DEFAULT_VIEW) {
  const text = describe(ask, puzzle, code).text.trimEnd();
  return { code, view, text, error: null, reading: null, caseIndex: 0 };
}

/** @type {(ask: Ask, codes: Record<Puzzle, string>, preferences: Preferences) => State} */
export const newState = (ask, codes, preferences) => ({
  puzzle: "tiles",
  tiles: newSheet(ask, "tiles", codes.tiles),
  gears: newSheet(ask, "gears", codes.gears),
  sheetIds: { tiles: newId(), gears: newId() },
  draft: null,
  ...preferences,
  programs: { tiles: NO_PROGRAM, gears: NO_PROGRAM },
  ui: CALM_UI,
  history: { past: [], future: [], typedIn: "", time: 0 },
});

/** @param {Sheet} sheet Whether its text is the user's own, rather than written from its code. */
export const isTyped = ({ reading, error }) => Boolean(reading ?? error);

/** @param {State} state */
export const presenting = (state) =>
  state[state.puzzle].view.present !== "off" && !state.device.narrow;

/** @param {Work} work The editor steps aside while a lesson is played. */
export const editedDraft = (work) => (work[work.puzzle].view.slide > 0 ? null : work.draft);

/** @param {State} state Whether the editor is on show. */
export const editing = (state) => editedDraft(state) !== null && !presenting(state);

/** @param {State} state A challenge has its own controls, unless it is a part of something more. */
export function hasStepBar(state) {
  const { view } = state[state.puzzle];
  const framed = view.slide > 0 || presenting(state) || state.device.embedded;
  return framed || !isChallenge(view);
}

/** @type {(view: View) => View} Without a challenge's moves, or what only another way of Debug shows. */
export function linkedView(view) {
  const inDebug = view.editor ? "link-in-editor" : "link-by-hand";
  return resetAt(view.mode === "debug" ? inDebug : "link-outside-debug", view);
}

/**
 * Another mode, or the answer hidden, starts at the first step: a later one could give it away.
 * @param {View} view
 * @param {Pick<View, "mode" | "hidden">} to
 * @returns {View}
 */
export function switched(view, { mode, hidden }) {
  // Debug judges what a program has printed, which gives the answer away.
  const judged = mode === "debug" && view.printed !== "";
  if (mode !== view.mode) {
    // Debug opens on the editor, unless the student is in the middle of another way.
    const byHand = !view.run && Boolean(judged || view.tests.length || view.seen || view.mistake);
    const editor = mode === "debug" && !byHand;
    return { ...resetAt("mode", view), mode, editor, hidden: hidden && !judged };
  }
  return hidden && !view.hidden ? { ...resetAt("rewind", view), hidden } : { ...view, hidden };
}
