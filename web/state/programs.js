// The student's source for each puzzle. No link holds it, and the page's Undo leaves it alone.
import { fitsEditor, guessLanguage } from "./source-text.js";
import { update, updateUi } from "./store.js";

/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { SourceLanguage } from "../runners/types.js" */
/** @import { Program } from "./state.js" */
/** @import { Store } from "./store.js" */

/** @param {{ state: import("./state.js").State }} holder A store or a scene. */
export const programOf = ({ state }) => state.programs[state.puzzle];

/** @type {(store: Store, change: Partial<Program>, puzzle?: Puzzle) => void} */
export function updateProgram(store, change, puzzle = store.state.puzzle) {
  const { programs } = store.state;
  update(store, { programs: { ...programs, [puzzle]: { ...programs[puzzle], ...change } } });
}

/** @param {Store} store */
export const refuseLongSource = (store) => updateUi(store, { notice: { kind: "long-source" } });

/**
 * A chosen language gives way only to a paste that is plainly another program's.
 * @type {(program: Program, text: string, pasted: boolean) => Pick<Program, "language" | "chosen">}
 */
function languageAfter({ text: before, language, chosen }, text, pasted) {
  const [was, now] = [before, text].map(guessLanguage);
  const couldBeChosen = now === was || now === language || (now === "c" && language === "cpp");
  const outdated = text === "" || (pasted && was && now && !couldBeChosen);
  return chosen && !outdated ? { language, chosen } : { language: now ?? language, chosen: false };
}

/** @type {(store: Store, text: string, pasted: boolean) => void} */
export function editSource(store, text, pasted) {
  if (!fitsEditor(text)) return refuseLongSource(store);
  updateProgram(store, { text, ...languageAfter(programOf(store), text, pasted) });
  updateUi(store, { notice: null, replaced: null });
}

/**
 * The text area's own undo does not know of this change, so the page offers to take it back.
 * @type {(store: Store, text: string, language?: SourceLanguage) => void}
 */
export function replaceSource(store, text, language) {
  if (!fitsEditor(text)) return refuseLongSource(store);
  const { puzzle } = store.state;
  const program = programOf(store);
  const guessed = guessLanguage(text) ?? program.language;
  updateProgram(store, { text, language: language ?? guessed, chosen: Boolean(language) });
  const lost = program.text.trim() !== "" && program.text !== text;
  updateUi(store, { notice: null, replaced: lost ? { puzzle, program } : null });
}
