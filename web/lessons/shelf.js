// Lessons: the ready ones and the teacher's own, each with its plan.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../controls/buttons.js";
import { closeDialog, dialog, openDialog } from "../controls/dialog.js";
import { openDraft } from "../state/draft.js";
import { chooseLessonFile } from "../state/files.js";
import { updateUi } from "../state/store.js";
import { saveLesson } from "../state/tab/drafts.js";
import { openSlide } from "./lesson.js";
import { lessonNamed, playedName } from "./place.js";
import { READY_LESSONS } from "./ready/index.js";

/** @import { Lesson } from "../../src/api/lesson/index.js" */
/** @import { Scene } from "../state/scene.js" */

/** @typedef {{ name: string, lesson: Lesson, id?: string, time?: number }} Entry Only a draft has the last two. */

const WHEN = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });

/** @type {(scene: Scene, named: Omit<Entry, "lesson">[]) => Entry[]} */
const entriesOf = ({ engine, state }, named) =>
  named.flatMap((each) => {
    const opened = lessonNamed(engine, state, each.name);
    return opened.ok ? [{ ...each, lesson: opened.lesson }] : [];
  });

/** @type {(scene: Scene, entry: Entry) => unknown} */
function plan({ state, t, store }, { name, lesson, id }) {
  const { planAnswers } = state.ui;
  const timed = lesson.slides.some(({ minutes }) => minutes > 0);
  /** @param {number} number */
  const open = (number) => () => {
    closeDialog(store);
    openSlide(store, name, number);
  };
  /** @param {string} tab */
  const share = (tab) => () => {
    if (playedName(state) !== name) openSlide(store, name, 1);
    openDialog(store, tab)();
    updateUi(store, { sharedPart: "lesson" });
  };
  const remove = () => {
    if (id) saveLesson(store, id, null);
    updateUi(store, { deleted: { id: id ?? "", packed: name, time: 0 } });
  };
  let elapsed = 0;
  const rows = lesson.slides.map(({ title, question, note, minutes }, i) => {
    elapsed += minutes;
    return html`<li><button class="menu-item" data-testid="slide-${id ? "own" : name.slice(0, 9)}-${i + 1}" @click=${open(i + 1)}>
      <span class="muted">${i + 1}</span>
      <span>${title ? html`<b>${title}</b> ` : nothing}${question || (title ? "" : t.lessons.noQuestion)}
        ${planAnswers && note ? html`<small>${note}</small>` : nothing}</span>
      ${timed && minutes ? html`<span class="muted">${t.lessons.span(elapsed - minutes, elapsed)}</span>` : nothing}
    </button></li>`;
  });
  const some = rows.length > 0;
  return html`<section class="plan" data-testid="plan">
    <div class="row"><h3>${lesson.title || t.lessons.untitled}</h3>
      ${iconButton("eye", planAnswers ? t.lessons.hideNotes : t.lessons.showNotes, () => updateUi(store, { planAnswers: !planAnswers }))}
      ${id ? iconButton("bin", t.lessons.deleteLesson, remove) : nothing}</div>
    <ol>${rows}</ol>
    <div class="row start">
      ${button(t.lessons.start, some ? open(1) : null, { kind: "pill primary" })}
      ${button(id ? t.lessons.edit : t.lessons.copy, () => openDraft(store, lesson, id), { icon: "pencil", testid: "edit-lesson" })}
      ${button(t.shell.share, some ? share("share") : null)}
      ${button(t.print.name, some ? share("share-print") : null)}
    </div>
  </section>`;
}

/** @param {Scene} scene */
export function lessonsDialog(scene) {
  const { state, t, language, store } = scene;
  const { saved, lastPlayed, chosenLesson, deleted } = state.ui;
  const ready = entriesOf(
    scene,
    Object.keys(READY_LESSONS).map((name) => ({ name })),
  );
  const own = entriesOf(
    scene,
    saved.map(({ id, packed, time }) => ({ id, time, name: packed })),
  );
  const known = !lastPlayed || own.some(({ name }) => name === lastPlayed);
  const received = known ? [] : entriesOf(scene, [{ name: lastPlayed }]);
  const all = [...ready, ...own, ...received];
  const lastEdited = state.history.past.findLast(({ draft }) => draft)?.draft?.id ?? "";
  const [chosen] = [chosenLesson, playedName(state), lastEdited, state.puzzle].flatMap((wanted) =>
    all.filter(({ id, name }) => id === wanted || name === wanted),
  );

  /** @param {Entry} entry */
  const item = (entry) =>
    html`<button class="chip" aria-current=${entry === chosen} data-testid="lesson-${entry.id ? "own" : entry.name.slice(0, 9)}"
      @click=${() => updateUi(store, { chosenLesson: entry.id ?? entry.name })}><span>${entry.lesson.title || t.lessons.untitled}${
        entry.time
          ? html`<small>${new Date(entry.time).toLocaleString(language, WHEN)}</small>`
          : nothing
      }</span></button>`;
  const restore = () => {
    if (deleted) saveLesson(store, deleted.id, deleted.packed);
    updateUi(store, { deleted: null });
  };
  return dialog(
    scene,
    t.shell.lessons,
    html`<div class="shelf"><div class="shelf-list">
      ${received[0] ? html`<h3>${t.lessons.received}</h3>${received.map(item)}` : nothing}
      <h3>${t.lessons.ready}</h3>${ready.map(item)}
      <h3>${t.lessons.own}</h3>${own.map(item)}
      ${own.length < saved.length ? html`<p class="danger">${t.lessons.unopened}</p>` : nothing}
      ${saved.some(({ refused }) => refused) ? html`<p class="danger">${t.lessons.unsaved}</p>` : nothing}
      ${deleted ? html`<p class="muted" role="status">${t.lessons.deleted} ${button(t.shell.undo, restore, { kind: "link" })}</p>` : nothing}
      <div class="row start">
        ${button(t.lessons.create, () => openDraft(store, { title: "", slides: [] }), { icon: "plus", kind: "pill accent", testid: "new-lesson" })}
        ${button(t.shell.openFile, () => chooseLessonFile(store), { kind: "plain" })}</div>
      <p class="muted">${t.lessons.intro}</p>
    </div>${plan(scene, chosen)}</div>`,
    "lessons",
  );
}
