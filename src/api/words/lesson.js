// What there is to say about a lesson's file or link, for the page and the command.
import { LESSON_LIMITS } from "../lesson/index.js";
import { atLine, describeError, describeLinkFault, describeNote } from "./index.js";
import { en } from "./lesson-en.js";
import { ko } from "./lesson-ko.js";

/** @import { LessonReading, LessonRemark, Refusal } from "../lesson/markdown.js" */
/** @import { Language } from "./index.js" */

/** @type {(remark: LessonRemark, language: Language) => string} */
export function describeRemark({ code, line, text }, language) {
  if (code === "damaged" || code === "newer") return describeLinkFault(code, language);
  const limit = /** @type {Record<string, number>} */ (LESSON_LIMITS)[code];
  return atLine(line, { en, ko }[language][code](limit, text), language);
}

/** @type {(reading: LessonReading | Refusal, language: Language) => string[]} Nothing for a clean file. */
export function describeLessonReading(reading, language) {
  if ("error" in reading) return [describeError(reading.error, language)];
  if ("remark" in reading) return [describeRemark(reading.remark, language)];
  return [
    ...reading.remarks.map((remark) => describeRemark(remark, language)),
    ...reading.notes.map((note) => describeNote(note, language)),
  ];
}
