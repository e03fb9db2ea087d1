// An embed shares the tab's history and storage with its host, so it only reads its address.
import { readAddress } from "../../src/api/link.js";
import { newSheet } from "../state/state.js";
import { redraw, showWork, updateUi } from "../state/store.js";

/** @import { Store } from "../state/store.js" */

/** The compact view is built on the phone's styles, however wide its frame is, and on paper too. */
function keepPhoneStyles() {
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (!(rule instanceof CSSMediaRule)) continue;
    if (/min-width|print/.test(rule.media.mediaText)) rule.media.mediaText = "not all";
    else if (/max-width: ?999px/.test(rule.media.mediaText)) rule.media.mediaText = "all";
  }
}

/** @type {(store: Store, fragment: string) => void} */
function openLink(store, fragment) {
  if (!fragment) return;
  const { core, ask } = store.engine;
  const link = readAddress(core, fragment, true);
  updateUi(store, { dialog: null, firstGear: 0, zoomed: false });
  if (link.ok) {
    const { puzzle, code, view } = link;
    showWork(store, { puzzle, [puzzle]: newSheet(ask, puzzle, code, view) });
  } else {
    updateUi(store, { notice: { kind: "link", fault: link.fault, blocking: true } });
  }
}

/** @type {(store: Store, savedFragment: string) => void} */
export function startEmbed(store, savedFragment) {
  document.documentElement.dataset.embed = "";
  keepPhoneStyles();
  const follow = () => openLink(store, location.hash.slice(1) || savedFragment);
  follow();
  addEventListener("hashchange", follow);
  addEventListener("resize", () => redraw(store));
}
