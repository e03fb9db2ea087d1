// Runs in the browser: the page's parts, put together otherwise than main.js does.
import { html, render } from "lit-html";
import { DEFAULT_VIEW } from "../../src/api/link.js";
import { checkProgram } from "../../src/check/index.js";
import { gearsDebug } from "../../web/gears/debug/index.js";
import { gearsLearn } from "../../web/gears/learn/index.js";
import { gearsSolve } from "../../web/gears/solve/index.js";
import { startDrawing } from "../../web/shell/drawing.js";
import { pageView } from "../../web/shell/page.js";
import { beginAsking } from "../../web/state/compute.js";
import { startEngine } from "../../web/state/engine.js";
import { sceneOf } from "../../web/state/scene.js";
import { newSheet, newState } from "../../web/state/state.js";
import { newStore } from "../../web/state/store.js";
import { tilesDebug } from "../../web/tiles/debug/index.js";
import { tilesLearn } from "../../web/tiles/learn/index.js";
import { tilesSolve } from "../../web/tiles/solve/index.js";

const screens = {
  tiles: { solve: tilesSolve, learn: tilesLearn, debug: tilesDebug },
  gears: { solve: gearsSolve, learn: gearsLearn, debug: gearsDebug },
};
const engine = startEngine(Uint8Array.from(atob(window.base64Engine), (c) => c.charCodeAt(0)));
const newRoot = () => document.body.appendChild(document.createElement("section"));

function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function stateOf({ ask }, { code, view, language = "en", narrow = false }) {
  const puzzle = code[0] === "t" ? "tiles" : "gears";
  const codes = {
    tiles: ask("tilesRandom", 1, 100, 2, 0).code,
    gears: ask("gearsRandom", false, 4, 0, 0).code,
  };
  const preferences = {
    settings: { language, theme: null, host: "" },
    device: { narrow, dark: false, language: "en" },
  };
  const sheet = newSheet(ask, puzzle, code, { ...DEFAULT_VIEW, ...view });
  return { ...newState(ask, codes, preferences), puzzle, [puzzle]: sheet };
}

/** Draws them all in one render, from a store that cannot be changed. Returns the text of each. */
window.drawTogether = (puzzles) => {
  const root = newRoot();
  const states = puzzles.map((puzzle) => frozen(stateOf(engine, puzzle)));
  const store = newStore(states[0], engine, root);
  Object.freeze(Object.freeze(store).jobs);
  // With no time limit, so that what is drawn does not depend on the machine's speed.
  const compute = (name, ...args) => ({
    status: "done",
    value: engine.ask(name, ...args),
    done: 1,
  });
  const asking = { ...beginAsking(store), compute, computeAside: compute };
  const views = states.map((state) => pageView(sceneOf(state, store, asking), { screens }).view);
  render(
    views.map((view) => html`<article>${view}</article>`),
    root,
  );
  return [...root.children].map((article) => article.textContent.replace(/\s+/g, " "));
};

/** Gives each a store of its own. */
window.startEach = (puzzles) => {
  for (const puzzle of puzzles) {
    startDrawing(newStore(stateOf(engine, puzzle), engine, newRoot()), (scene) =>
      pageView(scene, { screens }),
    );
  }
};

/** Checks a program that is a function from its input to its output. */
window.checkInPage = async (puzzle, program) => {
  const stages = new Set();
  const result = await checkProgram(
    engine.core,
    { puzzle, limit: 5, seed: 1 },
    {
      run: async (input) => ({
        stdout: `${program(input)}`,
        stderr: "",
        status: 0,
        signal: null,
        readInput: true,
      }),
      report: ({ stage }) => void stages.add(stage),
    },
  );
  return { ...result, stages: [...stages] };
};
