// The rules of the puzzle on screen, and the keys.
import { html } from "lit-html";
import { dialog } from "../controls/dialog.js";

/** @import { Scene } from "../state/scene.js" */

/** @param {Scene} scene */
export function helpDialog(scene) {
  const { state, t } = scene;
  return dialog(
    scene,
    t[state.puzzle].title,
    html`<ul class="rules">${t[state.puzzle].rules.map((rule) => html`<li>${rule}</li>`)}</ul>
      <p class="muted">${t[state.puzzle].judges}</p>
      <h3>${t.shell.keysTitle}</h3>
      <dl class="facts">${t.shell.keys.map(
        ([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`,
      )}</dl>`,
  );
}
