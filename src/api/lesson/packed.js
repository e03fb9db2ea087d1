// A whole lesson as the value of one field of a link. docs/links.md describes the format.
import { deflateSync, Inflate } from "fflate/browser";
import { readFields, writeFields, writeFragment } from "../link.js";
import { asStop, LESSON_LIMITS, slidePastLimit, tidyLesson } from "./index.js";

/** @import { Engine } from "../engine.js" */
/** @import { Lesson, LessonLimit, Slide } from "./index.js" */

/** @typedef {"damaged" | "newer" | LessonLimit} PackedFault */
/** @typedef {{ ok: true, lesson: Lesson } | { ok: false, fault: PackedFault }} Unpacked */

const VERSION = "1";
// A field has letters and digits only, so these three of base64 are written Z0, Z1 and Z2.
const ESCAPED = "Z+/";
// One byte can inflate to a thousand, so a bomb is noticed before it has grown far past the limit.
const INFLATE_STEP = 256;

/** @param {string} lesson A view's. The others are names of ready lessons. */
export const isPacked = (lesson) => /^\d/.test(lesson);

/** @type {(engine: Engine, lesson: Lesson) => Uint8Array} */
function bytesOf(engine, lesson) {
  const { title, slides } = tidyLesson(lesson);
  const rows = slides.map((slide) => [
    slide.code,
    slide.stops.map((stop) => writeFields(engine, stop)),
    slide.playsOn,
    slide.question,
    slide.note,
    slide.title,
    slide.minutes,
  ]);
  return new TextEncoder().encode(JSON.stringify([title, ...rows]));
}

/** @type {(engine: Engine, lesson: Lesson) => LessonLimit | undefined} The first that it is past. */
export function pastLimit(engine, lesson) {
  if (lesson.slides.length > LESSON_LIMITS.slides) return "slides";
  if (lesson.title.length > LESSON_LIMITS.title) return "title";
  return (
    lesson.slides.map(slidePastLimit).find(Boolean) ??
    (bytesOf(engine, lesson).length > LESSON_LIMITS.bytes ? "bytes" : undefined)
  );
}

/** @type {(engine: Engine, lesson: Lesson) => string} */
export function packLesson(engine, lesson) {
  const deflated = deflateSync(bytesOf(engine, lesson), { level: 9 });
  const base64 = btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replace(/=/g, "").replace(/[Z+/]/g, (c) => `Z${ESCAPED.indexOf(c)}`);
}

/**
 * It opens on the first slide, which must exist.
 * @param {Engine} engine
 * @param {Lesson} lesson
 * @param {string} [name] The lesson as the link's field has it.
 */
export function lessonFragment(engine, lesson, name = packLesson(engine, lesson)) {
  const [{ code, stops }] = lesson.slides;
  return writeFragment(engine, code, { ...stops[0], slide: 1, lesson: name, present: "off" });
}

/** @param {string} letters Null if the text is past the limit. */
function inflated(letters) {
  if (letters.length > 2 * LESSON_LIMITS.bytes) return null;
  const base64 = letters.replace(/Z(.)/g, (_, digit) => ESCAPED[digit] ?? "?");
  const deflated = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
  const decoder = new TextDecoder();
  let [text, length] = ["", 0];
  const stream = new Inflate((bytes) => {
    length += bytes.length;
    text += decoder.decode(bytes, { stream: true });
  });
  for (let at = 0; at < deflated.length; at += INFLATE_STEP) {
    stream.push(deflated.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= deflated.length);
    if (length > LESSON_LIMITS.bytes) return null;
  }
  return text;
}

/**
 * Null if a later version wrote it. Whether a stop exists in its puzzle can take long to find out,
 * so that waits until the stop is shown.
 * @type {(engine: Engine, row: any[]) => Slide | null}
 */
function slideOf(engine, [code, fields, playsOn, question, note, title, minutes]) {
  const link = engine.call("linkOpen", writeFragment(engine, code, {}));
  if (!link.ok || fields.length === 0 || !Number.isInteger(minutes) || minutes < 0)
    throw new SyntaxError();
  const views = fields.map((/** @type {string} */ each) => readFields(engine, each));
  if (views.includes(null)) return null;
  const [{ puzzle }, stops] = [link, views.map(asStop)];
  return { puzzle, code: link.code, stops, playsOn: !!playsOn, question, note, title, minutes };
}

/** @type {(engine: Engine, packed: string) => Unpacked} */
export function unpackLesson(engine, packed) {
  if (!packed.startsWith(VERSION)) return { ok: false, fault: "newer" };
  try {
    const text = inflated(packed.slice(VERSION.length));
    if (text === null) return { ok: false, fault: "bytes" };
    const [title, ...rows] = JSON.parse(text);
    if (rows.length > LESSON_LIMITS.slides) return { ok: false, fault: "slides" };
    const slides = rows.map((/** @type {any[]} */ row) => slideOf(engine, row));
    if (slides.includes(null)) return { ok: false, fault: "newer" };
    // This also throws if any of the words is not a string.
    const lesson = tidyLesson({ title, slides });
    const fault = pastLimit(engine, lesson);
    return fault ? { ok: false, fault } : { ok: true, lesson };
  } catch {
    return { ok: false, fault: "damaged" };
  }
}
