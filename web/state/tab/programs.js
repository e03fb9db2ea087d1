// Each puzzle's source in the tab's storage. It belongs to the tab, and to no visit or link.
import { PUZZLES } from "../state.js";
import { update } from "../store.js";

/** @import { Puzzle } from "../../../src/api/types.js" */
/** @import { TabStorage } from "./storage.js" */

/** @type {(storage: TabStorage, puzzle: Puzzle) => boolean} */
export const sourceRefused = (storage, puzzle) => storage.wasRefused(`source ${puzzle}`);

/**
 * The last attempt is stored apart from the text, which changes at every key.
 * @type {(store: import("../store.js").Store, storage: TabStorage) => void}
 */
export function followPrograms(store, storage) {
  const [tiles, gears] = PUZZLES.map((puzzle) => ({
    ...store.state.programs[puzzle],
    ...storage.get(`source ${puzzle}`),
    attempt: storage.get(`attempt ${puzzle}`) ?? null,
  }));
  let stored = { tiles, gears };
  update(store, { programs: stored });
  store.listeners.push(() => {
    const { programs } = store.state;
    for (const puzzle of PUZZLES.filter((each) => programs[each] !== stored[each])) {
      const { attempt, ...source } = programs[puzzle];
      storage.set(`source ${puzzle}`, source);
      if (attempt !== stored[puzzle].attempt) storage.set(`attempt ${puzzle}`, attempt);
    }
    stored = programs;
  });
}
