// One mistake beside the right rule, on a small counterexample, opened where the two part.
import { html, nothing } from "lit-html";
import { comparedLimit } from "../../src/api/comparison.js";
import { EngineRefusal } from "../../src/api/engine.js";
import { describeLinkFault } from "../../src/api/words/index.js";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { jobStatus } from "../controls/answer.js";
import { button, iconButton, picker } from "../controls/buttons.js";
import { copyField, dialog, openDialog } from "../controls/dialog.js";
import { resultOf } from "../state/compute.js";
import { NO_STEPS, numberedSteps } from "../state/screen.js";
import { describe } from "../state/state.js";
import { currentSheet, resetView, updateSheet, updateUi, updateView } from "../state/store.js";

/** @import { Suspect } from "../../src/api/debug.js" */
/** @import { Job } from "../state/compute.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Words } from "../text/index.js" */

/** @typedef {{ answer: number, picture: unknown, note?: string }} Side The note says what it does here. */

/**
 * @typedef {object} Sides
 * @property {number} step
 * @property {number} last
 * @property {import("../state/screen.js").Phrase} caption
 * @property {import("../state/screen.js").Phrase} counter
 * @property {Side} right
 * @property {Side} faulty
 * @property {string} [remark] About the variant.
 * @property {(() => void)[]} [afterDraw]
 */

/**
 * Opens a mistake on its own example. That goes into the link once it is found.
 * @param {Store} store
 * @param {Suspect} suspect
 */
export function openMistake(store, { id, variant }) {
  updateView(store, { mistake: id, variant, example: "", shown: -1 });
  updateUi(store, { seekingExample: true });
  if (store.state.device.narrow) scrollTo(0, 0);
}

/** @type {(store: Store, example: string) => void} The step stays as it is. */
function keepExample(store, example) {
  updateSheet(store, { view: { ...currentSheet(store).view, example } });
  updateUi(store, { seekingExample: false });
}

/**
 * The view's example, or the mistake's own if there is none or it is too large to step through.
 * @param {Scene} scene
 * @param {import("./index.js").Kit} kit
 * @returns {{ example?: string, sides?: Sides, damaged?: boolean, unfinished?: Job<unknown> }}
 */
function compared({ sheet: { code, view }, ask, compute }, kit) {
  const { mistake: id, variant, shown } = view;
  /** @param {string} example */
  function on(example) {
    const sides = kit.sides(example, id, variant, shown);
    if ("status" in sides) return { example, unfinished: sides };
    return sides.step <= sides.last ? { example, sides } : { example, damaged: true };
  }
  try {
    const given = view.example && on(view.example);
    if (given && given.unfinished?.status !== "failed") return given;
  } catch (error) {
    if (!(error instanceof EngineRefusal)) throw error;
  }
  const job = compute("debugCounterexample", code, comparedLimit(ask, view), id, variant);
  const found = resultOf(job);
  if (!found) return { unfinished: job };
  return found.code ? on(found.code) : {};
}

/**
 * @param {Words} t
 * @param {string} kind
 * @param {string} title
 * @param {Side} side
 */
const sideView = (t, kind, title, { answer, picture, note }) =>
  html`<section class="side ${kind}" data-testid="side-${kind}">
    <h3 class="row"><span>${title}</span><span>${t.comparison.answers} <b>${answer}</b></span></h3>
    <p class="side-note" data-testid="note-${kind}">${note}</p>
    ${picture}
  </section>`;

/**
 * @param {Scene} scene
 * @param {import("./index.js").Kit} kit
 * @returns {import("../state/screen.js").Screen}
 */
export function comparison(scene, kit) {
  const { state, sheet, t, language, ask, store } = scene;
  const { mistake: id, variant } = sheet.view;
  const { example = "", sides, damaged, unfinished } = compared(scene, kit);
  const waiting = unfinished?.status === "running";
  const unfinishedWords = waiting ? t.shell.working : t.tiles.captions.stopped;
  const why = damaged
    ? describeLinkFault("damaged", language)
    : t.comparison.cannotShow[state.puzzle];
  const instead = unfinished ? unfinishedWords : why;
  const keep = example && state.ui.seekingExample ? [() => keepExample(store, example)] : [];
  const { name, rule, fix, variants } = describeMistake(id, language);
  const variantPicker = picker({
    label: t.comparison.variant,
    shown: variants[variant],
    choices: variants.map((words, i) => [i, words]),
    chosen: variant,
    choose: (chosen) => openMistake(store, { id, variant: chosen }),
  });
  const exampleButton = button(
    t.comparison.counterexample,
    example ? openDialog(store, "example") : null,
    { icon: "copy", kind: "pill tools", testid: "example" },
  );
  const ruleView = html`<p class="faulty-rule">${rule}</p>`;
  // On a phone the two sides come first, so that both are on the screen.
  const { narrow } = state.device;

  const main = html`<section class="comparison ${state.puzzle}">
    <div class="comparison-head">
      ${iconButton("L", t.comparison.backToTests, () => resetView(store, "close-mistake"), { testid: "close-mistake" })}
      <h2>${name}</h2>
      <span class="muted">${variants.length > 0 ? variantPicker : sides?.remark}</span>
      ${narrow ? nothing : html`${exampleButton}${ruleView}`}
    </div>
    ${
      sides
        ? html`<div class="sides">${sideView(t, "right", t.comparison.rightRule, sides.right)}${sideView(t, "faulty", t.comparison.faultyRule, sides.faulty)}</div>`
        : html`<p class="placeholder">${unfinished ? jobStatus(scene, unfinished, "") : instead}</p>`
    }
    ${narrow ? ruleView : nothing}
    <p class="fix"><b>${t.comparison.fix}</b> ${fix}</p>
    ${narrow ? exampleButton : nothing}
  </section>`;
  if (!sides) {
    return { main, afterDraw: keep, steps: { ...NO_STEPS, waiting, caption: instead } };
  }
  const { step, last, caption, counter, right, faulty, afterDraw = [] } = sides;
  const text = () => html`<p>${t.comparison.exampleRemark(right.answer, faulty.answer)}</p>
    ${copyField(scene, "example-text", t.shell.input, describe(ask, state.puzzle, example).input.trimEnd())}`;
  return {
    main,
    afterDraw: [...afterDraw, ...keep],
    steps: {
      ...numberedSteps(step, last, (to) => updateView(store, { example, shown: to })),
      caption,
      counter,
    },
    dialog:
      state.ui.dialog === "example" ? dialog(scene, t.comparison.counterexample, text()) : nothing,
  };
}
