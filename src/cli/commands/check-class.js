// tiles-and-gears check, for a class: prints a row for each file, and then the tally.

import { markClass } from "../marking/class.js";
import { hasFailed } from "../marking/mark.js";
import { csvHeader, reportAsCsv, rowWriter, tallyAsLines } from "../reports/class.js";
import { printLines, printReport } from "../reports/print.js";
import { EXIT, print, say, showStatus } from "../terminal/output.js";
import { words } from "../words/index.js";

/** @import { Setting } from "../marking/examine.js" */
/** @import { Mark } from "../marking/mark.js" */
/** @import { Report } from "../reports/report.js" */

/** @typedef {{ format?: string, reportOf: (mark: Mark) => Report }} Writing */

/** @type {(setting: Setting, sources: { files: string[], others: string[] }, writing: Writing) => Promise<number>} */
export async function checkClass(setting, { files, others }, { format, reportOf }) {
  for (const path of others) say(words.sources.passedOver(path));
  say(words.class.permissions(files.length));
  let status = words.class.progress(0, files.length);
  showStatus(status);
  /** @param {number} done */
  const progress = (done) => {
    status = words.class.progress(done, files.length);
    (process.stderr.isTTY ? showStatus : say)(status);
  };

  const rowOf = rowWriter(files);
  const reports = [];
  if (format === "csv") await print(csvHeader());
  for await (const mark of markClass(setting, files, progress)) {
    const report = reportOf(mark);
    reports.push(report);
    if (format === "csv") await print(reportAsCsv(report));
    else await (format ? printReport(report, format) : printLines(rowOf(report)));
    showStatus(status);
  }
  if (format) for (const line of tallyAsLines(reports)) say(line);
  else await printLines(["", ...tallyAsLines(reports)]);
  if (reports.some(hasFailed)) return EXIT.failed;
  return reports.some(({ trouble }) => trouble) ? EXIT.refused : EXIT.done;
}
