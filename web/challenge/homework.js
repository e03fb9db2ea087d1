// Homework: different challenges of one difficulty, as links with a key and as worksheets.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { challengeView, HIGHEST_SEED, LEVELS } from "../../src/api/challenge.js";
import { newSlide } from "../../src/api/lesson/index.js";
import { writeFragment } from "../../src/api/link.js";
import { keyAsCsv, keyAsText } from "../../src/api/words/key.js";
import { jobStatus } from "../controls/answer.js";
import { button, segmented } from "../controls/buttons.js";
import { copyField, dialog, dialogTabs, openDialog } from "../controls/dialog.js";
import { download } from "../controls/download.js";
import { hostField, pageAddress } from "../controls/host.js";
import { homeworkPanel } from "../print/index.js";
import { resultOf } from "../state/compute.js";
import { randomSeed } from "../state/engine.js";
import { PUZZLES } from "../state/state.js";
import { updateUi } from "../state/store.js";
import { levelChoice } from "./level.js";

/** @import { Task } from "../../src/api/words/key.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Homework } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

const RANGES = { count: [1, 100], seed: [0, HIGHEST_SEED] };
/** A seed that is suggested is short enough to note down. */
const SUGGESTED_SEEDS = 10_000;

/** @type {(store: Store, change: Partial<Homework>) => void} */
const choose = (store, change) =>
  updateUi(store, { homework: { ...store.state.ui.homework, ...change }, copied: null });

/** @param {Store} store */
export const openHomework = (store) => () => {
  const { puzzle, ui } = store.state;
  choose(store, { puzzle, seed: ui.homework.seed || `${randomSeed() % SUGGESTED_SEEDS}` });
  openDialog(store, "homework")();
};

/** @type {(homework: Homework, name: keyof typeof RANGES) => boolean} */
function inRange(homework, name) {
  const [typed, [lowest, highest]] = [homework[name], RANGES[name]];
  return /^\d+$/.test(typed) && Number(typed) >= lowest && Number(typed) <= highest;
}

/** @type {(scene: Scene, name: keyof typeof RANGES) => unknown} */
function numberField({ state, t, store }, name) {
  const { homework } = state.ui;
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => choose(store, { [name]: target.value.normalize("NFKC").trim() });
  return html`<label class="field row">${t.homework[name]}<input type="text" inputmode="numeric"
    data-testid="homework-${name}" aria-invalid=${!inRange(homework, name)}
    .value=${live(homework[name])} @input=${onInput}></label>`;
}

/** @param {Scene} scene */
function choices(scene) {
  const { state, t, store } = scene;
  const { puzzle, level } = state.ui.homework;
  return html`<div class="homework-choices">${segmented(
    t.shell.puzzle,
    PUZZLES.map((each) => [each, t[each].name]),
    puzzle,
    (chosen) => choose(store, { puzzle: chosen }),
    { testid: "homework" },
  )}${levelChoice(t, level, (chosen) => choose(store, { level: chosen }), "homework")}${numberField(scene, "count")}${numberField(scene, "seed")}</div>`;
}

/** @type {(scene: Scene, tasks: Task[]) => unknown} */
function linksAndKey(scene, tasks) {
  const { state, t, language } = scene;
  const { puzzle, level, seed } = state.ui.homework;
  const { hosted, base } = pageAddress(state);
  const name = ["homework", puzzle === "tiles" ? 2048 : puzzle, level, seed].join("-");
  const key = keyAsText(puzzle, tasks, language);
  const links = tasks.map(({ link }, i) => `${i + 1}. ${link}`).join("\n");
  const saveText = () => download(`${name}.txt`, `${key}\n`, "text/plain");
  const saveCsv = () =>
    download(`${name}.csv`, `${keyAsCsv(puzzle, tasks, language)}\n`, "text/csv");
  return html`${hosted ? nothing : hostField(scene)}
    <div class="homework-lists">
      ${copyField(scene, "homework-links", base ? t.homework.links : t.homework.codes, links)}
      <details><summary>${t.homework.showKey}</summary>${copyField(scene, "homework-key", t.homework.key, key)}</details>
    </div>
    <div class="row saves"><p class="muted">${t.homework.sameAgain}</p>
      ${button(t.homework.saveText, saveText)}
      ${button(t.homework.saveCsv, saveCsv, { testid: "save-key-csv" })}</div>`;
}

/** @type {(scene: Scene, tasks: Task[]) => unknown} */
function worksheets(scene, tasks) {
  const { state, t } = scene;
  const { puzzle, level, seed } = state.ui.homework;
  const slides = tasks.map((task) => newSlide(puzzle, task.code, { stops: [challengeView(task)] }));
  const title = t.homework.keyTitle(t.challenge.levels[level], seed);
  const links = pageAddress(state).base ? tasks.map(({ link }) => link) : [];
  return homeworkPanel(scene, { title, slides }, links);
}

/** @param {Scene} scene */
function results(scene) {
  const { state, t, engine, compute } = scene;
  const { homework, dialog: tab } = state.ui;
  const wrong = /** @type {const} */ (["count", "seed"]).find((name) => !inRange(homework, name));
  if (wrong) {
    const [lowest, highest] = RANGES[wrong];
    return html`<p class="danger" role="alert">${t.homework.outOfRange(t.homework[wrong], lowest, highest)}</p>`;
  }
  const { puzzle, level, seed, count } = homework;
  const job = compute("challengeNew", puzzle === "gears", LEVELS.indexOf(level), +seed, +count);
  const made = resultOf(job)?.challenges;
  if (made?.length !== +count) return html`<p>${jobStatus(scene, job, t.homework.making)}</p>`;
  const { base } = pageAddress(state);
  const tasks = engine.remember(`homework ${[puzzle, level, seed, count, base]}`, () =>
    made.map((each) => {
      const fragment = writeFragment(engine.core, each.code, challengeView(each));
      return { ...each, link: base ? `${base}#${fragment}` : fragment };
    }),
  );
  return (tab === "homework" ? linksAndKey : worksheets)(scene, tasks);
}

/** @param {Scene} scene */
export function homeworkDialog(scene) {
  const { t } = scene;
  const tabs = dialogTabs(scene, t.homework.name, [
    ["homework", t.homework.linksTab],
    ["homework-print", t.print.worksheet],
  ]);
  const body = html`${choices(scene)}${results(scene)}`;
  return dialog(scene, t.homework.name, body, "sharing share-print homework", tabs);
}
