// The ways to find a bug: the editor, and those in which the student runs the program.
import { html, nothing } from "lit-html";
import { icon } from "../controls/icons.js";
import { resetView, updateUi, updateView } from "../state/store.js";

/** @import { Scene } from "../state/scene.js" */

/** @typedef {import("../state/state.js").Ui["way"] | "editor"} Way */

/** @type {(store: import("../state/store.js").Store, way: Way) => void} */
export function chooseWay(store, way) {
  const { guess } = store.state.ui;
  resetView(store, "close-mistake");
  updateView(store, { editor: way === "editor" });
  updateUi(store, { guess, ...(way !== "editor" && { way }) });
  if (store.state.device.narrow) scrollTo(0, 0);
}

/** @type {(kit: import("./index.js").Kit) => import("../state/state.js").Ui["way"][]} */
export const otherWays = (kit) =>
  kit.printedBoards ? ["by-hand", "printed-boards", "mistakes"] : ["by-hand", "mistakes"];

/** @type {(scene: Scene, ways: Way[], current?: Way) => unknown} */
export const wayLinks = ({ t, store }, ways, current) =>
  html`<div class="ways" role="group" aria-label=${t.debug.waysTitle}>${ways.map(
    (way) =>
      html`<button data-testid=${way} aria-current=${way === current} @click=${() => chooseWay(store, way)}>${
        way === "editor" ? icon("back") : nothing
      }${t.debug.ways[way]}${current === "editor" ? icon("next") : nothing}</button>`,
  )}</div>`;
