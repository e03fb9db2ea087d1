// Timing and printing for the benchmark. Its output is Markdown, to paste into docs/figures.md.
import { spawnSync } from "node:child_process";

export function timed(work) {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The quickest of a few runs, since a busy machine only ever adds time. */
export const quickest = (runs, work) =>
  Array.from({ length: runs }, () => timed(work)).sort((a, b) => a.ms - b.ms)[0];

const CAN_PIN = spawnSync("taskset", ["-c", "0", "true"]).status === 0;
export const ONE_CORE = CAN_PIN ? "pinned to one core" : "not pinned (no taskset)";

/** Runs a whole process, and returns its output. */
export function runProcess([file, ...args], input, timeout) {
  const { stdout, status } = spawnSync(file, args, { input, timeout, encoding: "utf8" });
  return status === 0 ? stdout : null;
}

/** The same, on one core where the system allows. */
export const runOnOneCore = (command, input, timeout) =>
  runProcess(CAN_PIN ? ["taskset", "-c", "0", ...command] : command, input, timeout);

export const ms = (value) => `${value < 10 ? value.toPrecision(2) : Math.round(value)} ms`;
export const times = (ratio) => `${ratio < 20 ? ratio.toFixed(1) : Math.round(ratio)}×`;

export function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(
    ["", `### ${title}`, "", line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join(
      "\n",
    ),
  );
}
