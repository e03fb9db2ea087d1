// Several cases in one picture, each under its number and title.
import { PICTURE_WORDS } from "../words/picture.js";
import { grid, label, widthOf } from "./layout.js";

/** @import { Figure } from "./figure.js" */

const MOST_CASES = 50;
/** Drawing programs struggle with a larger file. */
const MOST_CHARACTERS = 4_000_000;
const CAPTION_SIZE = 24;
const NARROWEST_CAPTION = 360;

/** @type {(words: string, room: number) => string[]} Lines of that many font sizes at most. */
function wrapped(words, room) {
  const lines = [""];
  const letters = new Intl.Segmenter();
  for (const word of words.split(/(?<= )/)) {
    const pieces = widthOf(word) > room ? [...letters.segment(word)].map((l) => l.segment) : [word];
    for (const piece of pieces) {
      if (widthOf(lines[lines.length - 1] + piece) > room) lines.push("");
      lines[lines.length - 1] += piece;
    }
  }
  return lines;
}

/**
 * @param {string[]} titles One for each case, or "".
 * @param {(index: number) => Figure} figureAt It is asked only for the cases that fit.
 * @param {import("../words/index.js").Language} language
 * @returns {Figure} Its warnings are its own, without those of the cases.
 */
export function casesFigure(titles, figureAt, language) {
  const cases = [];
  let characters = 0;
  for (const [index, title] of titles.slice(0, MOST_CASES).entries()) {
    if (characters > MOST_CHARACTERS) break;
    const figure = figureAt(index);
    characters += figure.body.length;
    const room = Math.max(figure.width, NARROWEST_CAPTION) / CAPTION_SIZE;
    // A title that lost its encoding would be a row of question marks.
    const named = title && !title.includes("\ufffd") ? ` · ${title}` : "";
    const caption = wrapped(`#${index + 1}${named}`, room).map((line) =>
      label(line, CAPTION_SIZE, { "font-weight": "bold" }),
    );
    cases.push({ caption: grid(caption, 0), figure });
  }

  // The figures of a row stand level, however long their captions are.
  const widest = Math.max(...cases.map(({ figure }) => figure.width));
  const tallest = Math.max(...cases.map(({ figure }) => figure.height));
  const perRow = Math.max(1, Math.round(Math.sqrt((1.5 * cases.length * tallest) / widest)));
  const captioned = cases.map(({ caption, figure }, index, all) => {
    const row = all.slice(index - (index % perRow)).slice(0, perRow);
    const height = Math.max(...row.map((each) => each.caption.height));
    return grid([{ ...caption, height }, figure], 8);
  });

  const words = PICTURE_WORDS[language];
  const warnings =
    cases.length < titles.length ? [words.firstCases(cases.length, titles.length)] : [];
  const notes = warnings.map((warning) => label(warning, CAPTION_SIZE));
  const whole = grid([...notes, grid(captioned, 48, perRow)], 16);
  return { ...whole, title: words.cases(titles.length), warnings };
}
