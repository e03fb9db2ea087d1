// What a judge would object to in a source, for the page and the command.

import { warnings as en } from "./warnings-en.js";
import { warnings as ko } from "./warnings-ko.js";

/** @type {(warning: { id: keyof typeof en, name?: string }, language: import("./index.js").Language) => string} */
export const describeWarning = ({ id, name = "" }, language) => ({ en, ko })[language][id](name);
