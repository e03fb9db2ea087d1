// What stands in the result's place: before a run, during one, and after one that gave no verdict.

import { html, nothing } from "lit-html";
import { LANGUAGE_NAMES } from "../../src/api/print-lines.js";
import { button } from "../controls/buttons.js";
import { renderListing } from "../listings/render.js";
import { packOf } from "../runners/index.js";
import { programOf, replaceSource } from "../state/programs.js";
import { lead } from "./headlines.js";
import { copyBox } from "./runs.js";
import { chooseWay } from "./ways.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Running } from "../state/state.js" */
/** @import { Kit } from "./index.js" */

const FILE_NAMES = { python: "main.py", c: "main.c", cpp: "main.cpp", java: "Main.java" };

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @type {(scene: Scene, kit: Kit) => string} A listing with a common mistake in it. */
function wrongExample({ state }, { limit, form }) {
  const file = state.puzzle === "tiles" ? "tiles.py" : "gears-walk.py";
  const lines = renderListing(LISTINGS[file], { limit, form: form === "count" ? "counted" : form });
  return lines
    .map(({ text }) => `${text}\n`)
    .join("")
    .replace(/out.append\(2 .*(?<step>\s+i \+= )2/, "line[i + 1] *= 2$<step>1")
    .replaceAll("-turn[", "turn[");
}

/** @type {(scene: Scene, kit: Kit) => unknown} */
export function beforeRun(scene, kit) {
  const { t, store } = scene;
  const { text, language } = programOf(scene);
  const pack = packOf(language);
  const tryExample = () => replaceSource(store, wrongExample(scene, kit));
  return html`${lead(t.debug.openingTitle, t.source.staysHere)}
    <ol class="opening">${t.source.steps.map((step) => html`<li>${step}</li>`)}</ol>
    <p class="muted" data-testid="pack">${
      language === "java"
        ? t.source.java.ahead
        : pack && t.source.packAhead(LANGUAGE_NAMES[language], megabytes(pack.bytes))
    }</p>
    ${text.trim() ? nothing : html`<p>${button(t.source.tryExample, tryExample, { kind: "pill accent", testid: "example" })}</p>`}`;
}

/** @type {(scene: Scene, running: Running) => string} It changes seldom enough to be read out. */
export function stageOf({ t }, { stage, count }) {
  if (stage === "pack" || stage === "edges" || stage === "random" || stage === "large") {
    return t.source.stages.testing;
  }
  const begun = count > 0 && (stage === "starting" || stage === "building");
  return t.source.stages[begun ? "testing" : stage];
}

/** @type {(scene: Scene, running: Running) => unknown} */
export function duringRun(scene, running) {
  const { t } = scene;
  const { stage, count, done, total } = running;
  const loading = stage === "loading";
  const tested = count > 0 ? t.debug.test(count) : "\u00a0";
  const remark = loading ? `${megabytes(done)} / ${megabytes(total)} MB` : tested;
  return html`<div class="run-progress" data-testid="progress" data-stage=${stage}>${lead(stageOf(scene, running), remark)}
    <progress aria-label=${t.shell.working} value=${loading && total > 0 ? done / total : nothing}></progress></div>`;
}

/** @type {(scene: Scene, kit: Kit, attempt: import("../state/state.js").Attempt, id: import("../runners/contract/types.js").Trouble["id"]) => unknown} */
export function afterTrouble(scene, kit, { language }, id) {
  const { t, store } = scene;
  const { source } = t;
  const command = `tiles-and-gears check ${kit.checkArguments} ${FILE_NAMES[language]}`;
  const byHand = button(t.debug.ways["by-hand"], () => chooseWay(store, "by-hand"), {
    kind: "pill accent",
  });
  return html`<div data-testid="trouble" data-trouble=${id}>${lead(source.noVerdict[id === "stopped" ? id : "other"], source.troubles[id])}</div>
    ${id === "no-pack" ? html`<ul class="opening">${source.getPack.map((way) => html`<li>${way}</li>`)}</ul>` : nothing}
    ${
      id === "stopped"
        ? nothing
        : html`<section><p>${source.withoutPage}</p>${copyBox(scene, "check-command", source.command, command)}</section><p>${byHand}</p>`
    }`;
}
