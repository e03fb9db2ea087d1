// Writes the Java file. Every edit of the student's program stays within its line.

import { launchOf } from "../../../src/check/sources/files.js";
import { JAVA_SYNTAX, layoutOf } from "../../../src/check/sources/java.js";
import { openSource } from "../../../src/check/sources/syntax.js";
import { checksum } from "./report.js";

/** @import { Warning } from "../../../src/check/sources/syntax.js" */
/** @import { SourceText } from "../../../src/check/sources/text.js" */
/** @import { Order } from "../contract/types.js" */
/** @import { Series } from "./tests.js" */

const OUR_FILE = /"test-(input|output-\d+)"/g;

/** @type {(text: string) => string} */
const inAscii = (text) =>
  text.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * Sends what would get past the harness, an exit or a raw standard stream, through it.
 * @param {SourceText} source
 */
function rerouteCalls(source) {
  const { code } = source;
  const isImported = /static\s+java\.lang\.System\./.test(code) && !/void\s+exit\b/.test(code);
  const exit = /(?<![\w.])((java\.lang\.)?(System|Runtime\.getRuntime\(\))\s*\.\s*)?exit(?=\s*\()/g;
  source.replaceEach(exit, ([call, owner]) => (owner || isImported ? "$HARNESS.exit" : call));
  const raw = /new\s+[\w.]*File\w+Stream\s*\(\s*[\w.]*FileDescriptor\.(\w+)\s*\)/g;
  source.replaceEach(raw, ([, stream]) => `System.${stream}`);
}

/**
 * @param {Order} order
 * @param {Series[]} plan
 * @param {string} harness
 * @returns The id stands for all that went into the file. There is no file without a `main`.
 */
export function writeFile({ source: text, task }, plan, harness) {
  const { source, files } = openSource(text.replace(/^\ufeff/, ""), JAVA_SYNTAX);
  /** @type {Warning[]} */
  const warnings = [];
  const { entry, body } = layoutOf(source, task.form === "swea", (each) => warnings.push(each));
  if (!body) return undefined;

  const id = checksum(JSON.stringify([text, task.limit, plan, harness]));
  const { inFile: readsFile, outputs } = launchOf(files, "", 0);
  const tests = plan.flatMap((series) => series.tests).length;
  const calls = plan.map(({ seconds, spareSeconds, tests }) => {
    const texts = tests.map(({ role, input }) => `\n${JSON.stringify(role + input)}`);
    return `series(${seconds * 1000},${spareSeconds * 1000},${texts})`;
  });

  // As the first field, this runs before the class can read anything, whichever main is started.
  source.replace({ start: body, end: body }, " static int $tests = $HARNESS.start();");
  rerouteCalls(source);
  /** @type {(harnessName: string, entry: string, closing: string) => string} */
  function assemble(harnessName, entry, closing) {
    /** @type {Record<string, unknown>} */
    const blanks = {
      ID: id,
      ENTRY: entry,
      COUNT: tests,
      SERIES: calls.join(";\n"),
      READS_FILE: readsFile,
      OUTPUT_FILES: outputs.map((name) => `"${name}"`),
    };
    const program = source.edited().replace(OUR_FILE, '(System.getProperty("$HARNESS") + $&)');
    const filled = harness.replace(/\$([A-Z_]+)/g, (blank, key) => `${blanks[key] ?? blank}`);
    return `${program}\n${closing}\n${filled}\n`.replaceAll("$HARNESS", harnessName);
  }
  const inPlace = assemble(`Tests_${id}`, entry, "");

  // Inside an interface the student's classes clash with nothing, and need no change to be nested.
  const name = `Check_${id}`;
  const start = /^(\s*(;|(package|import)\b[^;]*;))*/.exec(source.code)?.[0].length ?? 0;
  const main = "public static void main(String[] args) { $HARNESS.start(); }";
  source.replace({ start, end: start }, ` interface ${name} { ${main} `);
  const nested = entry.replace(/[^.]+$/, (own) => `${name}$${own}`);
  const download = inAscii(assemble(`${name}_tests`, nested, "}"));
  return {
    id,
    files,
    readsFile,
    file: { name: `${name}.java`, text: download, inPlace, tests, warnings },
  };
}
