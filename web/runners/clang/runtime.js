// C and C++ as a Runtime.
import {
  C_SYNTAX,
  DIALECTS,
  settleHeaders,
  standardWarning,
} from "../../../src/check/sources/c.js";
import { openSource } from "../../../src/check/sources/syntax.js";
import { settleVisualStudio } from "../../../src/check/sources/visual-studio.js";
import { build } from "./build.js";
import { Subject } from "./subject.js";

/** @import { Warning } from "../../../src/check/sources/syntax.js" */

/**
 * @param {import("./llvm.js").Files} supplies The headers and libraries of pack.js.
 * @returns {import("../contract/types.js").Runtime}
 */
export function clangRuntime(supplies) {
  /** @type {Subject} */
  let subject;
  let builtFrom = "";
  return {
    async build({ language: name, source: text }) {
      const language = name === "c" ? "c" : "cpp";
      const { source, files } = openSource(text, C_SYNTAX);
      /** @type {Warning[]} */
      const warnings = [];
      /** @param {Warning} warning */
      const warn = (warning) => warnings.push(warning);
      settleHeaders(source, () => false, warn);
      settleVisualStudio(source, warn);
      if (builtFrom !== `${language} ${text}`) {
        subject = new Subject(await build(language, source.edited(), supplies), supplies);
        builtFrom = `${language} ${text}`;
      }
      subject.startOver();
      const { refusal, caveat, recipe } = subject.plain;
      if (recipe.standard !== DIALECTS[language].standards[0])
        warn(standardWarning(recipe.standard));
      return { files, warnings, refusal, caveat };
    },
    run: (launch) => subject.run(launch),
  };
}
