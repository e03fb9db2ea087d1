// A lesson is a title and slides. docs/lessons.md describes its file and its limits.

import { DEFAULT_VIEW } from "../link-fields.js";

/** @import { View } from "../link.js" */
/** @import { Puzzle } from "../types.js" */

/**
 * @typedef {object} Slide Its words are plain text, whatever they look like.
 * @property {Puzzle} puzzle
 * @property {string} code
 * @property {View[]} stops The steps that PageDown shows, at least one.
 * @property {boolean} playsOn Whether it goes on from the last of them to the end of what that shows.
 * @property {string} question One line, or "".
 * @property {string} note The answer, or "".
 * @property {string} title A short name for the plan, or "".
 * @property {number} minutes Its share of the plan, or 0.
 */

/** @typedef {{ title: string, slides: Slide[] }} Lesson */

/** The words are counted in characters. `bytes` is the whole lesson in a link, before compression. */
export const LESSON_LIMITS = {
  slides: 60,
  stops: 100,
  title: 100,
  question: 300,
  note: 1000,
  minutes: 180,
  bytes: 100_000,
  fileBytes: 1_000_000,
};

/** @typedef {keyof typeof LESSON_LIMITS} LessonLimit */

/** @type {(view: View) => View} A step, without its place in any lesson. */
export const asStop = (view) => ({ ...view, slide: 0, lesson: "", answered: false });

/**
 * With nothing more said, a slide asks first and then shows the solution.
 * @type {(puzzle: Puzzle, code: string, more?: Partial<Slide>) => Slide}
 */
export const newSlide = (puzzle, code, more) => ({
  puzzle,
  code,
  stops: [{ ...DEFAULT_VIEW, hidden: true }],
  playsOn: true,
  question: "",
  note: "",
  title: "",
  minutes: 0,
  ...more,
});

/** @param {string} text Control characters, and broken or lost ones, would not survive a file. */
const tidyLine = (text) => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffd]/gu, " ").trim();

/** @type {(lesson: Lesson) => Lesson} Its words as a link and a file hold them. */
export const tidyLesson = ({ title, slides }) => ({
  title: tidyLine(title),
  slides: slides.map((slide) => ({
    ...slide,
    question: tidyLine(slide.question),
    note: slide.note.split("\n").map(tidyLine).join("\n").trim(),
    title: tidyLine(slide.title),
  })),
});

/** @type {(slide: Slide) => LessonLimit | undefined} The first limit that it is past. */
export const slidePastLimit = (slide) =>
  /** @type {const} */ (["stops", "title", "question", "note"]).find(
    (part) => slide[part].length > LESSON_LIMITS[part],
  ) ?? (slide.minutes > LESSON_LIMITS.minutes ? "minutes" : undefined);
