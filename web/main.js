// Starts the engine, opens the link, and wires state, views, keys and the address bar together.
import { EngineFault } from "../src/api/engine.js";
import { followAddress, openingState } from "./app/address.js";
import { startEngine } from "./app/engine.js";
import { followDrops } from "./app/files.js";
import { followKeys } from "./app/keys.js";
import { loadSettings } from "./app/settings.js";
import { startStore } from "./app/store.js";
import { drawNoStart, startDrawing } from "./shell/page.js";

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
