// Pasted cases as slides: a case's title becomes its question, and its stated answer the note.
import { DEFAULT_VIEW } from "../link.js";
import { readInput } from "../reading.js";
import { asStop, LESSON_LIMITS, newSlide } from "./index.js";

/** @import { View } from "../link.js" */
/** @import { Found, ReadCase, ReadError } from "../reading.js" */
/** @import { Slide } from "./index.js" */

/** @typedef {Partial<ReadCase> & { puzzle?: Found["puzzle"], error?: ReadError }} AnyCase */

// What makes a line a comment, a heading or an item of a list.
const MARKS =
  /^(?:\s|\/[/*]+|\*+\s|#+(?!\d)|>|-\s|[-=]{2,}|"{3}|`{3}\w*)+|(?:\*\/|[-=]{2,}|"{3})\s*$/g;

/**
 * @param {string} text
 * @param {Pick<Found, "puzzle" | "passed"> & { cases: AnyCase[] }} reading Of that text.
 *   A case without a code is left out.
 * @param {View} stop The step that each slide opens on.
 * @returns {Slide[]}
 */
export function slidesOfCases(text, { puzzle: usual, passed, cases }, stop) {
  const lines = text.split(/\r\n?|\n/);
  const notes = passed.flatMap(([first, last]) =>
    lines.slice(first - 1, last).map((content, i) => ({ line: first + i, content })),
  );
  let above = 0;
  return cases.flatMap(({ code, puzzle = usual, line = above, stated = "" }) => {
    if (!code) return [];
    // Of the notes since the last case, the title is the last paragraph.
    const since = notes.filter((note) => note.line > above && note.line < line);
    const start = since.findLastIndex((note, i) => since[i - 1]?.line !== note.line - 1);
    const words = since.slice(start).map(({ content }) =>
      content
        .slice(0, 2 * LESSON_LIMITS.question)
        .replace(MARKS, "")
        .trim(),
    );
    above = line;
    const { limit } = puzzle === "tiles" ? stop : DEFAULT_VIEW;
    const question = words.filter(Boolean).join(" ").slice(0, LESSON_LIMITS.question);
    return [
      newSlide(puzzle, code, {
        stops: [asStop({ ...stop, limit })],
        question,
        note: String(stated),
      }),
    ];
  });
}

/**
 * The reader takes a text as one puzzle, and the other's cases as errors. So the lines between two
 * titles that have an error are read again by themselves.
 * @type {(engine: import("../engine.js").Engine, text: string, reading: Pick<Found, "puzzle" | "passed"> & { cases: AnyCase[] }) => AnyCase[]}
 */
export function casesOfBothPuzzles(engine, text, { puzzle, passed, cases }) {
  const lines = text.split(/\r\n?|\n/);
  /** @type {Map<number, import("../reading.js").Reading>} By the number of lines above. */
  const readAgain = new Map();
  return cases.flatMap(
    /** @returns {AnyCase[]} */ (each) => {
      const { error } = each;
      if (!error) return [each];
      const above = passed.findLast(([, last]) => last < error.line)?.[1] ?? 0;
      const below = passed.find(([first]) => first > error.line)?.[0] ?? Infinity;
      const earlier = readAgain.get(above);
      const other = puzzle === "tiles" ? "gears" : "tiles";
      const reading = earlier ?? readInput(engine, lines.slice(above, below - 1).join("\n"), other);
      readAgain.set(above, reading);
      if (!reading.ok) return [each];
      if (earlier) return [];
      return reading.cases.map((found) => ({ ...found, puzzle: other, line: found.line + above }));
    },
  );
}
