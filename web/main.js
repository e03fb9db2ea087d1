// Starts the engine, opens the link, and wires state, views, keys and the address bar together.
import { EngineFault } from "../src/api/engine.js";
import { followKeys } from "./shell/keys.js";
import { drawNoStart, startDrawing } from "./shell/page.js";
import { followAddress, openingState } from "./state/address.js";
import { startEngine } from "./state/engine.js";
import { followDrops } from "./state/files.js";
import { loadSettings } from "./state/settings.js";
import { startStore } from "./state/store.js";

async function start() {
  const settings = loadSettings();
  try {
    await startEngine();
    startStore(openingState(settings));
  } catch (error) {
    const ranOut = error instanceof EngineFault || error instanceof RangeError;
    drawNoStart(settings, ranOut ? "startFailed" : "unsupported");
    return;
  }
  startDrawing();
  followAddress();
  followKeys();
  followDrops();
}

start();
