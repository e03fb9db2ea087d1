// tiles-and-gears link: prints a link that opens each case in the page.

import { LONGEST_SAFE_LINK } from "../../api/link.js";
import { loadEngine } from "../built/files.js";
import { baseOption, linkTo } from "../built/links.js";
import { readCases } from "../terminal/input.js";
import { EXIT, print, say } from "../terminal/output.js";
import { words } from "../words/index.js";

/** @import { Given, Syntax } from "../terminal/options.js" */

/** @type {Syntax} */
export const syntax = { options: { base: { type: "string" } }, operands: 1 };

/** @param {Given} given */
export async function run(given) {
  const base = baseOption(given);
  const engine = loadEngine();
  const { cases, view = {} } = await readCases(engine, given.operands[0], null);
  for (const { code, line } of cases) {
    const link = linkTo(engine, base, code, view);
    await print(link);
    if (link.length > LONGEST_SAFE_LINK) say(words.atLine(line, words.longLink(link.length)));
  }
  return EXIT.done;
}
