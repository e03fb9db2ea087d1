// One tab stop for a group of controls: arrows move between the items marked `data-rove`.

/** @param {Element} group */
const itemsOf = (group) =>
  /** @type {(HTMLElement | SVGElement)[]} */ ([...group.querySelectorAll("[data-rove]")]);

/**
 * The key handler of a group with the class `roving`.
 * @param {number} [jump] How many items Up and Down move by.
 */
export const rove =
  (jump = 1) =>
  (/** @type {KeyboardEvent & { currentTarget: Element }} */ event) => {
    const items = itemsOf(event.currentTarget);
    const at = items.indexOf(/** @type {HTMLElement} */ (event.target));
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -jump, ArrowDown: jump }[event.key];
    const pressed = event.key === "Enter" || event.key === " ";
    if (at < 0 || !(by || (pressed && items[at] instanceof SVGElement))) return;
    event.preventDefault();
    if (by) items[at + by]?.focus();
    else items[at].dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };

/**
 * Gives each group's tab stop to its focused item, else its current one, else its first.
 * @param {Element} root
 */
export function placeTabStops(root) {
  for (const group of root.querySelectorAll(".roving")) {
    const items = itemsOf(group);
    const stop =
      items.find((item) => item === document.activeElement) ??
      items.find((item) => item.getAttribute("aria-current") === "true") ??
      items[0];
    for (const item of items) item.setAttribute("tabindex", item === stop ? "0" : "-1");
  }
}
