import { number } from "../shared/format.js";

export const shell = {
  puzzle: "Puzzle",
  mode: "Mode",
  modes: { solve: "Solve", learn: "Learn", debug: "Debug", challenge: "Challenge" },
  menu: "Menu",
  help: "Rules",
  share: "Share",
  gears: "Gears",
  lessons: "Lessons",
  otherLanguage: "한국어",
  lightTheme: "Light theme",
  darkTheme: "Dark theme",
  close: "Close",
  pasteHere: "Paste an input here",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "The clipboard is blocked. Copy the selected text.",

  first: "To the start",
  back: "Back",
  next: "Next",
  play: "Play",
  pause: "Pause",
  position: "Position",

  answer: "Answer",
  hideAnswer: "Hide the answer",
  showAnswer: "Show the answer",
  answerHidden: "The answer is hidden.",
  stale: "Out of date: this is the last input that could be read.",
  /** @param {number} answer */
  stated: (answer) => `stated ${answer}`,
  /** @param {number} answer */
  statedAgrees: (answer) => `The text states ${answer} too.`,
  /** @param {number} answer */
  statedDiffers: (answer) => `The text states ${answer}, which differs.`,
  working: "Working…",
  cancel: "Cancel",
  tryAgain: "Try again",
  /** @param {number} seconds */
  searchLonger: (seconds) => `Give it ${seconds} seconds`,
  jobFailed: "The calculation broke off. Your puzzle is unchanged.",

  input: "Input",
  examples: "Examples",
  moreActions: "More actions",
  random: "Random",
  clear: "Clear",
  openFile: "Open a file…",
  undo: "Undo",
  redo: "Redo",
  folded: "The text is kept, but too long to show.",
  replaceText: "Replace the text",
  showLine: "Show the line",
  openAs: { tiles: "Open as 2048", gears: "Open as gears" },
  /** @param {number} count */
  cases: (count) => `${number(count)} cases`,
  /** @param {number} count */
  casesDiffer: (count) =>
    count === 1 ? "1 stated answer differs" : `${number(count)} stated answers differ`,
  /** @param {number} count */
  casesBad: (count) => (count === 1 ? "1 has an error" : `${number(count)} have errors`),
  uncover: "Bring back the text that I had here",
  badCase: "Error",
  unwritable:
    "This change cannot be written into the input without losing some of it. Edit the text instead.",
  /** @param {number} count */
  casesLeft: (count) => `${number(count)} to solve…`,
  /** @param {number} count */
  earlier: (count) => `${number(count)} before`,
  /** @param {number} count */
  later: (count) => `${number(count)} more`,

  linkFailed: "This link cannot be opened",
  openExample: "Open an example instead",
  puzzleKept: "Your puzzle is unchanged.",
  textUnstored: "This browser would not store your text. Copy it before you reload or leave.",
  fileFaults: {
    /** @param {string} name */
    unreadable: (name) => `“${name}” could not be read.`,
    /** @param {string} name */
    noPuzzle: (name) =>
      `“${name}” holds no puzzle. Open a text file, or a saved copy of this page.`,
  },
  tooLongToMend: "The text is too long to mend here.",
  actionFailed: "That did not work. Please try again.",
  startFailed: "The page could not start. Your link is unchanged: please load it again.",
  engineFailed: "Something went wrong while working on this puzzle. Your input is safe below.",
  unsupported:
    "This browser cannot run the page, which needs WebAssembly with SIMD. Please open the same link in Chrome 115, Firefox 115, Safari 16.4 or later.",

  keysTitle: "Keys",
  keys: [
    ["PageDown, PageUp", "Next step, previous step"],
    ["Home", "To the start"],
    ["P", "Play or pause"],
    ["← ↑ → ↓", "Slide the tiles, or step. In a cell or a row, move the focus."],
    ["Esc", "Leave the cell, or stop presenting"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ],
};

export const share = {
  intro: "The link opens this puzzle at this step.",
  notHosted: "This page's address works only on your machine, so it is of no use to others.",
  /** @type {(chosen: number, count: number) => string} */
  oneCase: (chosen, count) =>
    `Only case #${chosen} of ${number(count)} is shared. To send them all, copy the text in Input.`,
  stale: "The input has an error, so the last puzzle that could be read is shared.",
  tooLong: "This is over 2,000 characters, and chat apps may cut it. Send the file instead.",
  part: "What to share",
  wholeLesson: "Whole lesson",
  noNotes: "No notes",
  thisStep: "This step",
  noNotesIntro: "The link holds the whole lesson, without its answer notes.",
  lessonIntro: "The link holds the whole lesson, with its answer notes.",
  lessonFiles: "Markdown can be edited and opened again. A copy plays offline.",
  saveMarkdown: "Save as Markdown",
  link: "Link",
  send: "Send with an app…",
  notSent: "The system could not send it. Copy the link instead.",
  qr: "QR code of the link",
  code: "Puzzle code, to paste into Input",
  host: "Where is this page hosted?",
  hostHint: "Enter the address once to get links and QR codes that anyone can open.",
  hostWrong: "Enter a whole address that starts with https:// or http://.",
  hostLocal: "That address works only on your machine. Enter one that others can open.",
  saveCopy: "Save a copy",
  copyHint: "One file with this puzzle inside. It works offline.",
  downloadAsked: "If no file came, downloads may be blocked here. Try in a new tab.",
};
