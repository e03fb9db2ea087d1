// The editor's side: the lesson's title and its slides in order.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { shownMode } from "../../src/api/challenge.js";
import { shownCode } from "../../src/api/comparison.js";
import { iconButton } from "../controls/buttons.js";
import { puzzleThumbnail } from "../pictures/thumbnail.js";
import { changeLesson, deleteSlide, moveSlide, selectSlide } from "../state/draft.js";
import { redoAction, undoAction } from "../state/undo.js";
import { addButton, wordsField } from "./editor.js";

/** @import { Slide } from "../../src/api/lesson/index.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Draft } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

const DRAGGED = "application/x-slide";

/** @type {(store: Store, selector: string) => void} Once the list has been drawn again. */
const focusInChosen = (store, selector) =>
  queueMicrotask(() =>
    /** @type {HTMLElement | null} */ (
      store.root.querySelector(`.rail .chosen ${selector}`)
    )?.focus(),
  );

/** @type {(scene: Scene, slide: Slide) => string} */
function kindOf({ t }, { puzzle, stops: [view] }) {
  const { mode, topic } = view;
  if (mode === "learn" && puzzle === "tiles") return t[topic].name;
  return `${t[puzzle].name} · ${t.shell.modes[shownMode(view)]}`;
}

/** @type {(scene: Scene, draft: Draft, index: number) => unknown} */
function slideItem(scene, { lesson: { slides }, selected }, index) {
  const { t, store } = scene;
  const slide = slides[index];
  const code = shownCode(slide.code, slide.stops[0]);
  /** @type {(by: number, selector: string) => (() => void) | null} */
  const move = (by, selector) =>
    slides[index + by]
      ? () => {
          moveSlide(store, index, index + by);
          focusInChosen(store, selector);
        }
      : null;
  const remove = () => {
    deleteSlide(store);
    focusInChosen(store, ".slide-face");
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const by = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key] ?? 0;
    if (event.key === "Delete" && index === selected) remove();
    if (!by) return;
    event.preventDefault();
    if (event.altKey) return move(by, ".slide-face")?.();
    if (slides[index + by]) selectSlide(store, index + by);
    focusInChosen(store, ".slide-face");
  };
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    const from = event.dataTransfer?.getData(DRAGGED);
    if (from) moveSlide(store, Number(from), index);
  };
  return html`<li class=${index === selected ? "chosen" : ""} draggable="true" @keydown=${onKey} @drop=${onDrop}
    @dragstart=${(/** @type {DragEvent} */ event) => event.dataTransfer?.setData(DRAGGED, String(index))}
    @dragover=${(/** @type {DragEvent} */ event) => event.preventDefault()}>
    <button class="slide-face" data-testid="slide-item" aria-current=${index === selected}
      tabindex=${index === selected ? 0 : -1} title=${slide.question} @click=${() => selectSlide(store, index)}>
      <span>${index + 1}</span>${guard([code], () => puzzleThumbnail(scene, slide.puzzle, code))}
      <span><b>${slide.title || slide.question || t.lessons.noQuestion}</b><small>${kindOf(scene, slide)}</small></span>
    </button>
    ${
      index === selected
        ? html`<div class="slide-tools">${iconButton("U", t.lessons.earlier, move(-1, ".earlier"), { kind: "earlier" })}
          ${iconButton("D", t.lessons.later, move(1, ".later"), { kind: "later" })}
          ${iconButton("bin", t.lessons.deleteSlide, remove)}</div>`
        : nothing
    }
  </li>`;
}

/** @type {(scene: Scene, draft: Draft) => unknown} */
export function rail(scene, draft) {
  const { state, t, store } = scene;
  const { title, slides } = draft.lesson;
  const draftUnsaved = state.ui.saved.some(({ id, refused }) => refused && id === draft.id);
  return html`<aside class="rail" aria-label=${t.lessons.slides}>
    <div class="rail-head">
      <p class=${draftUnsaved ? "danger" : "muted"} role="status">${draftUnsaved ? t.lessons.unsaved : t.lessons.saved}</p>
      ${iconButton("undo", t.shell.undo, undoAction(scene))}${iconButton("redo", t.shell.redo, redoAction(scene))}
      ${wordsField("title", "lesson-title", t.lessons.title, title, (text) => changeLesson(store, { title: text }, { typedIn: "title" }))}
    </div>
    <ol class="owns-arrows">${slides.map((_, index) => slideItem(scene, draft, index))}</ol>
    ${slides.length > 1 ? html`<p class="muted rail-hint">${t.lessons.reorder}</p>` : nothing}
    ${addButton(scene)}
  </aside>`;
}

/** @param {HTMLElement} root Scrolls the list alone, and only when another slide has been chosen. */
export function keepChosenInSight(root) {
  const item = /** @type {HTMLElement | null} */ (root.querySelector(".rail .chosen"));
  const list = item?.parentElement;
  const place = String([...(list?.children ?? [])].indexOf(/** @type {Element} */ (item)));
  if (!list || list.dataset.shown === place) return;
  list.dataset.shown = place;
  list.scrollTo(
    item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,
    item.offsetTop - (list.clientHeight - item.offsetHeight) / 2,
  );
}
