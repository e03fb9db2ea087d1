// The listing, with the current line marked and the live variables under it.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { LISTING_LANGUAGES, LISTING_NAMES } from "../../src/api/listing-languages.js";
import { iconButton, segmented } from "../controls/buttons.js";
import { copyStatus, copyText } from "../controls/dialog.js";
import { renderListing } from "../listings/render.js";
import { restyleView } from "../state/store.js";

/** @import { Scene } from "../state/scene.js" */

/** @typedef {[name: string, value: unknown]} Variable An array is shown as a list. */

/** @param {Element | undefined} line Scrolls only when it must, so the code does not jump about. */
function bringIntoView(line) {
  queueMicrotask(() => {
    const box = line?.closest(".listing");
    if (!line || !box) return;
    const { height, top } = line.getBoundingClientRect();
    const offset = top - box.getBoundingClientRect().top;
    if (offset >= 2 * height && offset <= box.clientHeight - 2 * height) return;
    box.scrollTop += offset - Math.floor(box.clientHeight / height / 3) * height;
  });
}

/** @param {Variable} variable */
function variableView([label, value]) {
  const isList = Array.isArray(value);
  const shown = isList ? html`<span>${value.join(", ")}</span>` : value;
  return html`<div class=${isList ? "shrinks" : nothing}><dt>${label}</dt><dd>${shown}</dd></div>`;
}

/**
 * @param {Scene} scene
 * @param {object} pane
 * @param {"tiles" | "tiles-ten" | "gears-union" | "gears-walk"} pane.name
 * @param {Parameters<typeof renderListing>[1]} pane.options
 * @param {string} pane.tag The current line's.
 * @param {Variable[]} pane.variables
 * @param {{ tag: string, note: string } | null} [pane.aside] A remark on another line.
 * @param {unknown} [pane.preface] Above the listing.
 */
export function codePane(scene, { name, options, tag, variables, aside, preface }) {
  const { state, sheet, t, store } = scene;
  const { listing, present, hidden, revealed } = sheet.view;
  const { extension, keywords } = LISTING_LANGUAGES[listing];
  const lines = renderListing(LISTINGS[`${name}.${extension}`], options);
  const keyword = new RegExp(`\\b(${keywords.replaceAll(" ", "|")})\\b`);
  /** @param {string} text */
  const highlighted = (text) =>
    text.split(keyword).map((part, i) => (i % 2 ? html`<b>${part}</b>` : part));
  const copy = () => copyText(store, "listing", `${lines.map(({ text }) => text).join("\n")}\n`);

  /** @type {(line: typeof lines[0], index: number) => unknown} */
  const lineView = ({ text, tags }, index) => {
    const current = tags.includes(tag);
    const note = !current && aside && tags.includes(aside.tag) ? aside.note : "";
    const remark = tags.map((each) => t.learn.remarks[each]).find(Boolean);
    return html`<div class="line ${note ? "waiting" : ""}" data-number=${index + 1}
      data-note=${note || nothing} aria-current=${current ? "step" : nothing}
      ${ref(current ? bringIntoView : undefined)}>${highlighted(text || " ")}</div>${
        remark ? html`<p class="remark" lang=${scene.language} data-note=${remark}></p>` : nothing
      }`;
  };

  // On a phone the pane is below the fold, so its marked line stays in sight by itself.
  const stepping = !hidden && !revealed;
  const marked = state.device.narrow && stepping && lines.find(({ tags }) => tags.includes(tag));

  return html`${marked ? html`<code class="marked-line" data-testid="marked-line" aria-hidden="true">${highlighted(marked.text.trim())}</code>` : nothing}
  <section class="code-pane panel-code" aria-label=${t.learn.panels.code}>
    <div class="row">
      ${segmented(
        t.learn.language,
        LISTING_NAMES.map((each) => [each, LISTING_LANGUAGES[each].label]),
        listing,
        (chosen) => restyleView(store, { listing: chosen }),
        { testid: "listing" },
      )}
      ${copyStatus(scene, "listing")}${iconButton("copy", t.learn.copyCode, copy)}
    </div>
    ${preface}
    <div id="listing" class="listing scrolls" tabindex="0" role="group" lang="en"
      aria-label=${t.learn.listing}>${keyed(`${name} ${listing} ${lines.length} ${present}`, lines.map(lineView))}</div>
    ${variables.length > 0 ? html`<dl class="variables" data-testid="variables">${variables.map(variableView)}</dl>` : nothing}
  </section>`;
}
