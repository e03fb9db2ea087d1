// tiles-and-gears lesson: prints the link of a lesson's file.

import { legacyHookDecode } from "../../api/decoding.js";
import { LESSON_LIMITS } from "../../api/lesson/index.js";
import { readLesson } from "../../api/lesson/markdown.js";
import { lessonFragment } from "../../api/lesson/packed.js";
import { LONGEST_SAFE_LINK } from "../../api/link.js";
import { describeLessonReading, describeRemark } from "../../api/words/lesson.js";
import { loadEngine } from "../built/files.js";
import { baseOption } from "../built/links.js";
import { readBytes } from "../terminal/input.js";
import { EXIT, Failure, print, say } from "../terminal/output.js";
import { language, words } from "../words/index.js";

/** @import { Given, Syntax } from "../terminal/options.js" */

/** @type {Syntax} */
export const syntax = { options: { base: { type: "string" } }, operands: 1 };

/** @param {Given} given */
export async function run(given) {
  const base = baseOption(given);
  const engine = loadEngine();
  const bytes = await readBytes(given.operands[0] ?? "-", LESSON_LIMITS.fileBytes + 1);
  if (bytes.length > LESSON_LIMITS.fileBytes)
    throw new Failure(describeRemark({ code: "fileBytes", line: 0 }, language));
  const reading = readLesson(engine, legacyHookDecode(bytes));
  const said = describeLessonReading(reading, language);
  if (!reading.ok) throw new Failure(said[0]);
  for (const sentence of said) say(sentence);
  const link = new URL(`#${lessonFragment(engine, reading.lesson)}`, base).href;
  await print(link);
  if (link.length > LONGEST_SAFE_LINK) say(words.longLink(link.length));
  return EXIT.done;
}
