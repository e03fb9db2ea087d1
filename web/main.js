// Starts the engine, opens the link, and wires state, screens, keys and the address bar together.
import { EngineFault } from "../src/api/engine.js";
import { embedView } from "./embed/frame.js";
import { startEmbed } from "./embed/start.js";
import { gearsChallenge } from "./gears/challenge/index.js";
import { gearsDebug } from "./gears/debug/index.js";
import { gearsLearn } from "./gears/learn/index.js";
import { gearsSolve } from "./gears/solve/index.js";
import { keepOffline } from "./hosting/register.js";
import { rememberStop } from "./lessons/place.js";
import { unpackAhead } from "./packing/ahead.js";
import { starterEngine, wholeEngine } from "./packing/engines.js";
import { addStyles, STAGES } from "./packing/stages.js";
import { followPrinting } from "./print/screen.js";
import { drawNoStart, startDrawing } from "./shell/drawing.js";
import { followKeys } from "./shell/keys.js";
import { pageView } from "./shell/page.js";
import { savedFragment } from "./shell/saved-copy.js";
import { followTitle } from "./shell/title.js";
import { currentDevice, followDevice } from "./state/device.js";
import { startEngine } from "./state/engine.js";
import { followDrops } from "./state/files.js";
import { loadSettings } from "./state/settings.js";
import { newState } from "./state/state.js";
import { newStore } from "./state/store.js";
import { followAddress } from "./state/tab/address.js";
import { followDrafts } from "./state/tab/drafts.js";
import { followMoves } from "./state/undo.js";
import { tilesChallenge } from "./tiles/challenge/index.js";
import { tilesDebug } from "./tiles/debug/index.js";
import { tilesLearn } from "./tiles/learn/index.js";
import { tilesSolve } from "./tiles/solve/index.js";

const SCREENS = {
  tiles: { solve: tilesSolve, learn: tilesLearn, debug: tilesDebug, challenge: tilesChallenge },
  gears: { solve: gearsSolve, learn: gearsLearn, debug: gearsDebug, challenge: gearsChallenge },
};

/** @type {(parts: PackedParts, blankPage: HTMLElement) => void} */
export function start(parts, blankPage) {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  const preferences = { settings: loadSettings(), device: currentDevice() };
  const { embedded } = preferences.device;
  // They include the compact view's, which startEmbed rewrites once.
  if (embedded) addStyles(parts, STAGES.length - 1);
  let store;
  try {
    const engine = startEngine(starterEngine(parts), () => wholeEngine(parts));
    store = newStore(newState(engine.ask, OPENING_CODES, preferences), engine, root);
    (embedded ? startEmbed : followAddress)(store, savedFragment(blankPage));
  } catch (error) {
    const ranOut = error instanceof EngineFault || error instanceof RangeError;
    drawNoStart(root, preferences, ranOut ? "startFailed" : "unsupported");
    return;
  }
  if (!embedded) followDrafts(store);
  followMoves(store);
  store.listeners.push(() => rememberStop(store));
  const currentScreen = startDrawing(store, (scene) =>
    embedded ? embedView(scene, SCREENS) : pageView(scene, { screens: SCREENS, blankPage }),
  );
  followDevice(store);
  followTitle(store);
  followKeys(store, currentScreen);
  keepOffline();
  if (embedded) return;
  followDrops(store);
  followPrinting(root);
  unpackAhead(parts, store);
}
