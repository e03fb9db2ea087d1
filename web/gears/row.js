// Gears side by side. A long row scrolls, and only the gears near the screen are drawn.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { range } from "../controls/buttons.js";
import { rove } from "../controls/roving.js";
import { updateUi } from "../state/store.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

export const GEARS_THAT_FIT = 4;
const GEARS_PRESENTED_WHOLE = 6;
export const GEARS_EMBEDDED_WHOLE = 12; // in several lines, if need be
const DRAWN_OUT_OF_SIGHT = 1; // on each side, for the arrow keys to move to
const MOST_DRAWN_WHOLE = 18; // so that they all print

/** @type {(store: Store) => HTMLElement[]} */
const scrollers = (store) => [
  ...store.root.querySelectorAll(/** @type {"div"} */ (".gear-row.scrolls")),
];

/** @param {Element} row One slot's own width is rounded, and the error would add up along the row. */
function slotWidth(row) {
  const slots = /** @type {HTMLElement} */ (row.firstElementChild);
  return slots.offsetWidth / Number(slots.style.getPropertyValue("--count"));
}

/** @type {(store: Store, row: HTMLElement) => void} All rows scroll together. */
function scrollLike(store, row) {
  for (const other of scrollers(store)) {
    if (Math.abs(other.scrollLeft - row.scrollLeft) > 1) other.scrollLeft = row.scrollLeft;
  }
  const firstGear = Math.floor(row.scrollLeft / slotWidth(row));
  if (firstGear === store.state.ui.firstGear) return;
  updateUi(store, { firstGear, scrolledAt: store.root.dataset.followed });
}

/**
 * Scrolls to a gear once for each reason, and leaves the scrolling to the user after that.
 * @param {Store} store
 * @param {number} index
 * @param {string} reason
 * @param {number[]} [companions] More gears to show, in order, as far as there is room.
 */
export function followGear(store, index, reason, companions = []) {
  // Kept in the document, like the scroll position that it belongs to.
  const { dataset } = store.root;
  if (reason === dataset.followed) return;
  const [row] = scrollers(store);
  if (!row) return;
  dataset.followed = reason;
  const width = slotWidth(row);
  let [first, last] = [index, index];
  for (const other of companions) {
    const [from, to] = [Math.min(first, other), Math.max(last, other)];
    if (to - from < GEARS_THAT_FIT) [first, last] = [from, to];
  }
  const [left, right] = [first * width, (last + 1) * width];
  if (left < row.scrollLeft || right > row.scrollLeft + row.clientWidth) {
    row.scrollLeft = (left + right - row.clientWidth) / 2;
  }
  scrollLike(store, row);
}

/**
 * The scene to draw the rows from, and the `followGear` for afterwards. If the gear is far away, a
 * long row is drawn where it is about to scroll to, and the turn that it leaves is not played.
 * @param {Scene} scene
 * @param {number} count Of the gears.
 * @param {number} index
 * @param {string} reason
 * @param {number[]} [companions]
 * @returns {[Scene, () => void]}
 */
export function following(scene, count, index, reason, companions) {
  const { state, store } = scene;
  const { firstGear, gearsInSight, scrolledAt, gearsJumped } = state.ui;
  const follow = () => followGear(store, index, reason, companions);
  const target = Math.max(0, index - (gearsInSight >> 1));
  const far = count > MOST_DRAWN_WHOLE && Math.abs(target - firstGear) > gearsInSight;
  if (!far || reason === scrolledAt) return [scene, follow];
  const jumped = {
    firstGear: target,
    scrolledAt: reason,
    gearsJumped: gearsJumped + target - firstGear,
    motion: null,
  };
  function jump() {
    updateUi(store, jumped);
    delete store.root.dataset.followed;
    follow();
  }
  return [{ ...scene, state: { ...state, ui: { ...state.ui, ...jumped } } }, jump];
}

/**
 * @param {Store} store
 * @param {Element | undefined} row A row that has just appeared joins the others' position.
 */
function joinScroll(store, row) {
  queueMicrotask(() => {
    if (!row || row.scrollLeft > 0) return; // it may have followed a gear already
    const other = scrollers(store).find((each) => each !== row && each.scrollLeft > 0);
    row.scrollLeft = other?.scrollLeft ?? store.state.ui.firstGear * slotWidth(row);
  });
}

/**
 * At any size, a long row starts at the same gear, and draws as many as fit.
 * @type {(store: Store, row: Element | undefined) => void}
 */
function followWidth(store, row) {
  if (!row) return;
  new ResizeObserver(() => {
    const { ui } = store.state;
    const width = slotWidth(row);
    if (width === 0) return;
    if (Math.floor(row.scrollLeft / width) !== ui.firstGear) {
      row.scrollLeft = ui.firstGear * width + 1;
    }
    const gearsInSight = Math.ceil(row.clientWidth / width);
    if (gearsInSight !== ui.gearsInSight) updateUi(store, { gearsInSight });
  }).observe(row);
}

/**
 * @param {Scene} scene
 * @param {object} row
 * @param {string} row.kind
 * @param {string} row.label
 * @param {number} row.count
 * @param {(index: number) => unknown} row.slot
 * @param {string} [row.testid]
 * @param {boolean} [row.oneLine] It scrolls in an embed too, where others wrap.
 * @param {number} [row.stopsPerGear] How many arrow-key stops each slot has.
 */
export function gearRow({ state, store }, row) {
  const { kind, label, count, slot, testid, oneLine, stopsPerGear = 1 } = row;
  const scrolls =
    count > (state.device.embedded && !oneLine ? GEARS_EMBEDDED_WHOLE : GEARS_THAT_FIT);
  const wraps = count > 2 * GEARS_THAT_FIT ? "wraps long" : count > GEARS_THAT_FIT ? "wraps" : "";
  const short = count <= GEARS_PRESENTED_WHOLE ? "short" : "";
  const at = scrolls ? Math.min(state.ui.firstGear, count - 1) : 0;
  const whole = count <= MOST_DRAWN_WHOLE;
  const first = whole ? 0 : Math.max(0, at - DRAWN_OUT_OF_SIGHT);
  const end = whole ? count : at + state.ui.gearsInSight + DRAWN_OUT_OF_SIGHT;
  const last = Math.min(count - 1, end);
  /** @param {{ currentTarget: HTMLElement }} event */
  const onScroll = ({ currentTarget }) => scrollLike(store, currentTarget);
  return html`<div class="gear-row roving ${kind} ${scrolls ? "scrolls" : wraps} ${short}" role="group"
    data-testid=${testid ?? nothing} aria-label=${label} tabindex=${scrolls ? 0 : nothing} @scroll=${onScroll}
    data-part=${whole ? nothing : `${first + 1}–${last + 1} / ${count}`}
    ${guard([scrolls], () => ref(scrolls ? (element) => joinScroll(store, element) : undefined))}
    ${guard([whole], () => ref(whole ? undefined : (element) => followWidth(store, element)))}
    @keydown=${rove(stopsPerGear)}>
    <div class="gear-slots" style="--count:${count};--first:${first};--half:${Math.ceil(count / 2)};--third:${Math.ceil(count / 3)}">${repeat(
      range(first, last),
      (index) => index - state.ui.gearsJumped,
      (index) => html`<div class="gear-slot">${slot(index)}</div>`,
    )}</div>
  </div>`;
}
