// The languages whose source files can be checked.

import { extname } from "node:path";
import { C, CPP } from "./c.js";
import { JAVA } from "./java.js";
import { JAVASCRIPT } from "./javascript.js";
import { PYTHON } from "./python.js";

/** @import { Language } from "./workshop.js" */

/** @type {Map<string, Language>} */
const BY_EXTENSION = new Map([
  [".c", C],
  [".cc", CPP],
  [".cpp", CPP],
  [".java", JAVA],
  [".py", PYTHON],
  [".js", JAVASCRIPT],
]);

export const EXTENSIONS = [...BY_EXTENSION.keys()];

/** @param {string} path */
export const languageOf = (path) => BY_EXTENSION.get(extname(path).toLowerCase());
