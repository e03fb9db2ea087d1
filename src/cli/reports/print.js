// Puts a report on standard output.

import { print, printable } from "../terminal/output.js";
import { reportAsLines } from "./lines.js";
import { reportAsObject } from "./object.js";

/** @param {string[]} lines */
export const printLines = (lines) => print(lines.map(printable).join("\n"));

/** @type {(report: import("./report.js").Report, format?: string) => Promise<unknown>} */
export const printReport = (report, format) =>
  printLines(format === "json" ? [JSON.stringify(reportAsObject(report))] : reportAsLines(report));
