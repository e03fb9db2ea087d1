// The view state in a link's fragment. docs/links.md describes the format.
// Released links must open for ever: add fields and values, but never change a key or a default.

import { fitsPuzzle } from "./link-check.js";

/** @import { Observation } from "./debug.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Direction, LinkFault, Puzzle } from "./types.js" */

/** @typedef {"solve" | "learn" | "debug"} Mode */

/**
 * @typedef {object} View
 * @property {Mode} mode
 * @property {boolean} hidden Whether the answer is hidden.
 * @property {number} limit 2048: the move limit.
 * @property {string} played 2048: the moves played.
 * @property {number} done Gears: how many commands have been carried out.
 * @property {"search" | "move"} topic Learn, 2048.
 * @property {Direction} direction Learn: the one move, made after the moves played.
 * @property {number} cuts Learn: a sum of CUTS.
 * @property {"union" | "walk"} method Learn, gears.
 * @property {string} position Learn: the step's name; "" is the first.
 * @property {"c" | "java" | "python"} listing
 * @property {number} slide The slide of the lesson, from 1; 0 outside a lesson.
 * @property {"off" | "work" | "code" | "map"} present The panel beside the picture in Present.
 * @property {string} printed Debug: the outcome that the program gives for the puzzle, or "".
 * @property {Observation[]} tests Debug: the tests asked and the answers given.
 * @property {string} mistake Debug: the id of the mistake that is shown, or "".
 * @property {number} variant
 * @property {string} example The code of the counterexample that it is shown on.
 * @property {number} shown How many of its moves or commands are shown; -1 for where they part.
 */

/** @typedef {{ puzzle: Puzzle, code: string, view: View }} Shared */
/** @typedef {({ ok: true } & Shared) | { ok: false, fault: LinkFault }} Opened */

/**
 * @template Value
 * @typedef {object} Field
 * @property {string} key One letter.
 * @property {Value} absent The value of a link without this field.
 * @property {(value: Value) => string} write
 * @property {(text: string) => Value | undefined} read
 */

/** @type {(key: string) => Field<boolean>} */
const flag = (key) => ({
  key,
  absent: false,
  write: () => "",
  read: (text) => (text === "" ? true : undefined),
});

/** @type {(key: string, absent: number) => Field<number>} */
const count = (key, absent) => ({
  key,
  absent,
  write: String,
  read: (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined),
});

/** @type {(key: string, pattern: RegExp) => Field<string>} */
const word = (key, pattern) => ({
  key,
  absent: "",
  write: String,
  read: (text) => (pattern.test(text) ? text : undefined),
});

/** @type {<const Word extends string>(key: string, words: Word[]) => Field<Word>} */
const oneOf = (key, words) => ({
  key,
  absent: words[0],
  write: String,
  read: (text) => words.find((each) => each === text),
});

/** @type {(key: string) => Field<string>} Hyphens separate fields, so "no-copy" becomes "noCopy". */
const hyphenated = (key) => ({
  key,
  absent: "",
  write: (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  read: (text) => text.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`) || undefined,
});

/** @type {(key: string) => Field<Observation[]>} The letters x, L, R, T and Z are in no code. */
const observations = (key) => ({
  key,
  absent: [],
  write: (tests) => tests.map(({ code, ask, outcome }) => code + ask + outcome).join("Z"),
  read(text) {
    const parts = text.split("Z").map((test) => /^([0-9a-v]+)([xLRT])([0-9a-v]+)$/.exec(test));
    if (!parts.every((part) => part !== null)) return undefined;
    return parts.map(
      ([, code, ask, outcome]) => /** @type {Observation} */ ({ code, ask, outcome }),
    );
  },
});

/** @type {{ [Name in keyof View]: Field<View[Name]> }} */
const FIELDS = {
  mode: oneOf("m", ["solve", "learn", "debug"]),
  hidden: flag("h"),
  limit: count("n", 5),
  played: word("p", /^[UDLR]+$/),
  done: count("k", 0),
  topic: oneOf("t", ["search", "move"]),
  direction: oneOf("d", ["L", "U", "D", "R"]),
  cuts: count("c", 0),
  method: oneOf("w", ["union", "walk"]),
  position: word("s", /^[0-9A-Za-z]+$/),
  listing: oneOf("l", ["c", "java", "python"]),
  slide: count("e", 0),
  present: oneOf("f", ["off", "work", "code", "map"]),
  printed: word("y", /^n?\d{1,20}$/),
  tests: observations("a"),
  mistake: hyphenated("x"),
  variant: count("v", 0),
  example: word("g", /^[0-9a-v]+$/),
  shown: count("o", -1),
};

const ENTRIES = /** @type {[keyof View, Field<unknown>][]} */ (Object.entries(FIELDS));

export const DEFAULT_VIEW = /** @type {Readonly<View>} */ (
  Object.fromEntries(ENTRIES.map(([name, field]) => [name, field.absent]))
);

/**
 * The fragment, without its `#`.
 * @param {Engine} engine
 * @param {string} code
 * @param {Partial<View>} view
 */
export function writeFragment(engine, code, view) {
  const fields = ENTRIES.flatMap(([name, field]) => {
    const value = view[name] ?? field.absent;
    return String(value) === String(field.absent) ? [] : [field.key + field.write(value)];
  });
  return engine.call("linkSeal", code, fields.join("-")).fragment;
}

/**
 * @param {Engine} engine
 * @param {string} fragment Without its `#`.
 * @returns {Opened}
 */
export function readFragment(engine, fragment) {
  const envelope = engine.call("linkOpen", fragment);
  return envelope.ok ? readView(engine, envelope.puzzle, envelope.code, envelope.view) : envelope;
}

/**
 * Opens the fields of a fragment whose checksum the engine has accepted.
 * @param {Engine} engine
 * @param {Puzzle} puzzle
 * @param {string} code
 * @param {string} fields
 * @returns {Opened}
 */
export function readView(engine, puzzle, code, fields) {
  const view = { ...DEFAULT_VIEW };
  for (const text of fields === "" ? [] : fields.split("-")) {
    const entry = ENTRIES.find(([, field]) => field.key === text[0]);
    const value = entry?.[1].read(text.slice(1));
    // The checksum held, so what is not understood was written by a later version.
    if (!entry || value === undefined) return { ok: false, fault: "newer" };
    Object.assign(view, { [entry[0]]: value });
  }
  const { mistakes } = engine.call("debugMistakes", code);
  const known = mistakes.some(({ id, variants }) => id === view.mistake && view.variant < variants);
  if (view.mistake && !known) return { ok: false, fault: "newer" };
  const shared = { puzzle, code, view };
  return fitsPuzzle(engine, shared) ? { ok: true, ...shared } : { ok: false, fault: "damaged" };
}
