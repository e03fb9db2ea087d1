// C and C++ as a Runtime.
import {
  C_SYNTAX,
  DIALECTS,
  settleHeaders,
  standardWarning,
} from "../../../src/check/sources/c.js";
import { openSource } from "../../../src/check/sources/syntax.js";
import { settleVisualStudio } from "../../../src/check/sources/visual-studio.js";
import { build, buildAs } from "./build.js";
import { withIntMain, withWideLongs } from "./mends.js";
import { run } from "./run.js";

/** @import { Launch } from "../../../src/check/sources/files.js" */
/** @import { Warning } from "../../../src/check/sources/syntax.js" */
/** @import { Runtime } from "../types.js" */
/** @import { Program } from "./build.js" */
/** @import { Files } from "./llvm.js" */
/** @import { Outcome } from "./run.js" */

// Optimising takes seconds, so it waits until a run has taken this long without it.
const PATIENT_SECONDS = 1;

/** @type {Outcome} */
const TOO_LARGE = {
  stdout: "",
  stderr: "",
  status: null,
  signal: null,
  readInput: true,
  site: { kind: "memory" },
};

/** A source, built at first without optimising, which is quick and keeps every line exact. */
class Subject {
  /** @type {Program | undefined} */
  #optimised;

  /**
   * @param {Program} plain
   * @param {Files} files
   */
  constructor(plain, files) {
    this.plain = plain;
    this.files = files;
  }

  /** @type {(launch: Launch) => Promise<Outcome>} */
  async run(launch) {
    const { module, recipe } = this.plain;
    if (!module) return TOO_LARGE;
    const runPlain = () =>
      run(module, { ...launch, seconds: Math.min(launch.seconds, PATIENT_SECONDS) });
    let plain;
    if (!this.#optimised) {
      plain = await runPlain();
      if (!plain.timedOut || launch.seconds <= PATIENT_SECONDS) return plain;
      this.#optimised = await buildAs(recipe, "-O2", this.files, 0);
    }
    const quick = await run(this.#optimised.module ?? module, launch);
    if (!quick.site) return quick;
    // The optimiser mixes lines up, so only the plain build is believed about them.
    plain = quick.stopped ? (plain ?? (await runPlain())) : await run(module, launch);
    const isAlike = plain.stopped === quick.stopped && plain.site?.kind === quick.site.kind;
    return { ...quick, site: isAlike ? plain.site : { kind: quick.site.kind } };
  }
}

/** @type {(language: "c" | "cpp", text: string, files: Files) => Promise<Program & { narrow?: boolean }>} */
async function buildWide(language, text, files) {
  const wide = withWideLongs(text);
  const program = await build(language, wide, files);
  if (!program.refusal || wide === text) return program;
  return { ...(await build(language, text, files)), narrow: true };
}

/**
 * @param {Files} files The headers and libraries of pack.js.
 * @returns {Runtime}
 */
export function clangRuntime(files) {
  /** @type {{ key: string, subject: Subject, narrow?: boolean } | undefined} */
  let last;
  let reportsChecks = true;
  return {
    async build({ language: name, source: original, unchecked }) {
      const language = name === "c" ? "c" : "cpp";
      const { source, files: redirections } = openSource(original, C_SYNTAX);
      /** @type {Warning[]} */
      const warnings = [];
      /** @param {Warning} warning */
      const warn = (warning) => warnings.push(warning);
      settleHeaders(source, () => false, warn);
      settleVisualStudio(source, warn);
      const key = `${language} ${original}`;
      if (last?.key !== key) {
        const program = await buildWide(language, withIntMain(source.edited()), files);
        last = { key, subject: new Subject(program, files), narrow: program.narrow };
      }
      reportsChecks = !unchecked;
      const { refusal, recipe } = last.subject.plain;
      if (recipe.standard !== DIALECTS[language].standards[0])
        warnings.push(standardWarning(recipe.standard));
      return {
        files: redirections,
        warnings,
        refusal,
        caveat: last.narrow ? "long-32" : undefined,
      };
    },
    async run(launch) {
      if (!last) throw new Error("nothing is built");
      const outcome = await last.subject.run(launch);
      return outcome.byCheck && !reportsChecks
        ? { ...outcome, byCheck: false, site: undefined }
        : outcome;
    },
  };
}
