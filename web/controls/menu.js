// A button that opens a short list of actions.
import { html, nothing } from "lit-html";
import { updateUi } from "../state/store.js";
import { button } from "./buttons.js";

/** @import { Scene } from "../state/scene.js" */

/** @typedef {[label: string, action: import("../state/screen.js").Action]} MenuItem */

/**
 * @param {Scene} scene
 * @param {object} menu
 * @param {string} menu.id
 * @param {string} menu.label
 * @param {unknown} menu.face What the button shows.
 * @param {MenuItem[]} menu.items
 * @param {string} [menu.kind]
 */
export function menu({ state, store }, { id, label, face, items, kind = "icon-button" }) {
  const open = state.ui.menu === id;
  const close = () => {
    updateUi(store, { menu: null });
    store.root.querySelector(/** @type {"button"} */ (`#menu-${id}`))?.focus();
  };
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  const onKey = (event) => {
    if (!open) return;
    if (event.key === "Escape") close();
    if (event.key !== "Escape" && !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const by = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
    if (by) buttons.at((at + by) % buttons.length)?.focus();
  };
  /** @param {FocusEvent & { currentTarget: HTMLElement, relatedTarget: Node | null }} event */
  const onLeave = ({ currentTarget, relatedTarget }) => {
    if (open && relatedTarget && !currentTarget.contains(relatedTarget))
      updateUi(store, { menu: null });
  };
  /** @param {MenuItem} item */
  const entry = ([name, action]) => {
    const run = () => {
      close();
      action?.();
    };
    return button(name, action && run, { kind: "menu-item" });
  };
  return html`<div class="menu" @keydown=${onKey} @focusout=${onLeave}>
    <button id="menu-${id}" class=${kind} aria-label=${label} aria-expanded=${open}
      @click=${() => updateUi(store, { menu: open ? null : id })}>${face}</button>
    ${
      open
        ? html`<div class="menu-backdrop" @click=${close}></div>
          <div class="menu-list">${items.map(entry)}</div>`
        : nothing
    }
  </div>`;
}
