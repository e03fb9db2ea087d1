// tiles-and-gears picture: prints one SVG picture of all the cases.

import { slidesOfCases } from "../../api/lesson/cases.js";
import { DEFAULT_VIEW } from "../../api/link.js";
import { casesFigure } from "../../api/picture/cases.js";
import { figureOf, fileOf } from "../../api/picture/figure.js";
import { loadEngine } from "../built/files.js";
import { sayUnproven, solveWithProgress } from "../solving/progress.js";
import { readCases } from "../terminal/input.js";
import { secondsOption, wholeOption } from "../terminal/options.js";
import { EXIT, print, say } from "../terminal/output.js";
import { language, words } from "../words/index.js";

/** @import { Figure } from "../../api/picture/figure.js" */
/** @import { Given, Syntax } from "../terminal/options.js" */

/** @type {Syntax} */
export const syntax = {
  options: {
    sequence: { type: "boolean" },
    ink: { type: "boolean" },
    moves: { type: "string" },
    "time-limit": { type: "string" },
  },
  operands: 1,
};

/** @param {Given} given */
export async function run(given) {
  const engine = loadEngine();
  const call = engine.call.bind(engine);
  const moves = wholeOption(given, "moves", call("limits").moves);
  const seconds = secondsOption(given);
  const sequence = given.flags.has("sequence");
  const look = given.flags.has("ink") ? "ink" : "colour";
  const reading = await readCases(engine, given.operands[0], null);
  const { puzzle, cases, view: opened = DEFAULT_VIEW } = reading;
  // A link's step is named within its own limit, so only a sequence takes another.
  const view = sequence ? { ...opened, limit: moves ?? opened.limit } : opened;
  let status = EXIT.done;

  /** @param {number} index */
  function figureAt(index) {
    const { code, line } = cases[index];
    const solution =
      sequence &&
      puzzle === "tiles" &&
      solveWithProgress(engine, code, { limit: view.limit, seconds });
    const slowCall = solution ? /** @type {typeof call} */ (() => solution) : call;
    const request = /** @type {const} */ ({ call, slowCall, language, look, sequence });
    const figure = /** @type {Figure} */ (figureOf({ puzzle, code, view }, request));
    if (solution && !solution.exact) {
      sayUnproven(line, solution);
      status = EXIT.unproven;
    } else {
      for (const warning of figure.warnings) say(words.atLine(line, warning));
    }
    return figure;
  }

  function allCases() {
    const text = new TextDecoder(reading.encoding).decode(reading.bytes);
    const titles = slidesOfCases(text, reading, view).map(({ question }) => question);
    const figure = casesFigure(titles, figureAt, language);
    figure.warnings.forEach(say);
    return figure;
  }

  await print(fileOf(cases.length > 1 ? allCases() : figureAt(0)).body);
  return status;
}
