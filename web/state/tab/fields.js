// What is typed outside the sheets and the sources, and still outlasts a reload.
import { updateUi } from "../store.js";

/** @import { Ui } from "../state.js" */
/** @import { Store } from "../store.js" */

const UNSENT = "unsent answer";
const HOMEWORK = "homework";

/** @type {<Name extends keyof Ui>(store: Store, name: Name, keep: (value: Ui[Name]) => void) => void} */
function onChange(store, name, keep) {
  let last = store.state.ui[name];
  store.listeners.push(() => {
    if (last === store.state.ui[name]) return;
    last = store.state.ui[name];
    keep(last);
  });
}

/** @type {(store: Store, tab: { storage: import("./storage.js").TabStorage, visitId: string }) => void} */
export function followFields(store, tab) {
  const { storage } = tab;
  const unsent = storage.get(UNSENT);
  if (unsent?.visitId === tab.visitId) updateUi(store, { guess: unsent.guess });
  onChange(store, "guess", (guess) => storage.set(UNSENT, { visitId: tab.visitId, guess }));

  // Homework's seed is the only way back to its key.
  updateUi(store, { homework: { ...store.state.ui.homework, ...storage.get(HOMEWORK) } });
  onChange(store, "homework", (homework) => storage.set(HOMEWORK, homework));
}
