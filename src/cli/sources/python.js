// Python 3.

import { Failure } from "../terminal/output.js";
import { words } from "../words/index.js";
import { useOfMode } from "./redirect.js";
import { findTool } from "./workshop.js";

const COPY = "source.py";
// On Windows, python3 is only a pointer to the app store.
const INTERPRETERS = process.platform === "win32" ? ["py", "python"] : ["python3", "python"];
const ENCODING_COMMENT = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[\w.-]+/;
const OUTSIDE_LIBRARY = /^[ \t]*(?:import|from)\s+(numpy|pandas|scipy|sympy)\b/gm;

/** @type {import("./workshop.js").Language} */
export const PYTHON = {
  id: "python",
  notCode: /#.*|(?<literal>"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/g,

  openers: () => [
    {
      call: /(?<!def\s+|[\w.])(?:io\.|codecs\.)?open\s*\(/g,
      use: (_, [, ...rest]) => (rest.map(useOfMode).includes("output") ? "output" : "input"),
    },
  ],

  async build({ source, workshop, warn }) {
    const name = findTool("Python", INTERPRETERS);
    for (const { 1: library, index } of source.code.matchAll(OUTSIDE_LIBRARY)) {
      warn({ id: "library", line: source.lineAt(index), name: library });
    }
    workshop.write(COPY, source.edited().replace(ENCODING_COMMENT, "$1utf-8"));
    workshop.setEnv({ PYTHONUTF8: "1", PYTHON_COLORS: "0" });
    // What is on PATH may be a version manager's script, which takes longer than a test.
    const found = await workshop.tool([name, "-c", "import sys; print(sys.executable)"]);
    if (found.errors !== undefined) {
      throw new Failure(words.check.cannotStart(name, found.errors.trim().split("\n")[0]));
    }
    const python = found.stdout.trim();
    const { errors } = await workshop.tool([python, "-B", "-m", "py_compile", COPY]);
    return { copy: COPY, errors, command: [python, "-B", COPY] };
  },
};
