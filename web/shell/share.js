// Share and its tabs. Where others cannot reach the page, it gives what works on their machines.
import { html, nothing } from "lit-html";
import { isChallenge } from "../../src/api/challenge.js";
import { writeLesson } from "../../src/api/lesson/markdown.js";
import { LONGEST_SAFE_LINK } from "../../src/api/link.js";
import { aimOf } from "../challenge/aim.js";
import { offeredChallenge } from "../challenge/offer.js";
import { button, segmented } from "../controls/buttons.js";
import { copyField, dialog, dialogTabs } from "../controls/dialog.js";
import { download } from "../controls/download.js";
import { hostField, pageAddress } from "../controls/host.js";
import { qrCode } from "../controls/qr.js";
import { shareSheet } from "../controls/share-sheet.js";
import { embedPanel } from "../embed/index.js";
import { printedPart, sharedPart } from "../lessons/sharing.js";
import { picturePanel } from "../pictures/index.js";
import { printPanel } from "../print/index.js";
import { updateUi } from "../state/store.js";
import { downloadCopy } from "./saved-copy.js";

/** @import { Scene } from "../state/scene.js" */

/** @typedef {ReturnType<typeof sharedPart>} Shared */
/** @typedef {{ body: unknown, kind: string }} Tab */

/** @param {Scene} scene What is in the input but will not travel. */
function leftBehind({ sheet, t }) {
  const { error, reading, caseIndex } = sheet;
  const cases = reading?.cases.length ?? 1;
  const words = error ? t.share.stale : cases > 1 && t.share.oneCase(caseIndex + 1, cases);
  return words ? html`<p class="danger" data-testid="left-behind">${words}</p>` : nothing;
}

/**
 * A page is not told when its download is blocked, so it says what to do if no file comes.
 * @type {(scene: Scene, hint: string, saves: [label: string, testid: string, save: () => void][], advised: boolean) => unknown}
 */
function saveRow({ state, t, store }, hint, saves, advised) {
  const asked = state.ui.copied?.id === "save-copy";
  return html`<div class="row saves">
    <p class=${asked ? "copy-status" : "muted"} role="status" data-testid="save-said">${
      asked ? t.share.downloadAsked : hint
    }</p>
    ${saves.map(([label, testid, save]) => {
      const ask = () => {
        save();
        updateUi(store, { copied: { id: "save-copy", ok: false } });
      };
      const kind = advised && testid === "save-copy" ? "pill primary" : "pill";
      return button(label, ask, { testid, kind });
    })}
  </div>`;
}

/** @type {(scene: Scene, shared: Shared) => unknown} */
const partChoice = ({ t, store }, { part, inLesson }) =>
  inLesson
    ? segmented(
        t.share.part,
        [
          ["lesson", t.share.wholeLesson],
          ["questions", t.share.noNotes],
          ["step", t.share.thisStep],
        ],
        part,
        (chosen) => updateUi(store, { sharedPart: chosen }),
        { testid: "share", kind: "segmented part" },
      )
    : nothing;

/**
 * @typedef {object} Sent
 * @property {unknown} view What stands above the link.
 * @property {string} fragment
 * @property {string} line What the system's share sheet says with it.
 * @property {Shared["lesson"]} [lesson]
 */

/** @type {(scene: Scene, sent: Sent) => unknown} */
function sendButton(scene, { line, fragment }) {
  const { state, t } = scene;
  const send = shareSheet(scene, line, fragment);
  if (state.ui.copied?.id === "share-sheet")
    return html`<p class="danger" role="alert">${t.share.notSent}</p>`;
  return send ? button(t.share.send, send, { icon: "send", kind: "pill primary" }) : nothing;
}

/** @type {(scene: Scene, blankPage: HTMLElement, sent: Sent) => Tab} */
function waysToSend(scene, blankPage, sent) {
  const { state, t, engine } = scene;
  const { view, fragment, lesson } = sent;
  const { hosted, base } = pageAddress(state);
  const link = base && `${base}#${fragment}`;
  const tooLong = (link ?? fragment).length > LONGEST_SAFE_LINK;
  const qr = link ? qrCode(scene, link)?.view : null;
  /** @type {Parameters<typeof saveRow>[2]} */
  const saves = [
    [t.share.saveCopy, "save-copy", () => downloadCopy(blankPage, fragment, lesson?.title)],
  ];
  if (lesson) {
    const name = `${lesson.title || t.lessons.untitled}.md`;
    const save = () => download(name, writeLesson(engine.core, lesson), "text/markdown");
    saves.unshift([t.share.saveMarkdown, "save-markdown", save]);
  }
  const body = html`${view}
    ${hosted ? nothing : html`<p class="muted">${t.share.notHosted}</p>`}
    ${lesson ? nothing : leftBehind(scene)}
    ${tooLong ? html`<p class="danger" data-testid="long-link">${t.share.tooLong}</p>` : nothing}
    ${hosted ? nothing : hostField(scene)}
    ${sendButton(scene, sent)}${qr ?? nothing}
    ${link ? copyField(scene, "share-link", t.share.link, link) : nothing}
    ${hosted ? nothing : copyField(scene, "share-code", t.share.code, fragment)}
    ${saveRow(scene, lesson ? t.share.lessonFiles : t.share.copyHint, saves, tooLong)}`;
  return { body, kind: qr ? "with-qr" : "" };
}

/** @type {(scene: Scene, blankPage: HTMLElement) => Tab} */
function linkTab(scene, blankPage) {
  const { state, sheet, t } = scene;
  const shared = sharedPart(scene, false);
  const { fragment, lesson, part } = shared;
  const aim = !lesson && isChallenge(sheet.view) && aimOf(scene, sheet.view);
  const intro = {
    lesson: t.share.lessonIntro,
    questions: t.share.noNotesIntro,
    step: aim ? t.challenge.linkIntro : t.share.intro,
  }[part];
  const view = html`${partChoice(scene, shared)}${aim ? html`<b>${aim}</b>` : nothing}
    ${pageAddress(state).hosted ? html`<p class="muted">${intro}</p>` : nothing}`;
  const line = aim ? t.challenge.dare(aim) : lesson?.title || t[state.puzzle].title;
  return waysToSend(scene, blankPage, { view, fragment, line, lesson });
}

/** @type {(scene: Scene, blankPage: HTMLElement) => Tab} */
function challengeTab(scene, blankPage) {
  const { view, fragment, line = "" } = offeredChallenge(scene);
  const tab = fragment ? waysToSend(scene, blankPage, { view, fragment, line }) : null;
  return { body: tab?.body ?? view, kind: `share-challenge ${tab?.kind ?? ""}` };
}

/** @type {(scene: Scene, blankPage: HTMLElement, tab: string) => Tab} */
function shownTab(scene, blankPage, tab) {
  const { hosted, base } = pageAddress(scene.state);
  if (tab === "share-challenge") return challengeTab(scene, blankPage);
  if (tab === "share-picture") return { body: picturePanel(scene), kind: tab };
  if (tab === "share-print") {
    const { lesson, fragments, leftOut } = printedPart(scene);
    const [worksheet, key] = (fragments ?? []).map((fragment) => `${base}#${fragment}`);
    const body = html`${leftOut ? html`<p class="danger" data-testid="left-behind">${scene.t.lessons.leftOut(leftOut)}</p>` : nothing}
      ${printPanel(scene, lesson, base && fragments ? { worksheet, key } : null)}`;
    return { body, kind: tab };
  }
  if (tab !== "share-embed") return linkTab(scene, blankPage);
  const shared = sharedPart(scene, true);
  const body = html`${partChoice(scene, shared)}${shared.lesson ? nothing : leftBehind(scene)}
    ${hosted ? nothing : hostField(scene)}${embedPanel(scene, base, shared.fragment)}`;
  return { body, kind: tab };
}

/** @type {(scene: Scene, blankPage: HTMLElement) => unknown} */
export function shareDialog(scene, blankPage) {
  const { state, t } = scene;
  const tab = state.ui.dialog ?? "share";
  const tabs = dialogTabs(scene, t.shell.share, [
    ["share", t.share.link],
    ["share-challenge", t.shell.modes.challenge],
    ["share-picture", t.pictures.name],
    ["share-embed", t.embed.name],
    ["share-print", t.print.name],
  ]);
  const { body, kind } = shownTab(scene, blankPage, tab);
  return dialog(scene, t.shell.share, body, `sharing ${kind}`, tabs);
}
