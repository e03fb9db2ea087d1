// Marks one program: a command, or a source file.

import { obstacleOf, siteOfCrash } from "../processes/crash.js";
import { runProgram } from "../processes/run.js";
import { SourceProgram } from "../sources/program.js";
import { Workshop } from "../sources/workshop.js";
import { examine } from "./examine.js";

/** @import { Host } from "../../check/examiner.js" */
/** @import { Finding } from "../../check/index.js" */
/** @import { Obstacle, Site } from "../processes/crash.js" */
/** @import { Warning } from "../../check/sources/syntax.js" */
/** @import { Language } from "../sources/workshop.js" */
/** @import { Setting } from "./examine.js" */

/**
 * All that was learnt about one program.
 * @typedef {object} Mark
 * @property {string} [file]
 * @property {Language["id"]} [language]
 * @property {number} tests
 * @property {number} skipped
 * @property {Warning[]} warnings
 * @property {Finding} [finding]
 * @property {Site} [site] Where the finding's run crashed, or used memory that was not its own.
 * @property {Obstacle} [obstacle]
 * @property {string} [compileErrors]
 * @property {string} [trouble] Why it could not be checked, which is not the program's fault.
 */

// The others come of how a command was put together.
const OBSTACLES_IN_SOURCES = ["no-main", "no-module"];

/** @param {Mark} mark */
export const hasFailed = ({ finding, compileErrors }) => (finding ?? compileErrors) !== undefined;

/** @type {(setting: Setting, command: string[], report: Host["report"]) => Promise<Mark>} */
export async function markCommand(setting, command, report) {
  const { seconds, interruption } = setting;
  const run = (/** @type {string} */ input) =>
    runProgram({ command, seconds, interruption }, input);
  const result = await examine(setting, { run, report });
  const trial = result.finding?.trial;
  if (trial?.fault !== "crash") return { ...result, warnings: [] };
  return { ...result, warnings: [], site: siteOfCrash(trial.run), obstacle: obstacleOf(trial.run) };
}

/** @type {(setting: Setting, file: string, report: Host["report"]) => Promise<Mark>} */
export async function markSource(setting, file, report) {
  const workshop = new Workshop(setting.interruption);
  try {
    const program = new SourceProgram(file, workshop, setting.seconds);
    const compileErrors = await program.build(setting.task.form === "swea");
    const known = { file, language: program.language.id, warnings: program.warnings };
    if (compileErrors !== undefined) return { ...known, tests: 0, skipped: 0, compileErrors };

    // The verdict comes from an ordinary build. A sanitizer only looks at the failing input.
    const run = (/** @type {string} */ input) => program.run(input);
    const result = await examine(setting, { run, report, isolated: true });
    const trial = result.finding?.trial;
    if (!trial) return { ...known, ...result };
    // The class's name depends on the judge, and so on the form.
    if (result.finding?.otherForm) {
      return {
        ...known,
        ...result,
        warnings: known.warnings.filter(({ id }) => id !== "class-name"),
      };
    }
    const site = await program.locate(trial.input, trial.run);
    const found = trial.fault === "crash" ? obstacleOf(trial.run) : undefined;
    const obstacle = found && OBSTACLES_IN_SOURCES.includes(found.id) ? found : undefined;
    trial.run.stderr = program.inOwnName(trial.run.stderr);
    return { ...known, ...result, site, obstacle };
  } finally {
    workshop.remove();
  }
}
