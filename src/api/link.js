// The view state in a link's fragment. docs/links.md describes the format.

import { fitsPuzzle } from "./link-check.js";
import { DEFAULT_VIEW, FIELDS, sameValue } from "./link-fields.js";
import { readRun } from "./link-run.js";
import { readInput } from "./reading.js";

/** @import { Engine } from "./engine.js" */
/** @import { LinkFault, Puzzle } from "./types.js" */

/** @typedef {import("./link-fields.js").Mode} Mode */
/** @typedef {import("./link-fields.js").View} View */
/** @typedef {{ puzzle: Puzzle, code: string, view: View }} Shared */
/** @typedef {({ ok: true } & Shared) | { ok: false, fault: LinkFault }} Opened */

export { DEFAULT_VIEW };

/** Chat apps may cut a longer one. */
export const LONGEST_SAFE_LINK = 2000;

/**
 * Release 1283b6f held Debug at Learn's move limit, and its links must keep that meaning. So where
 * it matters, a link has the flag if it is *not* capped. This converts both ways.
 * @type {(engine: Engine, view: Partial<View>) => boolean}
 */
function flipCap(engine, { limit = 0, printed, tests, run, mistake, capped }) {
  const inUse = Boolean(printed || tests?.length || run || mistake);
  return inUse && !capped && limit > engine.call("limits").lessonMoves;
}

/** @type {(engine: Engine, view: Partial<View>) => string} A fragment's part after the code. */
export function writeFields(engine, view) {
  const written = { ...view, capped: flipCap(engine, view) };
  const fields = FIELDS.flatMap((field) => {
    const value = written[field.name] ?? field.absent;
    return sameValue(field, value, field.absent) ? [] : [field.key + field.write(value)];
  });
  return fields.join("-");
}

/** @type {(engine: Engine, fields: string) => View | null} Null if one is not understood. */
export function readFields(engine, fields) {
  const view = { ...DEFAULT_VIEW };
  for (const text of fields === "" ? [] : fields.split("-")) {
    const field = FIELDS.find(({ key }) => key === text[0]);
    const value = field?.read(text.slice(1));
    if (!field || value === undefined) return null;
    Object.assign(view, { [field.name]: value });
  }
  return { ...view, capped: flipCap(engine, view) };
}

/** @type {(engine: Engine, code: string, view: Partial<View>) => string} Without its `#`. */
export const writeFragment = (engine, code, view) =>
  engine.call("linkSeal", code, writeFields(engine, view)).fragment;

/**
 * @param {Engine} engine
 * @param {string} fragment Without its `#`.
 * @param {boolean} [hurried] As for `fitsPuzzle`.
 * @returns {Opened}
 */
export function readFragment(engine, fragment, hurried) {
  const envelope = engine.call("linkOpen", fragment);
  return envelope.ok
    ? readView(engine, envelope.puzzle, envelope.code, envelope.view, hurried)
    : envelope;
}

/**
 * The fragment of an address that was clicked in a sentence, which may have brought along a full
 * stop, a bracket or a space. The reader finds the link in it, as in any text.
 * @param {Engine} engine
 * @param {string} fragment Without its `#`.
 * @param {boolean} [hurried] As for `fitsPuzzle`.
 * @returns {Opened}
 */
export function readAddress(engine, fragment, hurried) {
  // The page can start without unpacking the reader.
  if (!fragment || engine.call("linkOpen", fragment).ok)
    return readFragment(engine, fragment, hurried);
  const reading = readInput(engine, fragment, null);
  if (reading.ok && reading.form === "link")
    return readView(engine, reading.puzzle, reading.cases[0].code, reading.view ?? "", hurried);
  const newer = !reading.ok && reading.error.code === "link-newer";
  return { ok: false, fault: newer ? "newer" : "damaged" };
}

/**
 * Opens the fields of a fragment whose checksum the engine has accepted.
 * @param {Engine} engine
 * @param {Puzzle} puzzle
 * @param {string} code
 * @param {string} fields
 * @param {boolean} [hurried] As for `fitsPuzzle`.
 * @returns {Opened}
 */
export function readView(engine, puzzle, code, fields, hurried) {
  const view = readFields(engine, fields);
  // The checksum held, so what is not understood was written by a later version.
  if (!view) return { ok: false, fault: "newer" };
  const { mistakes } = engine.call("debugMistakes", code);
  /** @type {(mistake: string, variant: number) => boolean} */
  const known = (mistake, variant) =>
    !mistake || mistakes.some(({ id, variants }) => id === mistake && variant < variants);
  const run = readRun(view.run);
  const runKnown = run ? known(run.cause, run.variant) : view.run === "";
  if (!known(view.mistake, view.variant) || !runKnown) return { ok: false, fault: "newer" };
  const shared = { puzzle, code, view };
  return fitsPuzzle(engine, shared, hurried)
    ? { ok: true, ...shared }
    : { ok: false, fault: "damaged" };
}
