/** @typedef {(limit: number, text?: string) => string} Sentence */

/** @type {Record<Exclude<import("../lesson/markdown.js").LessonRemark["code"], "damaged" | "newer">, Sentence>} */
export const en = {
  slides: (limit) => `A lesson can have at most ${limit} slides.`,
  stops: (limit) => `A slide can have at most ${limit} stops.`,
  title: (limit) => `A title can have at most ${limit} characters.`,
  question: (limit) => `A question can have at most ${limit} characters.`,
  note: (limit) => `An answer note can have at most ${limit} characters.`,
  minutes: (limit) => `A slide's minutes are a whole number up to ${limit}.`,
  bytes: (limit) => `This lesson is too large: the limit is ${limit / 1000} kB.`,
  fileBytes: (limit) => `This file is too large for a lesson: the limit is ${limit / 1e6} MB.`,
  "no-slides": () => "There is no slide here. Start each with a line such as “## Your question”.",
  "no-puzzle": () => "This slide has no puzzle. Put an input or a link under its question.",
  "two-puzzles": () => "A second puzzle starts here. Give it a “## question” of its own.",
  "open-fence": () => "The ``` that starts here is not closed.",
  "bad-stop": (_, text) => `“${text}” is not a step of this slide's puzzle.`,
  "left-out": () => "Text above the first slide is left out, except for the title.",
  unreadable: () => "Some letters could not be read. Save the file as UTF-8.",
};
