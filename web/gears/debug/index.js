// Debug for gears: rows as tests, in the form that the student's program reads.
import { FORMS } from "../../../src/api/forms.js";
import { readRun } from "../../../src/api/link-run.js";
import { picker } from "../../controls/buttons.js";
import { debugScreen } from "../../debug/index.js";
import { edit } from "../../state/undo.js";
import { runToEnd } from "../commands.js";
import { gearsInput } from "../editor.js";
import { plainRow } from "./plain-row.js";
import { rightWay } from "./right-way.js";
import { sides } from "./sides.js";
import { ruleStep, seenStep, tracedStep } from "./wrong-step.js";

/** @import { Form } from "../../../src/api/forms.js" */
/** @import { Scene } from "../../state/scene.js" */

/** @type {(scene: Scene, code: string) => boolean} */
const isCounted = ({ ask }, code) => ask("gearsDescribe", code).counted;

/** @type {(scene: Scene) => Form} The one that was chosen, or else that of the text. */
function programForm(scene) {
  const { code, view, reading } = scene.sheet;
  const [test] = view.editor ? [] : view.tests;
  const ranAs = view.editor && FORMS.find((form) => form === readRun(view.run)?.form);
  if (ranAs) return ranAs;
  const pastedCounted = view.form === "pasted" && isCounted(scene, code);
  if (test ? isCounted(scene, test.code) : view.form === "count" || pastedCounted) return "count";
  return (view.form === "pasted" ? reading?.form : view.form) === "swea" ? "swea" : "four";
}

/** @type {(scene: Scene, form: Form) => void} A count and a score are answers to different questions. */
function chooseForm(scene, form) {
  const { sheet, store } = scene;
  const tests = sheet.view.tests.filter(
    ({ code }) => isCounted(scene, code) === (form === "count"),
  );
  edit(store, { gears: { ...sheet, view: { ...sheet.view, form, tests, run: "" } } });
}

/** @type {(scene: Scene, form: Form) => unknown} */
function formPicker(scene, form) {
  const { t } = scene;
  return picker({
    label: t.turning.inputForm,
    shown: t.debug.forms[form],
    choices: FORMS.map((each) => [each, t.debug.forms[each]]),
    chosen: form,
    choose: (chosen) => chooseForm(scene, chosen),
  });
}

/** @param {Scene} scene */
export function gearsDebug(scene) {
  const { sheet, t, limits, ask } = scene;
  const form = programForm(scene);
  const counted = form === "count";
  return debugScreen(scene, {
    anyCode: ask("gearsRandom", counted, limits.scoredGears, 1, 0).code,
    limit: 0,
    form,
    chooseForm: (chosen) => chooseForm(scene, chosen),
    checkArguments: form === "four" ? "gears" : `gears --form ${form}`,
    reads: (code) => isCounted(scene, code) === counted,
    input: (shown) => gearsInput(shown, ask("gearsDescribe", sheet.code)),
    setup: () => t.debug.reads(formPicker(scene, form)),
    solve: (code) => runToEnd(scene, code),
    picture: (code) => plainRow(scene, t.gears.start, ask("gearsDescribe", code).gears),
    wrongOn(code) {
      const { gears, commands } = ask("gearsDescribe", code);
      return t.debug.wrongOnGears(gears.length, commands.length);
    },
    seenStep: (evidence) =>
      tracedStep(scene, evidence) ?? seenStep(scene, evidence.inquiry.wrongCommand),
    ruleStep: (code, cause) => ruleStep(scene, code, cause),
    rightWay: (code) => rightWay(scene, code),
    sides: (code, id, variant, shown) => sides(scene, code, id, variant, shown),
  });
}
