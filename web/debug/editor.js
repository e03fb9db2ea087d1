// A plain text area, over a layer with its line numbers and marks. That layer is text in the same
// type, so the two round their lines alike at any zoom.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { range } from "../controls/buttons.js";
import { editSource, programOf, refuseLongSource } from "../state/programs.js";
import { fitsEditor } from "../state/source-text.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

/** @typedef {{ line: number, kind: "fault" | "likely" | "warning", label?: string }} Mark */
/** @typedef {{ target: HTMLTextAreaElement }} InArea */

/** @type {(text: string, marks: Mark[]) => unknown[]} Of two marks on a line, the first is drawn. */
function numbers(text, marks) {
  const code = text.split("\n");
  const count = code.length;
  const marked = [...new Set(marks.map(({ line }) => line))].filter((line) => line <= count);
  const lines = [0, ...marked.sort((a, b) => a - b)];
  return lines.map((line, i) => {
    const mark = marks.find((each) => each.line === line);
    const unmarked = range(line + 1, (lines[i + 1] ?? count + 1) - 1).join("\n");
    return html`${
      mark
        ? html`<mark class=${mark.kind} data-line=${line}><div>${line}</div><span>${code[line - 1]}</span><small>${mark.label}</small></mark>`
        : nothing
    }<div>${unmarked}</div>`;
  });
}

/** @param {InArea} event */
function followScroll({ target }) {
  /** @type {Element} */ (target.previousElementSibling).scrollTop = target.scrollTop;
}

/** @param {KeyboardEvent & InArea} event A new line starts under the one before. */
function keepIndent(event) {
  const { key, target, isComposing, ctrlKey, metaKey } = event;
  if (key !== "Enter" || isComposing || ctrlKey || metaKey) return;
  const before = target.value.slice(0, target.selectionStart);
  const indent = /^[ \t]+/.exec(before.slice(before.lastIndexOf("\n") + 1));
  // Only this old command adds to the text area's own undo.
  if (indent && document.execCommand("insertText", false, `\n${indent[0]}`)) event.preventDefault();
}

/** @type {(store: Store, line: number, enter?: boolean) => void} `enter` puts the cursor there. */
export function showLine({ root }, line, enter) {
  const area = /** @type {HTMLTextAreaElement | null} */ (root.querySelector(".editor textarea"));
  if (!area) return;
  if (enter) {
    const above = area.value.split("\n", line - 1);
    const start = above.reduce((sum, text) => sum + text.length + 1, 0);
    area.setSelectionRange(start, start);
    area.focus({ preventScroll: true });
    area.scrollIntoView({ block: "nearest" });
  }
  const step = Number.parseFloat(getComputedStyle(area).lineHeight);
  area.scrollTo(0, line * step - area.clientHeight / 2);
}

/** @type {(scene: Scene, marks: Mark[]) => unknown} */
export function editor(scene, marks) {
  const { t, store } = scene;
  const { text } = programOf(scene);
  /** @param {InputEvent} event A long text would freeze the text area before it could be refused. */
  function beforeInput(event) {
    if (fitsEditor(event.data ?? "")) return;
    event.preventDefault();
    refuseLongSource(store);
  }
  /** @param {InputEvent & InArea} event */
  const onInput = ({ target, inputType = "", data }) =>
    editSource(store, target.value, inputType.startsWith("insertFrom") || (data ?? "").length > 1);
  return html`<div class="editor" data-text=${text}>
    <div class="line-numbers" aria-hidden="true">${guard([text, JSON.stringify(marks)], () => numbers(text, marks))}</div>
    <textarea data-testid="source" aria-label=${t.source.label} placeholder=${t.source.placeholder}
      wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off" .value=${live(text)}
      @beforeinput=${beforeInput} @input=${onInput} @scroll=${followScroll} @keydown=${keepIndent}></textarea>
  </div>`;
}
