// The student's source for each puzzle. No link holds it, and the page's Undo leaves it alone.
import { fitsEditor, guessLanguage } from "./source-text.js";
import { update, updateUi } from "./store.js";

/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { SourceLanguage } from "../runners/contract/types.js" */
/** @import { Program, Source } from "./state.js" */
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
  updateProgram(store, { text, opened: false, ...languageAfter(programOf(store), text, pasted) });
  updateUi(store, { notice: null });
}

/**
 * The text area's own undo does not know of this change, so what it replaces is kept. A file that
 * is still as it was opened can be opened again, and does not push out what was typed.
 * @type {(store: Store, source: Source, earlier: Source | null) => void}
 */
export function swapSource(store, source, earlier) {
  const { attempt: _, earlier: kept, ...current } = programOf(store);
  const lost = current.text.trim() && current.text !== source.text && !(current.opened && kept);
  updateProgram(store, { ...source, earlier: lost ? current : earlier });
  updateUi(store, { notice: null });
}

/** @type {(store: Store, text: string, named?: SourceLanguage) => void} */
export function replaceSource(store, text, named) {
  const program = programOf(store);
  const language = named ?? guessLanguage(text) ?? program.language;
  swapSource(store, { text, language, chosen: Boolean(named), opened: true }, program.earlier);
}
