// Reads from a program's standard error where it crashed, or why it could not get going.

import { basename } from "node:path";

/** @import { Run } from "../../check/judge.js" */

/**
 * @typedef {object} Site
 * @property {string} file
 * @property {number} line
 * @property {string} message In the words of the language or the sanitizer.
 * @property {string} [text] That line of the source.
 * @property {boolean} [sanitizer] Whether it comes from a further run, under a sanitizer.
 */

/** Each kind of stack trace: its frames, whether the innermost is last, and what it says. */
const TRACES = [
  {
    frame: /^ {2}File "(?<file>.+)", line (?<line>\d+)/gm,
    innermostLast: true,
    message: /^([\w.]+(?:Error|Exception)\b.*)\s*$(?![\s\S])/m,
  },
  {
    frame: /^\tat (?!java\.|jdk\.|sun\.).*\((?<file>.+\.java):(?<line>\d+)\)/gm,
    message: /Exception in thread ".*?" (?:java\.\w+\.)?(.*)/,
  },
  {
    frame: /^(?: {4}at (?:.*? \()?)?(?<file>\S.*\.[cm]?js):(?<line>\d+)(?::\d+\)?)?$/gm,
    message: /^(\w*Error\b.*)/m,
  },
  {
    frame: /(?:^ +#\d+ .* |^)(?<file>\S+\.(?:c|cc|cpp)):(?<line>\d+)/gm,
    message:
      /(?:runtime error: |Assertion (?=['`])|what\(\): +)(.*)|ERROR: AddressSanitizer: ([\w-]+)/,
  },
];

const LIBRARY = /[\\/](lib[\\/]python|Lib[\\/]|libsanitizer|sysdeps|csu|nptl|stdlib)|^</;

/** Signs that the trouble is in how a command was put together, and not in its method. */
const OBSTACLES = /** @type {const} */ ([
  ["package", /NoClassDefFoundError: (?=.*wrong name).*?([^\s:]+)\//],
  ["no-class", /Could not find or load main class (.+)/],
  ["no-main", /Main method not found in class ([^,]+)/],
  ["newer-class", /UnsupportedClassVersionError: (\S+)/],
  ["no-script", /can't open file '(.+)': \[Errno 2\]/],
  ["no-module", /(?:No module named|Cannot find module) '(.+)'/],
  ["input-file", /FileNotFoundError: .*?: '(.+)'/],
  ["input-file", /(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \([^(]*\))?$/m],
  ["input-file", /ENOENT: .*, open '(.+)'/],
  ["encoding", /SyntaxError: (?:Non-UTF-8 code|\(unicode error\) 'utf-8')()/],
  ["syntax", /^(?:(?:Syntax|Indentation|Tab)Error|error: compilation failed)()/m],
]);

/** @typedef {{ id: typeof OBSTACLES[number][0], name: string }} Obstacle */

/** @param {Run} run */
const errorsOf = ({ stderrStart = "", stderr }) =>
  (stderrStart.endsWith(stderr) ? stderrStart : `${stderrStart}\n${stderr}`).replaceAll("\r", "");

/**
 * The innermost frame in the student's own code.
 * @param {Run} run
 * @param {string} [own] The name of the source file, if it is known.
 * @returns {Site | undefined}
 */
export function siteOfCrash(run, own) {
  // Very long lines are the program's own prints, and slow to search.
  const errors = errorsOf(run).replace(/^.{1000,}/gm, "");
  for (const { frame, innermostLast, message } of TRACES) {
    const said = message.exec(errors);
    if (!said) continue;
    const frames = [...errors.matchAll(frame)]
      .map(({ groups: { file, line } = {} }) => ({ file, line: Number(line) }))
      .filter(({ file }) => (own ? basename(file) === own : !LIBRARY.test(file)));
    const site = frames.at(innermostLast ? -1 : 0);
    if (site) return { file: basename(site.file), line: site.line, message: said[1] ?? said[2] };
  }
  return undefined;
}

/** @type {(run: Run) => Obstacle | undefined} */
export function obstacleOf(run) {
  const errors = errorsOf(run);
  for (const [id, sign] of OBSTACLES) {
    const name = sign.exec(errors)?.[1];
    if (name !== undefined) return { id, name };
  }
  return undefined;
}
