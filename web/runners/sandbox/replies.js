// The student's code shares a worker with its runtime, and can forge any reply. Here each reply is
// cut down to the promised types and sizes.

import { warnings } from "../../../src/api/words/warnings-en.js";
import { SITE_KINDS } from "../../../src/check/judge.js";
import { MOST_OUTPUT_BYTES } from "../../../src/check/streams.js";

/** @import { Site } from "../../../src/check/judge.js" */
/** @import { Built, Runtime } from "../contract/types.js" */

const LONGEST_REMARK = 4096;
const LONGEST_LIST = 50;
const WARNINGS = /** @type {(keyof typeof warnings)[]} */ (Object.keys(warnings));

/** @type {(value: unknown, most?: number) => string} */
const text = (value, most = LONGEST_REMARK) =>
  typeof value === "string" ? value.slice(0, most) : "";

/** @type {(value: any) => number | undefined} */
const whole = (value) => (Number.isSafeInteger(value) ? value : undefined);

/** @type {<const Word>(value: unknown, words: readonly Word[]) => Word | undefined} */
const oneOf = (value, words) => words.find((word) => word === value);

/** @type {<Item>(value: unknown, read: (item: any) => Item) => Item[]} */
const list = (value, read) =>
  Array.isArray(value) ? Array.from(value.slice(0, LONGEST_LIST), (item) => read(item ?? {})) : [];

/** @type {(site: any) => Site} */
const siteOf = ({ line, message, kind }) => ({
  line: whole(line),
  message: text(message) || undefined,
  kind: oneOf(kind, SITE_KINDS),
});

/** @type {(reply: any) => Awaited<ReturnType<Runtime["run"]>>} */
export const runOf = (reply) => ({
  stdout: text(reply?.stdout, MOST_OUTPUT_BYTES),
  stderr: text(reply?.stderr),
  stderrStart: text(reply?.stderrStart, MOST_OUTPUT_BYTES),
  status: whole(reply?.status) ?? null,
  signal: null,
  stopped: oneOf(reply?.stopped, ["hang", "endless-output", "endless-errors"]),
  readInput: Boolean(reply?.readInput),
  site: reply?.site ? siteOf(reply.site) : undefined,
  outputFile: text(reply?.outputFile),
  caught: reply?.caught ? siteOf(reply.caught) : undefined,
  spent: Boolean(reply?.spent),
});

/** @type {(refusal: any) => Built["refusal"]} */
const refusalOf = (refusal) => ({
  text: text(refusal.text),
  errors: list(refusal.errors, ({ line, message }) => ({
    line: whole(line) ?? 0,
    message: text(message),
  })),
  beyondPage: oneOf(refusal.beyondPage, ["exceptions"]),
});

/** @type {(reply: any) => Built} */
export const builtOf = (reply) => ({
  files: list(reply?.files, ({ use, file, line, standard }) => ({
    use: oneOf(use, ["input", "output"]) ?? "log",
    file: text(file),
    line: whole(line) ?? 0,
    standard: Boolean(standard),
  })),
  warnings: list(reply?.warnings, ({ id, line, name }) => ({
    id: oneOf(id, WARNINGS) ?? "library",
    line: whole(line),
    name: text(name),
  })),
  refusal: reply?.refusal ? refusalOf(reply.refusal) : undefined,
  caveat: oneOf(reply?.caveat, ["long-32"]),
});
