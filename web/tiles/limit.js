// Choosing the move limit.
import { resetAt } from "../../src/api/link-fields.js";
import { picker, range } from "../controls/buttons.js";
import { currentSheet } from "../state/store.js";
import { edit } from "../state/undo.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */

/**
 * @param {Store} store
 * @param {number} limit
 */
function setLimit(store, limit) {
  const sheet = currentSheet(store);
  const view = { ...resetAt("limit", sheet.view), limit };
  edit(store, { tiles: { ...sheet, view } });
}

/**
 * @param {Scene} scene
 * @param {number} limit
 * @param {number} most
 * @param {string} shown
 */
export const limitPicker = ({ t, store }, limit, most, shown) =>
  picker({
    label: t.tiles.moveLimit,
    shown,
    choices: range(0, most).map((n) => [n, t.tiles.moves(n)]),
    chosen: limit,
    choose: (chosen) => setLimit(store, chosen),
  });
