// Python 3, run by the interpreter on PATH.

import { PYTHON_SYNTAX, pythonCopy } from "../../check/sources/python.js";
import { Failure } from "../terminal/output.js";
import { words } from "../words/index.js";
import { findTool } from "./workshop.js";

const COPY = "source.py";
// On Windows, python3 is only a pointer to the app store.
const INTERPRETERS = process.platform === "win32" ? ["py", "python"] : ["python3", "python"];

/** @type {import("./workshop.js").Language} */
export const PYTHON = {
  id: "python",
  ...PYTHON_SYNTAX,

  async build({ source, workshop, warn }) {
    const name = findTool("Python", INTERPRETERS);
    workshop.write(COPY, pythonCopy(source, warn));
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
