import { html } from "lit-html";
import { way } from "../../../src/api/words/grammar-en.js";
import { number } from "../shared/format.js";
import { counted } from "./plural.js";

/** @import { Phrase } from "../shared/format.js" */

export const turning = {
  method: "Method",
  union: "Union-find",
  walk: "Walk outwards",
  inputForm: "Input form",
  forms: {
    four: "Reads BOJ 14891 input",
    counted: "Reads BOJ 15662 input",
    swea: "Reads SWEA 4013 input",
  },
  layouts: {
    four: "4 gears, K, K commands",
    counted: "T, T gears, K, K commands",
    swea: "Case count; for each: K, 4 gears, K commands",
  },
  phasesName: "Phases",
  phases: {
    compare: "Compare",
    group: "Group",
    decide: "Decide",
    seed: "Walk",
    turn: "Turn",
    score: "Score",
  },
  /** @type {(gear: number, turn: number) => string} */
  title: (gear, turn) => `Gear ${gear} ${way(turn)}`,
  noCommands: "No commands",
  /** @type {Record<number, string>} */
  sides: { 0: "top", 2: "right", 6: "left" },
  /** @type {(first: number, last: number) => string} */
  group: (first, last) =>
    `Group {${first === last ? first : `${first}${last > first + 1 ? "–" : ", "}${last}`}}`,
  /** @type {(turn: number) => string} */
  verdict: (turn) => (turn ? way(turn) : "stays"),
  /** @type {(turn: number) => string} */
  choice: (turn) => (turn ? way(turn) : "stays"),
  /** @param {number} points */
  points: (points) => `+ ${points}`,
  nextPhase: "The next phase",
  nextCommand: "The next command",
  /** @type {(command: number, commands: number, step: number, steps: number) => Phrase} */
  counter: (command, commands, step, steps) =>
    html`Command <b>${number(command)}</b> of ${number(commands)}, step <b>${number(step)}</b> of ${number(steps)}`,
  /** @param {number} gear */
  guessFor: (gear) => `How gear ${gear} turns`,
  /** @param {number} gear */
  unanswered: (gear) => `Not yet. Choose what gear ${gear} does, even if it stays.`,
  hint: "Not yet. Compare each [2] with the next gear's [6]. A gear left blank stays.",
  captions: {
    /** @type {(gear: number, turn: number) => Phrase} */
    ask: (gear, turn) =>
      html`Gear ${gear} is told to turn ${way(turn)}. <em>Which gears turn</em>, and which way?`,
    /** @type {(index: number, gear: number, turn: number) => Phrase} */
    read: (index, gear, turn) =>
      html`Command ${number(index)} turns <em>gear ${gear} ${way(turn)}</em>. Nothing moves until every gear is decided.`,
    /** @type {(gear: number, left: string, right: string) => Phrase} */
    differ: (gear, left, right) =>
      html`Gear ${gear} has ${left} on its right and gear ${gear + 1} has ${right} on its left: the poles <em>differ</em>.`,
    /** @type {(gear: number, pole: string) => Phrase} */
    same: (gear, pole) =>
      html`Gears ${gear} and ${gear + 1} touch with ${pole} against ${pole}: the poles are <em>equal</em>.`,
    /** @type {(gear: number, root: number) => Phrase} */
    join: (gear, root) =>
      html`Gears ${gear} and ${gear + 1} differ, so <em>join them</em>: gear ${gear + 1} now points at the root, gear ${root}.`,
    /** @param {number} gear */
    apart: (gear) =>
      html`Gears ${gear} and ${gear + 1} have equal poles, so they <em>stay in separate groups</em>.`,
    /** @type {(gear: number, turn: number) => Phrase} */
    commanded: (gear, turn) =>
      html`Gear ${gear} got the command, so it will turn <em>${way(turn)}</em>.`,
    /** @type {(gear: number, commanded: number, distance: number, turn: number) => Phrase} */
    inGroup: (gear, commanded, distance, turn) =>
      html`Gear ${gear} is in gear ${commanded}'s group, ${distance} away (${distance % 2 ? "odd" : "even"}), so it will turn <em>${way(turn)}</em>.`,
    /** @type {(gear: number, commanded: number) => Phrase} */
    outside: (gear, commanded) =>
      html`Gear ${gear} is <em>not in the group</em> of gear ${commanded}, so it stays.`,
    /** @type {(gear: number, neighbour: number, commanded: number) => Phrase} */
    unreached: (gear, neighbour, commanded) =>
      html`Gear ${gear} differs from gear ${neighbour}, but it is <em>not in the group</em> of gear ${commanded}, so it stays.`,
    /** @type {(gear: number, turn: number) => Phrase} */
    seed: (gear, turn) =>
      html`The walk starts at gear ${gear}, which will turn <em>${way(turn)}</em>.`,
    /** @type {(side: "left" | "right", from: number, gear: number, turn: number) => Phrase} */
    passes: (side, from, gear, turn) =>
      html`Walking ${side}, gear ${gear} differs from gear ${from}, so it will turn the other way: <em>${way(turn)}</em>.`,
    /** @type {(side: "left" | "right", from: number, gear: number) => Phrase} */
    stops: (side, from, gear) =>
      html`Gears ${from} and ${gear} have equal poles, so the walk to the ${side} <em>stops here</em>.`,
    /** @type {(count: number, gear: number, turn: number, before: string, after: string) => Phrase} */
    turn: (count, gear, turn, before, after) =>
      html`Now <em>${count > 1 ? `${number(count)} gears turn at once` : "one gear turns"}</em>. Gear ${gear}'s ${turn > 0 ? "last digit goes to the front" : "first digit goes to the end"}: ${before} → ${after}.`,
    /** @type {(sum: string, score: number) => Phrase} */
    score: (sum, score) =>
      html`Each gear with S at 12 o'clock earns its points: ${sum} = <em>${score}</em>.`,
    /** @param {number} count */
    count: (count) =>
      html`At the end, <em>${counted(count, "gear has", "gears have")}</em> S at 12 o'clock.`,
  },
};
