// Share's tab for embedding.
import { html, nothing } from "lit-html";
import { copyField } from "../controls/dialog.js";
import { icon } from "../controls/icons.js";
import { addressOf } from "./address.js";
import { snippetOf } from "./snippet.js";

/**
 * @param {import("../state/scene.js").Scene} scene
 * @param {string | null} base Where the page is hosted; null if it is on this machine only.
 * @param {string} fragment
 */
export function embedPanel(scene, base, fragment) {
  const { state, t } = scene;
  const file = location.pathname.split("/").pop() || "index.html";
  const snippet = snippetOf(
    base ?? `./${file}`,
    fragment,
    state.puzzle,
    `${t[state.puzzle].title} · Tiles & Gears`,
  );
  const warning = base
    ? base.startsWith("http:") && t.embed.insecure
    : t.embed.beside(readable(file));
  return html`<p class="muted">${t.embed.intro}</p>
    ${warning ? html`<p class="danger">${warning}</p>` : nothing}
    <div class="snippet">${copyField(scene, "embed-code", t.embed.code, snippet)}</div>
    <a class="full-page" href=${addressOf(location.href, true, fragment)} target="_blank">${t.embed.preview}${icon("R")}</a>`;
}

/** @param {string} name A file's, from an address. */
function readable(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
