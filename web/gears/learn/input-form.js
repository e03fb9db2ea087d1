// Which judge's input the gears listing reads, and the line above the code that says so.
import { html } from "lit-html";
import { picker } from "../../controls/buttons.js";
import { restyleView } from "../../state/store.js";

/** @import { GearsForm } from "../../listings/render.js" */
/** @import { Scene } from "../../state/scene.js" */

/** These two ask for the same score, so either listing solves the puzzle on show. */
const SCORED_FORMS = /** @type {const} */ (["four", "swea"]);

/** @type {(scene: Scene, counted: boolean) => GearsForm} */
export function listingForm({ sheet: { view, reading } }, counted) {
  if (counted) return "counted";
  if (view.form === "four" || view.form === "swea") return view.form;
  return reading?.form === "swea" ? "swea" : "four";
}

/** @type {(scene: Scene, form: GearsForm) => unknown} */
export function formLine({ t, store }, form) {
  const { forms, layouts, inputForm } = t.turning;
  const name =
    form === "counted"
      ? forms[form]
      : picker({
          label: inputForm,
          shown: forms[form],
          choices: SCORED_FORMS.map((each) => [each, forms[each]]),
          chosen: form,
          choose: (chosen) => restyleView(store, { form: chosen }),
        });
  return html`<p class="input-form" data-testid="input-form"><b>${name}</b> <span>${layouts[form]}</span></p>`;
}
