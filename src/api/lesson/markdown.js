// A lesson's file. It is read by lines: to a Markdown parser, a board above `---` is a heading.
//
//   file  = ["# " title] slide+
//   slide = "## " question (puzzle | link | "> " note | setting ": " value)*
import { DEFAULT_VIEW, readFields, readView, writeFields } from "../link.js";
import { readInput } from "../reading.js";
import { asStop, LESSON_LIMITS, newSlide, slidePastLimit, tidyLesson } from "./index.js";
import { pastLimit } from "./packed.js";

/** @import { Engine } from "../engine.js" */
/** @import { ReadError, ReadNote } from "../reading.js" */
/** @import { Lesson, LessonLimit, Slide } from "./index.js" */

/**
 * @typedef {object} LessonRemark Why a file is refused, or what was left out of its lesson.
 * @property {LessonLimit | "damaged" | "newer" | "no-slides" | "no-puzzle" | "two-puzzles"
 *   | "open-fence" | "bad-stop" | "left-out" | "unreadable"} code
 * @property {number} line From 1, or 0.
 * @property {string} [text]
 */

/** @typedef {{ ok: false, remark: LessonRemark } | { ok: false, error: ReadError }} Refusal */
/** @typedef {{ ok: true, lesson: Lesson, remarks: LessonRemark[], notes: ReadNote[] }} LessonReading */

/**
 * @typedef {object} Section A slide's lines, sorted by what they are for.
 * @property {number} line That of its heading.
 * @property {string} question
 * @property {string[]} note
 * @property {string[]} body For the reader. The other kinds of line leave a blank here.
 * @property {{ name: string, value: string, line: number }[]} settings
 */

/** @typedef {(slide: Slide, fields: string) => import("../link.js").View | null} StopReader */

const TITLE = /^\s*#(?!#)(.*)/s;
const QUESTION = /^\s*##(?!#)(.*)/s;
const NOTE = /^\s*>(.*)/s;
const SETTING = /^\s*(title|minutes|stops):(.*)/is;
const FENCE = /^\s*(```|~~~)[^`]*$/;
const LINK = /\bv\d-[tg]\d/;
const PLAYS_ON = "...";
const FIRST_STEP = "msolve"; // it has no fields, so one is spelt out
const STOPS_IN_A_LINE = 3;
const CHECKED_CODE_LETTERS = 5000; // 200 stops on 4×4 boards, or 5 on 32×32

// Editors put a backslash before punctuation that could be taken for a mark.
/** @param {string} text */
const unescaped = (text) => text.replace(/\\([!-/:-@[-`{-~])/g, "$1");
/** @param {string} text */
const escaped = (text) => text.replace(/\\(?=[!-/:-@[-`{-~])/g, "\\\\");

/** @param {string} text A heading may end in hashes too. */
const headingText = (text) => unescaped(text.trimEnd().replace(/\s#+$/, ""));
/** @param {string} text */
const headingOf = (text) => escaped(text).replace(/(^|\s)(#+)$/, "$1\\$2");

/** @param {string} text */
function sectionsOf(text) {
  /** @type {Section[]} */
  const sections = [];
  /** @type {LessonRemark[]} */
  const remarks = [];
  // A fence that is left open runs into the next slide's heading, and upsets all the later ones.
  let [title, fenceLine, overrun] = ["", 0, 0];
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    const [line, section] = [index + 1, sections.at(-1)];
    const isFence = FENCE.test(content);
    if (isFence) fenceLine = fenceLine ? 0 : line;
    if (QUESTION.test(content)) overrun ||= fenceLine;
    const [heading, question, note, setting] = [TITLE, QUESTION, NOTE, SETTING].map((pattern) =>
      fenceLine ? null : pattern.exec(content),
    );
    if (question) {
      sections.push({ line, question: headingText(question[1]), note: [], body: [], settings: [] });
    } else if (section) {
      if (note) section.note.push(unescaped(note[1]));
      if (setting)
        section.settings.push({ name: setting[1].toLowerCase(), value: setting[2].trim(), line });
      section.body.push(note || setting || isFence ? "" : content);
    } else if (heading && !title) {
      title = headingText(heading[1]);
    } else if (content.trim() && remarks.length === 0) {
      remarks.push({ code: "left-out", line });
    }
  }
  return { title, sections, remarks, openFence: fenceLine && (overrun || fenceLine) };
}

/** @type {(code: LessonRemark["code"], line: number, text?: string) => Refusal} */
const refusal = (code, line, text) => ({ ok: false, remark: { code, line, text } });

/**
 * The slide's puzzle, and the stops that its links give. The reader takes one link at a time.
 * @param {Engine} engine
 * @param {Section} section
 */
function readBody(engine, { line, body }) {
  const links = body.flatMap((content, index) => (LINK.test(content) ? [index] : []));
  if (links.length > LESSON_LIMITS.stops) return refusal("stops", line);
  const later = links.slice(1);
  const rest = body.map((content, index) => (later.includes(index) ? "" : content));
  const readings = [];
  for (const [text, above] of [
    /** @type {const} */ ([rest.join("\n"), line]),
    ...later.map((index) => /** @type {const} */ ([body[index], line + index])),
  ]) {
    /** @type {<Part extends { line: number }>(part: Part) => Part} */
    const inFile = (part) => ({ ...part, line: part.line + above });
    const reading = readInput(engine, text, null);
    if (!reading.ok && reading.error.code === "empty") return refusal("no-puzzle", line);
    if (!reading.ok) return { ok: reading.ok, error: inFile(reading.error) };
    readings.push({
      ...reading,
      cases: reading.cases.map(inFile),
      notes: reading.notes.map(inFile),
    });
  }
  const [{ puzzle, cases, notes }] = readings;
  const second =
    cases[1] ?? readings.find((each) => each.cases[0].code !== cases[0].code)?.cases[0];
  if (second) return refusal("two-puzzles", second.line);
  const stops = readings.flatMap(({ view, cases: [{ line }] }) =>
    view === undefined ? [] : [{ fields: view, line }],
  );
  return { ok: /** @type {const} */ (true), puzzle, ...cases[0], stops, notes };
}

/**
 * Finding a step can take a search, so a long lesson's later stops are looked for only when shown.
 * @type {(engine: Engine) => StopReader}
 */
function newStopReader(engine) {
  let lettersLeft = CHECKED_CODE_LETTERS;
  return ({ puzzle, code }, fields) => {
    if (lettersLeft <= 0) return readFields(engine, fields);
    lettersLeft -= code.length;
    const opened = readView(engine, puzzle, code, fields);
    return opened.ok ? opened.view : null;
  };
}

/**
 * @type {(engine: Engine, section: Section, readStop: StopReader, limit: number)
 *   => { ok: true, slide: Slide, notes: ReadNote[] } | Refusal}
 */
function readSlide(engine, section, readStop, limit) {
  const body = readBody(engine, section);
  if (!body.ok) return body;
  const { puzzle, code, stated = "", notes } = body;
  const note = section.note.join("\n") || String(stated);
  const slide = newSlide(puzzle, code, { question: section.question, note });
  slide.stops = [{ ...slide.stops[0], limit: puzzle === "tiles" ? limit : DEFAULT_VIEW.limit }];
  const listed = [];
  for (const { name, value, line } of section.settings) {
    if (name === "title") slide.title = unescaped(value);
    if (name === "minutes") slide.minutes = /^\d+$/.test(value) ? Number(value) : Infinity;
    if (name === "stops")
      for (const [fields] of value.matchAll(/[^\s,]+/g)) listed.push({ fields, line });
  }
  const saidToPlayOn = [PLAYS_ON, "…"].includes(listed.at(-1)?.fields ?? "") && listed.pop();
  const named = [...body.stops, ...listed];
  if (named.length > LESSON_LIMITS.stops) return refusal("stops", section.line);
  slide.playsOn = Boolean(saidToPlayOn) || (listed.length === 0 && named.length < 2);
  if (named.length > 0) slide.stops = [];
  for (const { fields, line } of named) {
    const view = readStop(slide, fields);
    if (!view) return refusal("bad-stop", line, fields.slice(0, 40));
    slide.stops.push(asStop(view));
  }
  return { ok: true, slide, notes };
}

/**
 * @param {Engine} engine
 * @param {string} text
 * @param {number} [moves] The move limit of a board that names no step.
 * @returns {LessonReading | Refusal}
 */
export function readLesson(engine, text, moves = DEFAULT_VIEW.limit) {
  if (text.length > LESSON_LIMITS.fileBytes) return refusal("fileBytes", 0);
  // UTF-16 without a byte-order mark has a NUL beside each digit.
  const { title, sections, remarks, openFence } = sectionsOf(text.replaceAll("\0", ""));
  if (openFence) return refusal("open-fence", openFence);
  if (sections.length === 0) return refusal("no-slides", 0);
  const extra = sections[LESSON_LIMITS.slides];
  if (extra) return refusal("slides", extra.line);
  const garbled = sections.find(({ question, note }) =>
    `${title}${question}${note}`.includes("\ufffd"),
  );
  if (garbled) return refusal("unreadable", garbled.line);
  const readStop = newStopReader(engine);
  const read = [];
  for (const section of sections) {
    const one = readSlide(engine, section, readStop, moves);
    if (!one.ok) return one;
    read.push(one);
  }
  const lesson = tidyLesson({ title, slides: read.map(({ slide }) => slide) });
  const limit = pastLimit(engine, lesson);
  if (limit) return refusal(limit, sections[lesson.slides.findIndex(slidePastLimit)]?.line ?? 0);
  return { ok: true, lesson, remarks, notes: read.flatMap(({ notes }) => notes) };
}

/** @type {(engine: Engine, slide: Slide) => string[]} None for the stops that a bare puzzle has. */
function stopLines(engine, slide) {
  /** @param {Slide} each */
  const words = ({ stops, playsOn }) => [
    ...stops.map((stop) => writeFields(engine, stop) || FIRST_STEP),
    ...(playsOn ? [PLAYS_ON] : []),
  ];
  const all = words(slide);
  if (all.join() === words(newSlide(slide.puzzle, slide.code)).join()) return [];
  const lines = [];
  while (all.length > 0) lines.push(`stops: ${all.splice(0, STOPS_IN_A_LINE).join(", ")}`);
  return lines;
}

/** @type {(engine: Engine, lesson: Lesson) => string} */
export function writeLesson(engine, lesson) {
  const { title, slides } = tidyLesson(lesson);
  const blocks = slides.flatMap((slide) => {
    const { text } = engine.call(`${slide.puzzle}Describe`, slide.code);
    const settings = [
      slide.title && `title: ${escaped(slide.title)}`,
      slide.minutes && `minutes: ${slide.minutes}`,
      ...stopLines(engine, slide),
    ];
    return [
      `## ${headingOf(slide.question)}`,
      `\`\`\`\n${text}\`\`\``,
      settings.filter(Boolean).join("\n"),
      slide.note && escaped(slide.note).replace(/^/gm, "> "),
    ];
  });
  const file = [`# ${headingOf(title)}`, ...blocks].filter(Boolean).join("\n\n");
  return `${file.replace(/ $/gm, "")}\n`;
}
