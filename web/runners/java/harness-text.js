// The harness as the page carries it. This runs in Node, for the build and the tests.
import { readFileSync } from "node:fs";

/** Without comments and needless spaces, and with no string changed. */
export const harnessText = () =>
  readFileSync(new URL("Harness.java", import.meta.url), "utf8")
    .replace(/^\s*(\/\/.*|\/\*.*\*\/)$/gm, "")
    .replace(/("(?:\\.|[^"\\])*")|(?<=[\w$])(\s)\s*(?=[\w$])|\s+/g, "$1$2");
