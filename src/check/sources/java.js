// Java, whatever its package and its class's name.

import { useOfName } from "./redirect.js";

/** @import { Syntax, Warn } from "./syntax.js" */
/** @import { SourceText } from "./text.js" */

const NAME = String.raw`[\p{L}\p{N}_$]+`;
const PACKAGE = /\bpackage\s+([^;]+);/;
const STRUCTURE = new RegExp(
  String.raw`(?<!\.)\b(?<modifiers>(?:(?:public|final|abstract|static)\s+)*)` +
    String.raw`(?:class|interface|enum|record)\s+(?<name>${NAME})[^{;]*\{` +
    String.raw`|(?<main>\bvoid\s+main\s*\(\s*(?:final\s+)?String)|[{}]`,
  "gu",
);

/**
 * Whether an argument is a file or its name, and not a stream.
 * @type {(argument: string, code: string) => boolean}
 */
const isFile = (argument, code) =>
  /^("|new\s+File\s*\()/.test(argument) ||
  [...code.matchAll(/\b(?:String|File)\s+(\w+)\s*=/g)].some(([, name]) => name === argument);

/**
 * The public class, the first class, and each class with a `main` by the name that the JVM knows it by.
 * @param {SourceText} source
 */
function classesOf(source) {
  /** @type {({ name: string, line: number, body: number } | undefined)[]} For each open brace, its class. */
  const open = [];
  const mains = [];
  let publicName;
  let firstName;
  for (const { 0: match, index, groups = {} } of source.code.matchAll(STRUCTURE)) {
    const { modifiers, name, main } = groups;
    if (name && open.length === 0 && modifiers.includes("public")) publicName ??= name;
    firstName ??= name;
    if (main) {
      mains.push({ ...open.at(-1), name: open.map((outer) => outer?.name).join("$") });
    } else if (match === "}") open.pop();
    else
      open.push(
        name ? { name, line: source.lineAt(index), body: index + match.length } : undefined,
      );
  }
  return { publicName, firstName, mains };
}

/** @type {Syntax} */
export const JAVA_SYNTAX = {
  notCode:
    /\/\/.*|\/\*[\s\S]*?\*\/|(?<literal>"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')/g,

  openers: ({ code }) => [
    { call: /\bnew\s+(?:java\.io\.)?File(?:InputStream|Reader)\s*\(/g, use: () => "input" },
    { call: /\bnew\s+(?:java\.io\.)?File(?:OutputStream|Writer)\s*\(/g, use: () => "output" },
    {
      call: /\bnew\s+(?:java\.io\.)?Print(?:Stream|Writer)\s*\(/g,
      use: (_, [file]) => (isFile(file, code) ? "output" : undefined),
    },
    {
      call: /(?:Files\s*\.\s*\w+\s*\(\s*)?\b(?:new\s+(?:java\.io\.)?File|Paths\s*\.\s*get|Path\s*\.\s*of)\s*\(/g,
      use: (call, parts) => (/write|output/i.test(call) ? "output" : useOfName(parts.join("/"))),
      inParts: true,
    },
    { call: /\.class\s*\.\s*getResourceAsStream\s*\(/g, use: () => "input", prefix: "/" },
  ],
};

/**
 * The name that the file must have, the full name of the class to start, and, if that has a `main`,
 * where its body begins.
 * @type {(source: SourceText, swea: boolean, warn: Warn) =>
 *   { copy: string, entry: string, body?: number }}
 */
export function layoutOf(source, swea, warn) {
  const wanted = swea ? "Solution" : "Main";
  const { publicName, firstName, mains } = classesOf(source);
  const main =
    mains.find(({ name }) => name === publicName) ??
    mains.find(({ name }) => name === wanted) ??
    mains[0];
  const inPackage = PACKAGE.exec(source.code);
  if (inPackage) warn({ id: "package", line: source.lineAt(inPackage.index) });
  if (main && (publicName ?? main.name) !== wanted) {
    warn({ id: "class-name", line: main.line, name: wanted });
  }

  const copy = `${publicName ?? wanted}.java`;
  const prefix = inPackage ? `${inPackage[1].replace(/\s/g, "")}.` : "";
  const entry = prefix + (main?.name ?? publicName ?? firstName ?? wanted);
  return { copy, entry, body: main?.body };
}
