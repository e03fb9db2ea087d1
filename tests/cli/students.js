// A folder of students' files, and `check` run from inside it.

import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MAIN } from "../support/cli.js";
import { scratch } from "../support/scratch.js";
import { finished } from "./checking.js";

export const CRASHING = "#include <stdlib.h>\nint main() {\n  abort();\n}\n";
export const BROKEN = "int main() {\n  return oops;\n}\n";

export function students(t, files) {
  const [folder, temporary] = [scratch(t), scratch(t)];
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  function start(args, variables) {
    const env = { ...process.env, LC_ALL: "C", TMPDIR: temporary, ...variables };
    const child = spawn(process.execPath, [MAIN, "check", ...args], { cwd: folder, env });
    t.after(() => child.kill());
    return child;
  }
  return {
    folder,
    start,
    check: (args, variables) => finished(start(args, variables)),
    leftBehind: () => readdirSync(temporary),
  };
}

/** Makes the command take its output for a terminal of this width. */
export const inTerminal = (columns, locale) => ({
  LC_ALL: locale,
  NODE_OPTIONS: `--import=data:text/javascript,process.stdout.columns=${columns}`,
});
