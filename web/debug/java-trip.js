// Java cannot run in the page, so the student takes one file to their IDE and brings its output back.

import { html, nothing } from "lit-html";
import { button } from "../controls/buttons.js";
import { copyStatus, copyText } from "../controls/dialog.js";
import { download } from "../controls/download.js";
import { judgeOutput } from "../state/running.js";
import { lead } from "./headlines.js";

/**
 * @param {import("../state/scene.js").Scene} scene
 * @param {import("../state/state.js").Attempt} attempt
 * @param {import("../runners/contract/types.js").JavaFile} file
 */
export function javaTrip(scene, attempt, { name, text, inPlace, tests }) {
  const { t, store } = scene;
  const { java, troubles } = t.source;
  const { trouble } = attempt;
  /** @param {{ target: HTMLTextAreaElement }} event */
  const onInput = ({ target }) => target.value.trim() && judgeOutput(store, attempt, target.value);
  /** @param {InputEvent & { target: HTMLTextAreaElement }} event A paste is one whole output. */
  const beforeInput = ({ inputType, target }) => inputType === "insertFromPaste" && target.select();
  return html`${lead(java.title, java.remark(tests))}
    <ol class="opening java-trip">
      <li>${java.take(name)}
        <div class="row start">
          ${button(java.download, () => download(name, text, "text/plain"), { icon: "D", kind: "pill accent" })}
          ${button(t.shell.copy, () => copyText(store, "java-file", inPlace), { icon: "copy" })}
          ${copyStatus(scene, "java-file")}
        </div>
        <textarea id="java-file" data-testid="java-file" aria-label=${java.file} readonly wrap="off" rows="3" .value=${inPlace}></textarea></li>
      <li>${java.run}</li>
      <li><label for="java-output">${java.paste}</label>
        <textarea id="java-output" data-testid="java-output" rows="4" wrap="off" spellcheck="false"
          aria-invalid=${Boolean(trouble)} @beforeinput=${beforeInput} @input=${onInput}></textarea>
        ${trouble ? html`<p class="danger" role="alert" data-testid="error" data-trouble=${trouble}>${troubles[trouble]}</p>` : nothing}</li>
    </ol>`;
}
