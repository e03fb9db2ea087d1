// Share: the link, or from a file, the things that work on someone else's machine.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../controls/buttons.js";
import { copyField, dialog } from "../controls/dialog.js";
import { currentFragment } from "../state/address.js";
import { changeSettings } from "../state/settings.js";
import { currentSheet, state } from "../state/store.js";
import { t } from "../text/index.js";
import { qrCode } from "./qr.js";
import { downloadCopy } from "./saved-copy.js";

const LONGEST_SAFE_LINK = 2000;

/** @param {string} text A web address, without its fragment; null if it is none. */
function webAddress(text) {
  try {
    const url = new URL(text.trim());
    url.hash = "";
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

function hostField() {
  const { host } = state.settings;
  const wrong = host.trim() !== "" && !webAddress(host);
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => changeSettings({ host: target.value });
  return html`<div class="field">
    <label for="host"><b>${t.share.host}</b></label>
    <input id="host" type="url" placeholder="https://" aria-invalid=${wrong}
      aria-describedby="host-said" .value=${live(host)} @input=${onInput}>
    <p id="host-said" class=${wrong ? "danger" : "muted"}>${wrong ? t.share.hostWrong : t.share.hostHint}</p>
  </div>`;
}

export function shareDialog() {
  const { code, error } = currentSheet();
  const fragment = currentFragment();
  const hosted = webAddress(location.href);
  const base = hosted ?? webAddress(state.settings.host);
  const link = base && `${base}#${fragment}`;
  const tooLong = (link ?? code).length > LONGEST_SAFE_LINK;
  return dialog(
    t.shell.share,
    html`<p class="muted">${hosted ? t.share.intro : t.share.fromFile}</p>
      ${error ? html`<p class="danger">${t.share.stale}</p>` : nothing}
      ${tooLong ? html`<p class="danger" data-testid="long-link">${t.share.tooLong}</p>` : nothing}
      ${hosted ? nothing : hostField()}
      ${link ? qrCode(link) : nothing}
      ${link ? copyField("share-link", t.share.link, link) : nothing}
      ${hosted ? nothing : copyField("share-code", t.share.code, code)}
      <div class="row"><p class="muted">${t.share.copyHint}</p>
        ${button(t.share.saveCopy, () => downloadCopy(fragment), {
          testid: "save-copy",
          kind: tooLong ? "pill primary" : "pill",
        })}</div>`,
  );
}
