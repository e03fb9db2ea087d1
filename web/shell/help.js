// Rules: the statement of the puzzle on screen, and the keys.
import { html, nothing } from "lit-html";
import { isChallenge } from "../../src/api/challenge.js";
import { aimOf } from "../challenge/aim.js";
import { button, iconButton } from "../controls/buttons.js";
import { copyStatus, copyText, dialog } from "../controls/dialog.js";
import { statementOf, statementText } from "./statement.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Statement } from "./statement.js" */

/** @param {Scene} scene */
export function helpDialog(scene) {
  const { state, sheet, t, engine, store } = scene;
  const { puzzle } = state;
  const statement = statementOf(engine, t, puzzle);

  /** @param {keyof Statement} name */
  function part(name) {
    const body = statement[name];
    return html`<h3>${t.statement[name]}</h3>${
      Array.isArray(body)
        ? html`<ul>${body.map((line) => html`<li>${line}</li>`)}</ul>`
        : html`<p data-testid=${name}>${body}</p>`
    }`;
  }
  /** @type {(name: "sampleInput" | "sampleOutput", copies?: boolean) => unknown} */
  const sample = (name, copies) =>
    html`<div><h3>${t.statement[name]}</h3><pre id=${name} data-testid=${name}>${statement[name]}</pre>${
      copies
        ? iconButton("copy", `${t.shell.copy}: ${t.statement[name]}`, () =>
            copyText(store, name, `${statement[name]}\n`),
          )
        : nothing
    }</div>`;
  const copyAll = () => copyText(store, "statement", statementText(t, puzzle, statement));

  return dialog(
    scene,
    t[puzzle].title,
    html`${isChallenge(sheet.view) ? html`<p><b>${aimOf(scene, sheet.view)}.</b> ${t.challenge.judgesRules}</p>` : nothing}
      <div id="statement" class="statement">
        <div>${part("rules")}${part("input")}${part("output")}${part("limits")}</div>
        <div><div class="samples">${sample("sampleInput", true)}${sample("sampleOutput")}</div>
          ${copyStatus(scene, "sampleInput")}${part("why")}${part("judges")}</div>
      </div>
      <div class="row start">${button(t.statement.copy, copyAll, { icon: "copy" })}${copyStatus(scene, "statement")}</div>
      <section class="keys"><h3>${t.shell.keysTitle}</h3>
        <dl class="facts">${t.shell.keys.map(
          ([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`,
        )}</dl></section>`,
    "rules",
  );
}
