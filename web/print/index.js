// The panel for printing, in Share and Homework: what to print, on which paper, and how it will look.
import { html, nothing } from "lit-html";
import { isChallenge } from "../../src/api/challenge.js";
import { jobStatus } from "../controls/answer.js";
import { button, segmented } from "../controls/buttons.js";
import { qrCode } from "../controls/qr.js";
import { updateUi } from "../state/store.js";
import { exercisesOf } from "./exercises.js";
import { box } from "./figure.js";
import { pagesOf } from "./sheet.js";

/** @import { Lesson } from "../../src/api/lesson/index.js" */
/** @import { Scene } from "../state/scene.js" */

const PREVIEWED_PAGES = 6; // of each part
const QR_MODULE = 0.115; // 0.4 mm, which a phone still reads from a photocopy
const [SMALLEST_QR, LARGEST_QR] = [6, 15];

/** @type {(scene: Scene, link: string) => import("./sheet.js").Sheet["qr"]} Null if too dense. */
function printedQr(scene, link) {
  const code = qrCode(scene, link);
  const side = Math.max(SMALLEST_QR, (code?.size ?? 0) * QR_MODULE);
  return code && side <= LARGEST_QR ? { side, view: box(side, code.view) } : null;
}

/** @typedef {"worksheet" | "key"} Part */

/** @param {Scene} scene The key to a challenge on show must be asked for. */
function chosenSheets({ state: { ui }, sheet }) {
  const spoils = isChallenge(sheet.view) && ui.dialog === "share-print";
  const parts = ui.printing.parts ?? (spoils ? "worksheet" : "both");
  /** @type {Part[]} */
  const listed = parts === "both" ? ["worksheet", "key"] : [parts];
  return { parts, listed, paper: ui.printing.paper, keyed: parts !== "worksheet" };
}

/** @type {(scene: Scene, lesson: Lesson, links: Record<Part, string> | null) => unknown} */
export function printPanel(scene, lesson, links) {
  const { t } = scene;
  const { listed, paper, keyed } = chosenSheets(scene);
  const exercises = exercisesOf(scene, lesson, { keyed });
  const printed = listed.map((part) => ({
    part,
    qr: links && printedQr(scene, links[part]),
  }));
  const sheets = printed.map((each) =>
    pagesOf(t, { title: lesson.title, exercises, paper, ...each }),
  );
  return panel(scene, exercises, sheets, links !== null && printed.some(({ qr }) => !qr));
}

/** @type {(scene: Scene, homework: Lesson, links: string[]) => unknown} A page for each slide, and one key. */
export function homeworkPanel(scene, homework, links) {
  const { t } = scene;
  const { listed, paper, keyed } = chosenSheets(scene);
  const exercises = exercisesOf(scene, homework, { keyed, layout: "brief" });
  const worksheets = homework.slides.map((slide, i) => () => {
    const [exercise] = exercisesOf(
      scene,
      { title: "", slides: [slide] },
      { keyed: false, layout: "alone" },
    );
    const qr = links[i] ? printedQr(scene, links[i]) : null;
    const own = { title: t.homework.name, exercises: [{ ...exercise, number: i + 1 }], qr };
    return pagesOf(t, { ...own, paper, part: "worksheet" })[0]();
  });
  const sheets = listed.map((part) =>
    part === "key"
      ? pagesOf(t, { title: homework.title, exercises, paper, part, qr: null })
      : worksheets,
  );
  return panel(scene, exercises, sheets, false);
}

/** @type {(scene: Scene, exercises: import("./exercises.js").Exercise[], sheets: (() => unknown)[][], noQr: boolean) => unknown} */
function panel(scene, exercises, sheets, noQr) {
  const { state, t, store } = scene;
  const { printing } = state.ui;
  const { parts, paper } = chosenSheets(scene);
  const unsettled = exercises.flatMap(({ unsettled }) => unsettled ?? []);
  const job = unsettled.find(({ status }) => status === "running") ?? unsettled[0];
  const tooLarge = exercises.filter(({ tooLarge }) => tooLarge).length;
  /** @param {Partial<typeof printing>} change */
  const choose = (change) => updateUi(store, { printing: { ...printing, ...change } });
  /** @param {(() => unknown)[]} pages */
  const previewed = (pages) => [
    pages.slice(0, PREVIEWED_PAGES).map((page) => page()),
    pages.length > PREVIEWED_PAGES
      ? html`<p>${t.print.morePages(pages.length - PREVIEWED_PAGES)}</p>`
      : nothing,
  ];
  return html`<div class="print-panel">
    <div class="print-choices">
      ${segmented(
        t.print.parts,
        /** @type {const} */ (["both", "worksheet", "key"]).map((each) => [each, t.print[each]]),
        parts,
        (parts) => choose({ parts }),
        { testid: "print" },
      )}
      ${segmented(
        t.print.paper,
        [
          ["a4", "A4"],
          ["letter", "Letter"],
        ],
        paper,
        (paper) => choose({ paper }),
        { testid: "paper" },
      )}
      ${button(t.print.name, () => print(), { kind: "pill primary", testid: "print" })}
      <p class="muted" data-testid="print-count">${t.print.count(exercises.length, sheets.flat().length)}</p>
      ${job ? html`<p class="danger" data-testid="unsettled">${jobStatus(scene, job, t.print.unsettled(unsettled.length))}</p>` : nothing}
      ${tooLarge ? html`<p class="danger">${t.print.tooLargeCount(tooLarge)}</p>` : nothing}
      ${noQr ? html`<p class="muted">${t.print.noQr}</p>` : nothing}
    </div>
    <div class="sheet-preview scrolls" tabindex="0" role="group" aria-label=${t.print.preview}
      data-paper=${paper} .onPaper=${() => sheets.flat().map((page) => page())}>${sheets.map(previewed)}</div>
  </div>`;
}
