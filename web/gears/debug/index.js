// Debug for gears: rows as tests.
import { html } from "lit-html";
import { range } from "../../controls/buttons.js";
import { debugScreen } from "../../debug/index.js";
import { resultOf } from "../../state/compute.js";
import { commandFace, runToEnd } from "../commands.js";
import { gearsInput } from "../editor.js";
import { plainRow } from "./plain-row.js";
import { sides } from "./sides.js";

/** @import { Scene } from "../../state/scene.js" */

const MOST_LISTED_COMMANDS = 100;
const MOST_LISTED_GEARS = 12;

/**
 * @param {Scene} scene
 * @param {string} code The teeth after each command, to compare with a program's own.
 */
function rightWay({ t, ask, compute }, code) {
  const { commands } = ask("gearsDescribe", code);
  const rows = range(0, Math.min(commands.length, MOST_LISTED_COMMANDS)).map((done) => {
    const gears = resultOf(compute("gearsRun", code, done))?.gears ?? ["…"];
    const more = gears.length > MOST_LISTED_GEARS ? " …" : "";
    return html`<li><span>${done > 0 ? commandFace(t, commands[done - 1]) : t.gears.start}</span>
      <code>${gears.slice(0, MOST_LISTED_GEARS).join(" ")}${more}</code></li>`;
  });
  return html`<ol class="teeth-log" data-testid="right-way">${rows}</ol>`;
}

/** @param {Scene} scene */
export function gearsDebug(scene) {
  const { sheet, t, ask } = scene;
  return debugScreen(scene, {
    input: () => gearsInput(scene, ask("gearsDescribe", sheet.code)),
    setup: () => (ask("gearsDescribe", sheet.code).counted ? t.debug.counted : t.debug.scored),
    solve: (code) => resultOf(runToEnd(scene, code)),
    picture: (code) => plainRow(scene, t.gears.start, ask("gearsDescribe", code).gears),
    closerLook: (digits) => html`<pre>${digits.match(/.{8}/g)?.join("\n")}</pre>`,
    rightWay: (code) => rightWay(scene, code),
    sides: (code, id, variant, shown) => sides(scene, code, id, variant, shown),
  });
}
