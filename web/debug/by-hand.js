// The student runs each test on their own machine, and types what the program prints.
import { html, nothing } from "lit-html";
import { NO_ANSWER } from "../../src/api/debug.js";
import { jobStatus } from "../controls/answer.js";
import { button } from "../controls/buttons.js";
import { updateUi } from "../state/store.js";
import { answerField } from "./answer-field.js";
import { dialogueActions } from "./dialogue.js";
import { history } from "./history.js";
import { ownInput } from "./own-input.js";
import { copyBox, inputOf } from "./runs.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Dialogue } from "./dialogue.js" */
/** @import { Kit } from "./index.js" */

/** @type {(scene: Scene, kit: Kit, dialogue: Dialogue) => unknown} */
function question(scene, kit, dialogue) {
  const { state, sheet, t, store } = scene;
  const { test, purpose, pending } = dialogue;
  const { record, send } = dialogueActions(scene, kit, dialogue);
  const name = t.debug.test(sheet.view.tests.length + 1);
  return html`<h2 class="heading"><b>${name}</b>
      <span data-testid="purpose" data-purpose=${purpose ?? nothing}>${purpose ? t.debug.purposes[purpose] : nothing}</span></h2>
    <div class="input-and-answer">
      ${
        test
          ? copyBox(scene, "test-text", name, inputOf(scene, kit, test))
          : html`<p class="placeholder">${pending && jobStatus(scene, pending, "")}</p>`
      }
      <div>
        ${answerField(t, {
          id: "test-answer",
          label: t.debug.testAnswer,
          text: state.ui.guess,
          onText: (guess) => updateUi(store, { guess }),
          onEnter: send,
          beside: button(t.debug.send, send, { kind: "pill primary", testid: "send" }),
          waiting: !test,
        })}
        ${button(t.debug.noNumber, test ? () => record(NO_ANSWER) : null, { kind: "quiet-link", testid: "no-number" })}
      </div>
    </div>`;
}

/** @type {(scene: Scene, dialogue: Dialogue) => unknown} */
const ending = ({ state, t }, { evidence }) =>
  html`<h2 class="heading"><b>${t.debug.doneTitle}</b></h2>
    <p class="muted" data-testid="done">${evidence?.inquiry.cause ? t.debug.doneWithCause : t.debug.done[state.puzzle]}</p>`;

/** @type {(scene: Scene, kit: Kit, dialogue: Dialogue) => unknown} */
export const byHand = (scene, kit, dialogue) =>
  html`<div class="debug-card by-hand">
    <p class="setup">${kit.setup()}</p>
    <section class="next-test">${dialogue.test || dialogue.pending ? question(scene, kit, dialogue) : ending(scene, dialogue)}</section>
    ${ownInput(scene, kit)}
    ${history(scene, kit, dialogue)}
  </div>`;
