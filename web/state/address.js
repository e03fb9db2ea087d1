// Keeps the address bar and the state in step.
import { readFragment, writeFragment } from "../../src/api/link.js";
import { resetAt } from "../../src/api/link-fields.js";
import { GEAR_EXAMPLES } from "../gears/examples.js";
import { savedFragment } from "../shell/saved-copy.js";
import { BOARD_EXAMPLES } from "../tiles/examples.js";
import { withText } from "./edits.js";
import { engine } from "./engine.js";
import { CALM_UI, newSheet } from "./state.js";
import { currentSheet, edit, onChange, state, updateUi } from "./store.js";

/** @import { Sheet, State } from "./state.js" */

// Safari throws after 100 changes of the address in 30 seconds.
const WRITE_EVERY_MS = 400;
const LONGEST_KEPT_TEXT = 200_000;

export function currentFragment() {
  const { code, view } = currentSheet();
  return writeFragment(
    engine,
    code,
    view.mode === "debug" ? view : resetAt("link-outside-debug", view),
  );
}

/**
 * @param {import("./settings.js").Settings} settings
 * @returns {State}
 */
export function openingState(settings) {
  /** @type {State} */
  const fresh = {
    puzzle: "tiles",
    tiles: newSheet("tiles", BOARD_EXAMPLES.sevenIntoOne()),
    gears: newSheet("gears", GEAR_EXAMPLES.threeCommands()),
    settings,
    ui: CALM_UI,
  };
  const fragment = location.hash.slice(1) || savedFragment();
  if (!fragment) return fresh;
  const link = readFragment(engine, fragment);
  if (!link.ok) {
    return { ...fresh, ui: { ...CALM_UI, notice: { kind: "link", ...link, blocking: true } } };
  }
  return { ...fresh, ...workOf(link) };
}

/**
 * The tab's history entry keeps what was typed, so that Reload and Back lose nothing.
 * @param {import("../../src/api/link.js").Shared} link
 */
function workOf({ puzzle, code, view }) {
  const sheet = newSheet(puzzle, code, view);
  const { text, caseIndex } = history.state ?? {};
  const typed = typeof text === "string" ? withText(puzzle, { ...sheet, caseIndex }, text) : sheet;
  return { puzzle, [puzzle]: typed.code === code ? { ...typed, view } : sheet };
}

function openAddress() {
  if (!location.hash) return;
  const link = readFragment(engine, location.hash.slice(1));
  updateUi({ dialog: null, menu: null });
  if (link.ok) edit(workOf(link));
  else updateUi({ notice: { kind: "link", fault: link.fault, blocking: false } });
}

export function followAddress() {
  /** @type {Sheet | null} */
  let written = null;
  let waiting = false;

  function write() {
    waiting = false;
    // A bad link stays in the bar while the page says what is wrong with it.
    if (state.ui.notice?.kind === "link") {
      written = null;
      return;
    }
    written = currentSheet();
    const { text, caseIndex } = written;
    const kept = text.length <= LONGEST_KEPT_TEXT ? { text, caseIndex } : null;
    try {
      history.replaceState(kept, "", `#${currentFragment()}`);
    } catch {
      // Some embedded browsers refuse. Share still shows the link.
    }
  }

  onChange(() => {
    if (waiting || (currentSheet() === written && !state.ui.notice)) return;
    waiting = true;
    setTimeout(write, WRITE_EVERY_MS);
  });
  addEventListener("hashchange", openAddress);
  write();
}
