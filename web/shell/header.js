// The name, the choice of puzzle and mode, and the page-wide actions.
import { html, nothing } from "lit-html";
import { isChallenge, shownMode } from "../../src/api/challenge.js";
import { challengeMenu } from "../challenge/menu.js";
import { hiddenLabel, toggleHidden } from "../controls/answer.js";
import { button, iconButton, segmented } from "../controls/buttons.js";
import { openDialog } from "../controls/dialog.js";
import { icon } from "../controls/icons.js";
import { menu } from "../controls/menu.js";
import { leaveChallenge, resumeChallenge } from "../state/challenges.js";
import { closeDraft } from "../state/draft.js";
import { choosePuzzle } from "../state/edits.js";
import { changeSettings, themeOf } from "../state/settings.js";
import { editedDraft, switched } from "../state/state.js";
import { currentSheet, updateUi, updateView } from "../state/store.js";
import { redoAction, undoAction } from "../state/undo.js";
import { startPresenting } from "./present.js";

/** @import { Mode } from "../../src/api/link.js" */
/** @import { MenuItem } from "../controls/menu.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

const LOGO = html`<svg class="logo" viewBox="0 0 42 26" aria-hidden="true">
  <rect y="3" width="20" height="20" rx="4" />
  <circle cx="29" cy="13" r="6.5" stroke-width="6" />
  <circle cx="29" cy="13" r="10.5" stroke-width="4" stroke-dasharray="4.4 3.85" stroke-dashoffset="2.2" />
</svg>`;

/**
 * @param {Store} store
 * @param {Mode | "challenge"} mode
 */
function chooseMode(store, mode) {
  const { view } = currentSheet(store);
  if (mode === "challenge") return resumeChallenge(store, store.state.puzzle);
  if (isChallenge(view)) return leaveChallenge(store, mode);
  updateView(store, switched(view, { mode, hidden: view.hidden }));
  updateUi(store, { playing: false, notice: null });
}

/** @type {(scene: Scene, hasPuzzle: boolean) => boolean} On a phone, a challenge needs the tabs' room. */
const isBare = ({ state, sheet }, hasPuzzle) =>
  hasPuzzle && state.device.narrow && isChallenge(sheet.view) && !editedDraft(state);

/**
 * @param {Scene} scene
 * @param {boolean} hasPuzzle
 */
function actions(scene, hasPuzzle) {
  const { state, t, language, store } = scene;
  const dark = themeOf(state) === "dark";
  const themeLabel = dark ? t.shell.lightTheme : t.shell.darkTheme;
  const toggleTheme = () => changeSettings(store, { theme: dark ? "light" : "dark" });
  const toggleLanguage = () => changeSettings(store, { language: language === "ko" ? "en" : "ko" });
  const draft = editedDraft(state);
  const ready = hasPuzzle && draft?.lesson.slides.length !== 0;
  /** @type {MenuItem} */
  const present = [t.learn.present, ready ? () => startPresenting(store) : null];
  /** @type {MenuItem} */
  const share = [t.shell.share, ready ? openDialog(store, "share") : null];
  /** @type {MenuItem} */
  const rules = [t.shell.help, openDialog(store, "help")];
  /** @param {MenuItem[]} items */
  const inMenu = (items) =>
    menu(scene, {
      id: "page",
      label: t.shell.menu,
      face: icon("menu"),
      items: [...items, [themeLabel, toggleTheme]],
    });
  if (isBare(scene, hasPuzzle)) {
    return html`${button(...rules, { kind: "plain" })}
      ${inMenu([...challengeMenu(scene), share, [t.shell.otherLanguage, toggleLanguage]])}`;
  }
  /** @type {MenuItem[]} */
  const items = draft
    ? [
        present,
        share,
        [t.print.name, ready ? openDialog(store, "share-print") : null],
        [t.lessons.done, () => closeDraft(store)],
      ]
    : [
        rules,
        [t.shell.lessons, openDialog(store, "lessons")],
        ...(state.device.narrow ? [] : [present]),
        share,
        [t.shell.otherLanguage, toggleLanguage],
      ];
  if (state.device.narrow) {
    return inMenu([
      [t.shell.undo, undoAction(scene)],
      [t.shell.redo, redoAction(scene)],
      [hiddenLabel(scene), isChallenge(scene.sheet.view) ? null : () => toggleHidden(store)],
      ...items,
    ]);
  }
  return html`${items.map(([label, action]) => button(label, action, { kind: "plain" }))}
    ${iconButton("theme", themeLabel, toggleTheme)}`;
}

/** @param {Scene} scene */
function choices({ state, sheet, t, store }) {
  const challenged = isChallenge(sheet.view);
  const modes = /** @type {[Mode | "challenge", string][]} */ (Object.entries(t.shell.modes));
  return html`${segmented(
    t.shell.puzzle,
    [
      ["2048", t.tiles.name],
      ["gears", t.shell.gears],
    ],
    state.puzzle === "tiles" ? "2048" : "gears",
    (name) =>
      (challenged ? resumeChallenge : choosePuzzle)(store, name === "2048" ? "tiles" : "gears"),
    { testid: "puzzle" },
  )}
    ${segmented(t.shell.mode, modes, shownMode(sheet.view), (mode) => chooseMode(store, mode), { testid: "mode", kind: "tabs" })}`;
}

/**
 * @param {Scene} scene
 * @param {boolean} hasPuzzle False while a card stands in for the puzzle.
 */
export const header = (scene, hasPuzzle) =>
  html`<header>
    <h1>${LOGO}<span>Tiles & Gears</span></h1>
    ${isBare(scene, hasPuzzle) ? nothing : choices(scene)}
    <div class="page-actions">${actions(scene, hasPuzzle)}</div>
  </header>`;
