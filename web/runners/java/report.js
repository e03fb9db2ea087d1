// Reads what Harness.java printed, out of whatever was pasted with it.

/** @import { Site } from "../../../src/check/judge.js" */
/** @import { Launched } from "../../../src/check/sources/files.js" */
/** @import { Trouble } from "../contract/types.js" */

/** @type {[RegExp, Site["kind"]][]} */
const KINDS = [
  [/IndexOutOfBounds/, "index"],
  [/^NullPointer/, "null"],
  [/by zero/, "divide"],
  [/^StackOverflow/, "recursion"],
  [/^OutOfMemory/, "memory"],
];

/** @param {string} text Gets Java's `String.hashCode`. */
export function checksum(text) {
  let sum = 0;
  for (const character of text) sum = Math.imul(sum, 31) + character.charCodeAt(0);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

/** @type {(record: string) => Launched | undefined} */
function runOf(record) {
  if (!record) return undefined;
  const [stdout, ending, line, unread, thrown, outputFile, errors] = record.split("\0");
  const message = thrown.replace(/^java\.\w+\.(Error: (?=System))?|Check_\w+\$/g, "") || undefined;
  const kind = KINDS.find(([sign]) => sign.test(message ?? ""))?.[1];
  const crashed = ending === "crash";
  return {
    stdout,
    stderr: ending ? "" : errors,
    stderrStart: errors,
    status: ending ? 1 : 0,
    signal: null,
    readInput: !unread,
    outputFile,
    ...(ending && { site: { line: Number(line) || undefined, message, kind } }),
    ...(ending && !crashed && { stopped: /** @type {Launched["stopped"]} */ (ending) }),
  };
}

/**
 * Reads the last report. A console may have broken its lines anywhere, or put a prefix before each.
 * @param {string} pasted
 * @param {string} id Of the file that should have printed it.
 * @returns {Promise<(Launched | undefined)[] | Trouble["id"]>} A run for each test that was run.
 */
export async function readReport(pasted, id) {
  const text = pasted.replace(/[^\w+/={}]/g, "");
  if (!/TILESANDGEARS(BEGIN|END)|\{[\w+/]{70}\}/.test(text)) return "java-no-output";
  const [lines, end] = text.split("TILESANDGEARSBEGIN").slice(-1)[0].split("TILESANDGEARSEND");
  const body = lines.match(/(?<=\{)[\w+/=]+(?=\})/g)?.join("") ?? "";
  if (!end?.startsWith(checksum(body))) return "java-damaged";
  try {
    const packed = new Blob([Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0))]);
    const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
    const [writtenFor, ...records] = (await unpacked.text()).split("\x01");
    return writtenFor === id ? records.map(runOf) : "java-other-file";
  } catch {
    return "java-damaged";
  }
}
