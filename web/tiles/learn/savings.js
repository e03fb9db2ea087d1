// Learn, past the search's move limit: what each cut saves in calls and in time, on this board.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { EVERY_CUT, MEASURED_CUTS, SAVINGS_STEPS } from "../../../src/api/learn.js";
import { jobStatus } from "../../controls/answer.js";
import { heading } from "../../controls/buttons.js";
import { bringIntoView } from "../../controls/into-view.js";
import { codePane } from "../../learn/code-pane.js";
import { learnExtras, listedSteps } from "../../learn/controls.js";
import { questionSteps } from "../../learn/question.js";
import { updateView } from "../../state/store.js";
import { both } from "../../text/shared/format.js";
import { boardView } from "../board.js";
import { limitPicker } from "../limit.js";
import { boardDialog, cutSwitch, learnFrame } from "./frame.js";

/** @import { SearchCost } from "../../../src/api/learn.js" */
/** @import { Job } from "../../state/compute.js" */
/** @import { Scene } from "../../state/scene.js" */

/** @typedef {Job<SearchCost> | undefined} Search Undefined until its turn has come. */

/** The cut that each step measures alone. The first and the last step have none. */
const CUT_AT = [0, ...Object.values(MEASURED_CUTS), 0];
const LAST = SAVINGS_STEPS.length - 1;

/**
 * A search for each step. They run one by one from the last, so that the quick ones come first,
 * each has the processor to itself, and one Cancel stops them all.
 * @type {(scene: Scene, cuts: number) => Search[]}
 */
function searchesOf({ sheet, compute }, cuts) {
  const searches = Array(LAST + 1).fill(undefined);
  for (let step = LAST; step >= 0; step--) {
    const on = step === LAST ? cuts : CUT_AT[step];
    searches[step] = compute("searchCost", sheet.code, sheet.view.limit, on);
    if (searches[step].status !== "done") break;
  }
  return searches;
}

/**
 * @param {Scene} scene
 * @param {Search[]} searches
 * @param {number} current
 */
function chart(scene, searches, current) {
  const { state, sheet, t, store } = scene;
  const { cutsOff, hidden } = sheet.view;
  const words = t.savings;
  // Under a lesson's question, a phone has no room for all six rows.
  // An embed always fits, and must not scroll its host.
  const follows = state.device.narrow && !state.device.embedded;

  /** @type {(measure: (search: Job<SearchCost>) => number, write: (amount: number) => string) => unknown[]} */
  function bars(measure, write) {
    const amounts = searches.map((search) => (search?.value ? measure(search) : 0));
    const longest = Math.max(1, ...amounts);
    return searches.map((search, step) => {
      const secret = hidden && step > current;
      const cost = !secret && search?.value;
      const figure = cost ? `${cost.exact ? "" : "≥ "}${write(amounts[step])}` : secret ? "?" : "…";
      return html`<span class="cost"><i style="--share:${cost ? amounts[step] / longest : -1}"></i><b>${figure}</b></span>`;
    });
  }
  const calls = bars(({ value }) => value?.calls ?? 0, t.number);
  const times = bars(
    ({ ms }) => ms,
    (ms) => `${ms < 1 ? "< 1" : t.number(Math.round(ms))} ms`,
  );

  const rows = SAVINGS_STEPS.map((name, step) => {
    const cut = CUT_AT[step];
    const toggle = () => updateView(store, { cutsOff: cutsOff ^ cut });
    const label =
      name && name !== "all"
        ? cutSwitch(t, name, !(cutsOff & cut), toggle)
        : html`<b>${name ? words.together : words.none}</b>`;
    return html`<li data-testid="cost-${name || "none"}" aria-current=${step === current ? "step" : nothing}
      ${ref(step === current && follows ? bringIntoView : undefined)}>${label}${calls[step]}${times[step]}</li>`;
  });
  return html`<section class="savings cuts panel-work">
    <div>${heading(words.calls, words.alone)}${heading(words.time, words.here)}</div>
    <ol>${rows}</ol>
  </section>`;
}

/**
 * @param {Scene} scene
 * @param {Search[]} searches
 * @param {number} step
 */
function caption({ sheet, t }, searches, step) {
  const { captions } = t.savings;
  const name = SAVINGS_STEPS[step];
  if (!name) return captions.none(sheet.view.limit);
  const [uncut, cut] = [searches[0]?.value, searches[step]?.value];
  const percent = uncut?.exact && cut?.exact && (100 * cut.calls) / uncut.calls;
  // Three digits keep 99.6 from reading as all of them.
  const left = percent && captions.left(Number(percent.toPrecision(percent > 99 ? 3 : 2)));
  return left ? both(captions[name], left) : captions[name];
}

/**
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function savingsLesson(scene) {
  const { sheet, t, ask, limits, store } = scene;
  const { limit, cutsOff, position, hidden } = sheet.view;
  const { size, cells } = ask("tilesDescribe", sheet.code);
  const cuts = EVERY_CUT - cutsOff;
  const step = /** @type {readonly string[]} */ (SAVINGS_STEPS).indexOf(position);
  const [back, next] = [SAVINGS_STEPS[step - 1], SAVINGS_STEPS[step + 1]];
  const listed = { index: step, count: LAST + 1, back, next };
  const searches = searchesOf(scene, cuts);
  const answer = searches.find((search) => search?.value?.exact)?.value?.answer ?? "…";
  const unfinished =
    searches.find((search) => search && search.status !== "done") ??
    searches.findLast((search) => !search?.value?.exact);
  const status = unfinished?.status === "running" ? t.savings.measuring : t.savings.stopped;

  const main = learnFrame(scene, {
    title: heading(t.tiles.board, `${size}×${size}, ${t.savings.tab(limit)}`),
    stage: { size, board: boardView(t, { cells }) },
    options: html`${unfinished ? jobStatus(scene, unfinished, status) : nothing}
      <p class="savings-limit">${t.tiles.answerTitle(
        limitPicker(scene, limit, limits.moves, t.tiles.moves(limit)),
      )} <b data-testid="answer">${answer}</b></p>`,
    work: chart(scene, searches, step),
    code: codePane(scene, {
      name: "tiles-ten",
      options: { limit, cuts },
      tag: cuts & CUT_AT[step] ? position : "call",
      variables: [],
    }),
  });
  // After a prediction the bars come out one by one, until the last leaves nothing hidden.
  const onward = () => updateView(store, { position: next, hidden: hidden && step + 1 < LAST });
  const toEnd = () => updateView(store, { position: "all", hidden: false });
  const steps =
    hidden && step === 0
      ? questionSteps(scene, t.savings.captions.ask, null, {})
      : {
          ...listedSteps(store, listed, (index) => SAVINGS_STEPS[index], []),
          caption: caption(scene, searches, step),
          counter: t.learn.counter(step + 1, listed.count),
          extras: learnExtras(scene, [[t.learn.end, next ? toEnd : null]], { position: "" }),
        };
  return {
    main,
    steps: { ...steps, next: next ? onward : null },
    dialog: boardDialog(scene),
    panels: ["work", "code"],
  };
}
