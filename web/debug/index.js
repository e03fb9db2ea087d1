// Debug: the work on the left, and on the right what it has shown about the program.
import { html } from "lit-html";
import { byHand } from "./by-hand.js";
import { comparison } from "./comparison.js";
import { currentDialogue, dialogueActions } from "./dialogue.js";
import { failureOf, isEmpty, openOnFailure } from "./evidence.js";
import { historyDialog } from "./history.js";
import { mistakeList } from "./mistakes.js";
import { openingView } from "./opening.js";
import { resultCaption, resultView } from "./result.js";
import { currentRun } from "./run-evidence.js";
import { sourceScreen } from "./source.js";
import { otherWays, wayLinks } from "./ways.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Phrase } from "../state/screen.js" */
/** @import { Dialogue } from "./dialogue.js" */
/** @import { Evidence } from "./evidence.js" */

/**
 * A step that goes wrong.
 * @typedef {object} WrongStep
 * @property {"program" | "rule"} source Whether it was seen in the program, or follows from its cause.
 * @property {Phrase} where
 * @property {Phrase} sentence
 * @property {Phrase} [detail]
 * @property {string} [code] The input that shows it, if that need not be the counterexample.
 * @property {unknown} picture
 */

/**
 * What differs between the two puzzles.
 * @typedef {object} Kit
 * @property {string} anyCode A puzzle of the kind that the program solves.
 * @property {number} limit
 * @property {import("../../src/api/forms.js").Form} [form]
 * @property {(form: import("../../src/api/forms.js").Form) => void} [chooseForm]
 * @property {string} checkArguments What the command needs to check the same program.
 * @property {(code: string) => boolean} reads Whether the program can take this puzzle.
 * @property {(scene: Scene) => unknown} input The text area, with its tools.
 * @property {() => unknown} setup What the program is set up for.
 * @property {(code: string) => { answer: number } | null} solve
 * @property {(code: string) => unknown} picture
 * @property {(code: string) => string} wrongOn
 * @property {(evidence: Evidence) => WrongStep | null} seenStep
 * @property {(code: string, cause: import("../../src/api/debug.js").Suspect) => WrongStep} ruleStep
 * @property {(code: string) => { picture: unknown, text: string }} rightWay
 * @property {(dialogue: Dialogue) => unknown} [printedBoards]
 * @property {(code: string, id: string, variant: number, shown: number) => import("./comparison.js").Sides
 *   | import("../state/compute.js").Job<unknown>} sides Or the job that has not come up with them.
 */

/** @typedef {import("../state/state.js").Ui["way"]} Way */

/** @type {(scene: Scene, kit: Kit, dialogue: Dialogue, way: Way) => Phrase} */
function caption(scene, kit, { pending, evidence, purpose, test }, way) {
  const { sheet, t } = scene;
  const words = t.debug.captions;
  if (sheet.error) return words.mendInput;
  if (pending && pending.status !== "running") return words.stopped;
  if (pending || !evidence) return t.shell.working;
  if (isEmpty(evidence)) return words.start[way];
  const onlyNoNumber = evidence.inquiry.failing === undefined && failureOf(evidence);
  const leadsOn = way === "by-hand" && test && !onlyNoNumber && !evidence.seen?.faulty;
  return leadsOn && purpose ? words.purposes[purpose] : resultCaption(scene, kit, evidence);
}

/** @type {(scene: Scene, kit: Kit, evidence: Evidence | null) => import("../state/screen.js").Screen} */
function comparisonScreen(scene, kit, evidence) {
  const screen = comparison(scene, kit);
  const main = html`<div class="debug comparing">${screen.main}
    <div class="debug-work tools">${wayLinks(scene, ["editor", "by-hand"])}${mistakeList(scene, evidence, true)}</div></div>`;
  return { ...screen, main };
}

/**
 * @param {Scene} scene
 * @param {Kit} kit
 * @returns {import("../state/screen.js").Screen}
 */
export function debugScreen(scene, kit) {
  const { state, sheet, t, store } = scene;
  const { editor, mistake } = sheet.view;
  if (editor && !mistake) return sourceScreen(scene, kit);
  if (editor) return comparisonScreen(scene, kit, currentRun(scene, kit)?.evidence ?? null);
  const dialogue = currentDialogue(scene, kit);
  const { evidence, pending, test } = dialogue;
  const settled = pending ? null : evidence;
  if (mistake) return comparisonScreen(scene, kit, settled);

  const panels = {
    "by-hand": () => byHand(scene, kit, dialogue),
    ...(kit.printedBoards && { "printed-boards": () => kit.printedBoards?.(dialogue) }),
    mistakes: () => mistakeList(scene, settled, false),
  };
  const way = state.ui.way in panels ? state.ui.way : "by-hand";
  const { send, takeBack, startAgain } = dialogueActions(scene, kit, dialogue);
  const cause = settled && !test && settled.inquiry.cause;
  const compare = cause ? () => openOnFailure(store, settled, cause) : null;
  const finished =
    way === "by-hand"
      ? evidence?.inquiry.tests.length === 0
      : way === "printed-boards" && evidence?.seen?.faulty;
  return {
    main: html`<div class="debug ${finished ? "finished" : ""}">
      <div class="debug-work">
        ${wayLinks(scene, ["editor", ...otherWays(kit)], way)}${panels[way]?.()}
      </div>
      ${evidence && !isEmpty(evidence) ? resultView(scene, kit, evidence, Boolean(pending)) : openingView(scene, kit, way, test)}
    </div>`,
    steps: {
      caption: caption(scene, kit, dialogue, way),
      first: startAgain,
      back: takeBack,
      next: compare ?? (way === "by-hand" ? send : null),
      nextLabel: compare ? t.debug.showMe : undefined,
      quietNext: !compare,
      scrubber: null,
      counter: "",
      inline: true,
    },
    dialog: historyDialog(scene, kit, dialogue),
  };
}
