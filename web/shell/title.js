// The tab's title names the place on show, so that tabs and the entries under Back can be told apart.

import { shownMode } from "../../src/api/challenge.js";
import { isPacked } from "../../src/api/lesson/packed.js";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { placeInLesson } from "../lessons/place.js";
import { languageOf } from "../state/settings.js";
import { WORDS } from "../text/index.js";

/** @param {import("../state/store.js").Store} store */
function placeNames({ state, engine }) {
  const { puzzle, ui } = state;
  const language = languageOf(state);
  const t = WORDS[language];
  if (ui.notice?.kind === "link" && ui.notice.blocking) return [t.shell.linkFailed];
  const { mode, topic, editor, mistake, slide } = state[puzzle].view;
  const { name } = t[puzzle];
  const inLesson = slide > 0 && placeInLesson(engine, state);
  if (inLesson) {
    const { title, question } = inLesson.slide;
    const lesson = isPacked(inLesson.name) ? inLesson.lesson.title : name;
    return [title || question, lesson, t.shell.lessons].filter(Boolean);
  }
  if (state.draft) return [state.draft.lesson.title || t.lessons.untitled, t.lessons.own];
  const place = [name, t.shell.modes[shownMode(state[puzzle].view)]];
  if (mode === "debug" && mistake) return [describeMistake(mistake, language).name, ...place];
  if (mode === "debug" && editor) return [t.debug.ways.editor, ...place];
  return mode === "learn" && puzzle === "tiles" ? [t[topic].name, ...place] : place;
}

/** @param {import("../state/store.js").Store} store */
export function followTitle(store) {
  store.listeners.push(() => {
    document.title = [...placeNames(store), "Tiles & Gears"].join(" · ");
  });
}
