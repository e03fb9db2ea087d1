// What the page says when a link, a file, the storage or the engine lets it down.
import { html, nothing } from "lit-html";
import { describeError, describeLinkFault } from "../../src/api/words/index.js";
import { describeLessonReading } from "../../src/api/words/lesson.js";
import { button, iconButton } from "../controls/buttons.js";
import { copyField, openDialog } from "../controls/dialog.js";
import { chooseWay } from "../debug/ways.js";
import { MOST_SOURCE_CHARACTERS, MOST_SOURCE_LINES } from "../state/source-text.js";
import { currentSheet, redraw, updateUi } from "../state/store.js";
import { undoAction } from "../state/undo.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Notice } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

/** @param {Store} store */
function showText(store) {
  if (currentSheet(store).view.mode !== "debug") return openDialog(store, "input")();
  chooseWay(store, "by-hand");
}
/** @param {Store} store */
const dismiss = (store) => updateUi(store, { notice: null });

/**
 * @param {Scene} scene
 * @param {Exclude<Notice, { kind: "long-source" | "no-source" | "lesson" | "left-out" }>} notice
 */
function puzzleWords({ t, language }, notice) {
  if (notice.kind === "link") return describeLinkFault(notice.fault, language);
  if (notice.kind === "fault") return t.shell.actionFailed;
  if (notice.kind === "unwritable") return t.shell.unwritable;
  if (notice.kind === "file") return t.shell.fileFaults[notice.fault](notice.name);
  const problem = describeError(notice.error, language);
  const explained = notice.kind === "refused" || notice.error.code === "text-limit";
  return explained ? problem : `${problem} ${t.shell.tooLongToMend}`;
}

/** @type {(scene: Scene, notice: Notice) => string} */
function noticeWords(scene, notice) {
  const { source, shell } = scene.t;
  if (notice.kind === "lesson")
    return describeLessonReading(notice.reading, scene.language).join(" ");
  if (notice.kind === "left-out") return scene.t.lessons.leftOut(notice.count);
  if (notice.kind === "no-source") return source.noSource(notice.name);
  if (notice.kind === "long-source")
    return source.tooLong(MOST_SOURCE_LINES, MOST_SOURCE_CHARACTERS);
  return `${puzzleWords(scene, notice)} ${shell.puzzleKept}`;
}

/** @type {(message: string, control: unknown, options?: { kind?: string, testid?: string }) => unknown} */
const banner = (message, control, { kind = "", testid = "error" } = {}) =>
  html`<div class="banner ${kind}"><p role="alert" data-testid=${testid}>${message}</p>${control}</div>`;

/** @param {Scene} scene A reload would lose typed text. It stays until it is closed, or no longer true. */
export function unstoredBanner({ state, t, store }) {
  if (!state.ui.textUnstored || state.ui.unstoredDismissed) return nothing;
  const close = () => updateUi(store, { unstoredDismissed: true });
  return banner(t.shell.textUnstored, iconButton("close", t.shell.close, close), {
    testid: "unstored",
  });
}

/** @type {(scene: Scene, notice: Notice | null) => unknown} */
export function noticeBanner(scene, notice) {
  const { t, store } = scene;
  if (!notice) return nothing;
  const close = iconButton("close", t.shell.close, () => dismiss(store));
  return banner(noticeWords(scene, notice), close, { kind: "notice" });
}

/**
 * Stands in for the puzzle, so that no other one is mistaken for the link's.
 * @param {Scene} scene
 * @param {import("../../src/api/types.js").LinkFault} fault
 */
export const linkCard = ({ t, language, store }, fault) =>
  html`<main><div class="card">
    <h2>${t.shell.linkFailed}</h2>
    <p role="alert" data-testid="error">${describeLinkFault(fault, language)}</p>
    ${button(t.shell.openExample, () => dismiss(store), { kind: "pill primary" })}
  </div></main>`;

/**
 * @param {Scene} scene
 * @param {string} text
 */
export function faultCard(scene, text) {
  const { t, store } = scene;
  return html`<main><div class="card">
    <p role="alert" data-testid="error">${t.shell.engineFailed}</p>
    ${copyField(scene, "kept-input", t.shell.input, text)}
    <div class="row start">${button(t.shell.tryAgain, () => redraw(store), { kind: "pill primary" })}
      ${button(t.shell.undo, undoAction(scene))}</div>
  </div></main>`;
}

/**
 * @param {Scene} scene
 * @param {import("../../src/api/reading.js").ReadError | null} error Where no text area shows it.
 */
export const staleBanner = ({ t, language, store }, error) =>
  error
    ? banner(
        `${describeError(error, language)} ${t.shell.stale}`,
        iconButton("pencil", t.learn.edit, () => showText(store)),
      )
    : nothing;
