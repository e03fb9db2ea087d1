// One mistake beside the right rule, on a small counterexample, opened where the two part.
import { html, nothing } from "lit-html";
import { lessonLimit } from "../../src/api/learn.js";
import { resetAt } from "../../src/api/link-fields.js";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { button, iconButton, picker } from "../controls/buttons.js";
import { copyField, dialog, openDialog } from "../controls/dialog.js";
import { ask } from "../state/engine.js";
import { numberedSteps } from "../state/screen.js";
import { describe } from "../state/state.js";
import { currentSheet, state, updateView } from "../state/store.js";
import { language, t } from "../text/index.js";

/** @import { Suspect } from "../../src/api/debug.js" */

/**
 * @typedef {object} Sides
 * @property {number} step
 * @property {number} last
 * @property {import("../state/screen.js").Phrase} caption
 * @property {import("../state/screen.js").Phrase} counter
 * @property {{ answer: number, picture: unknown }} right
 * @property {{ answer: number, picture: unknown }} faulty
 * @property {string} [remark] About the variant.
 */

/** @param {Suspect} suspect "" if the mistake cannot show at this move limit. */
function counterexample({ id, variant }) {
  const { code, view } = currentSheet();
  return ask("debugCounterexample", code, lessonLimit(ask, view), id, variant)?.code ?? "";
}

/** @param {Suspect} suspect */
export function openMistake(suspect) {
  const { id, variant } = suspect;
  updateView({ mistake: id, variant, example: counterexample(suspect), shown: -1 });
  if (state.ui.narrow) scrollTo(0, 0);
}

export const closeMistake = () => updateView(resetAt("close-mistake", currentSheet().view));

/**
 * @param {string} kind
 * @param {string} title
 * @param {Sides["right"]} side
 */
const sideView = (kind, title, { answer, picture }) =>
  html`<section class="side ${kind}" data-testid="side-${kind}">
    <h3 class="row"><span>${title}</span><span>${t.debug.answers} <b>${answer}</b></span></h3>
    ${picture}
  </section>`;

/**
 * @param {import("./index.js").Kit} kit
 * @returns {import("../state/screen.js").Screen}
 */
export function comparison(kit) {
  const { mistake: id, variant, shown, example: linked } = currentSheet().view;
  const example = linked || counterexample({ id, variant });
  const { name, rule, fix, variants } = describeMistake(id, language);
  const sides = example ? kit.sides(example, id, variant, shown) : null;
  const variantPicker = picker({
    label: t.debug.variant,
    shown: variants[variant],
    choices: variants.map((words, i) => [i, words]),
    chosen: variant,
    choose: (chosen) => openMistake({ id, variant: chosen }),
  });

  const main = html`<section class="comparison ${state.puzzle}">
    <div class="comparison-head">
      ${iconButton("L", t.debug.backToTests, closeMistake, { testid: "close-mistake" })}
      <h2>${name}</h2>
      <span class="muted">${variants.length > 0 ? variantPicker : sides?.remark}</span>
      ${button(t.debug.counterexample, example ? openDialog("example") : null, { icon: "copy", kind: "pill tools", testid: "example" })}
      <p>${rule}</p>
    </div>
    ${
      sides
        ? html`<div class="sides">${sideView("right", t.debug.rightRule, sides.right)}${sideView("faulty", t.debug.faultyRule, sides.faulty)}</div>`
        : html`<p class="placeholder">${t.debug.cannotShow}</p>`
    }
    <p class="fix"><b>${t.debug.fix}</b> ${fix}</p>
  </section>`;
  if (!sides) {
    const steps = { first: null, back: null, next: null, scrubber: null, counter: "" };
    return { main, steps: { ...steps, caption: t.debug.cannotShow } };
  }
  const { step, last, caption, counter, right, faulty } = sides;
  const text = () => html`<p>${t.debug.exampleRemark(right.answer, faulty.answer)}</p>
    ${copyField("example-text", t.shell.input, describe(state.puzzle, example).input.trimEnd())}`;
  return {
    main,
    steps: {
      ...numberedSteps(step, last, (to) => updateView({ example, shown: to })),
      caption,
      counter,
    },
    dialog: state.ui.dialog === "example" ? dialog(t.debug.counterexample, text()) : nothing,
  };
}
