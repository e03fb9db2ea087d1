// Debug: from what a program prints to the mistakes that would print it.
import { html, nothing } from "lit-html";
import { observed } from "../../src/api/debug.js";
import { lessonLimit } from "../../src/api/learn.js";
import { describeMistake } from "../../src/api/words/mistakes.js";
import { resultOf } from "../state/compute.js";
import { comparison, openMistake } from "./comparison.js";
import { ownInput } from "./own-input.js";
import { mistakeColumn, mistakeLists } from "./suspects.js";
import { passFocusToField, testActions, testPanel } from "./tests.js";

/** @import { Observation } from "../../src/api/debug.js" */
/** @import { Scene } from "../state/scene.js" */

/**
 * What differs between the two puzzles.
 * @typedef {object} Kit
 * @property {() => unknown} input The text area, with its tools.
 * @property {() => unknown} setup What the program is set up for.
 * @property {(code: string) => { answer: number } | null} solve
 * @property {(code: string) => unknown} picture
 * @property {(outcome: string) => unknown} closerLook An outcome that is not a number.
 * @property {(code: string) => unknown} rightWay How the right answer comes about.
 * @property {(code: string, id: string, variant: number, shown: number) => import("./comparison.js").Sides} sides
 */

/** @typedef {ReturnType<typeof currentDialogue>} Dialogue */

/** @param {Scene} scene */
function currentDialogue({ state, sheet, ask, compute }) {
  const { code, view, error } = sheet;
  const { printed, tests, mistake } = view;
  const limit = lessonLimit(ask, view);
  /** @type {Observation[]} The small tests go first: they rule most rules out cheaply. */
  const observations = printed && !error ? [...tests, { code, ask: "x", outcome: printed }] : tests;
  const fitJob = compute("debugFit", code, limit, observed(observations));
  const fit = resultOf(fitJob);
  const testJob =
    fit && !mistake ? compute("debugNextTest", code, limit, observed(observations)) : null;
  const firstWrong = observations.find(({ outcome }, i) => fit && outcome !== fit.expected[i]);
  const pending = fit ? (testJob?.value ? null : testJob) : fitJob;
  const best = resultOf(testJob)?.test;
  const closer =
    best && resultOf(compute("debugCloserLook", code, limit, observed(observations)))?.test;
  const test = (state.ui.lookingCloser && closer) || best;
  return {
    tests,
    observations,
    fit,
    firstWrong,
    pending,
    test,
    hasChoice: closer && best.ask === "x",
  };
}

/**
 * @param {Scene} scene
 * @param {Dialogue} dialogue
 */
function caption({ sheet, t, language }, { observations, fit, test, pending }) {
  const words = t.debug.captions;
  if (sheet.error) return words.mendInput;
  if (observations.length === 0) return words.start;
  if (!fit || pending) return t.shell.working;
  if (fit.allRight) return test ? words.rightSoFar : words.passed(observations.length);
  const { mistakes } = fit;
  if (mistakes.length === 0) return words.noneFits;
  if (mistakes.length === 1) return words.oneFits(describeMistake(mistakes[0].id, language).name);
  return test ? words.severalFit(mistakes.length) : words.inseparable(mistakes.length);
}

/**
 * @param {Scene} scene
 * @param {Kit} kit
 * @returns {import("../state/screen.js").Screen}
 */
export function debugScreen(scene, kit) {
  const { state, sheet, t, store } = scene;
  const { mistake } = sheet.view;
  const own = mistake ? null : ownInput(scene, kit);
  const dialogue = currentDialogue(scene);
  const { fitting, rest } = mistakeLists(scene, dialogue);
  if (mistake) {
    const screen = comparison(scene, kit);
    return {
      ...screen,
      main: html`<div class="debug comparing">${screen.main}${mistakeColumn(fitting, rest)}</div>`,
    };
  }

  const { fit, test, tests } = dialogue;
  const { send, takeBack, startAgain } = testActions(scene, dialogue);
  const [suspect] = fit && !fit.allRight ? fit.mistakes : [];
  const showSuspect = suspect && !test ? () => openMistake(store, suspect) : null;
  const panel = testPanel(scene, kit, dialogue);
  // On a phone, the suspects come before the test that narrows them.
  const suspectsFirst = state.device.narrow && suspect;
  return {
    main: html`<div class="debug">${own}${suspectsFirst ? mistakeColumn(fitting) : nothing}${panel}
      ${mistakeColumn(suspectsFirst ? nothing : fitting, rest)}</div>`,
    steps: {
      caption: caption(scene, dialogue),
      first: startAgain,
      back: takeBack,
      next: showSuspect ?? send,
      nextLabel: showSuspect ? t.debug.showMe : undefined,
      scrubber: null,
      counter: t.debug.counter(tests.length),
    },
    afterDraw: [() => passFocusToField(store)],
  };
}
