// Engine calls that may be slow. A view asks for what it needs on every draw. A call gets a moment
// on the main thread and then moves to the worker; one that a draw no longer asks for is cancelled.
// Results are filed under their arguments, so a stale one cannot be shown.
import { runInBackground, stopBackground } from "./background.js";
import { engine } from "./engine.js";
import { redraw } from "./store.js";

/** @import { Calls } from "../../src/api/types.js" */

/**
 * @template Value
 * @typedef {object} Job
 * @property {"running" | "done" | "cancelled" | "failed"} status
 * @property {Value | null} value Until it is done, the result so far, if the call has one.
 * @property {number} done From 0 to 1.
 * @property {number} ms
 * @property {import("./worker.js").Order} order
 */

const MAIN_THREAD_MS = 12;
const ASIDE_MS = 3;
const FIRST_TIME_LIMIT_SECONDS = 10;
export const LONGER_TIME_LIMIT_SECONDS = 60;
const SPARE_RESULTS = 60;

/** @type {Map<string, Job<any>>} */
const jobs = new Map();
/** @type {Set<Job<any>>} In the order of asking, which is the order of running. */
let wanted = new Set();
/** @type {Job<any> | null} */
let inWorker = null;
let mainThreadMsLeft = 0;

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Parameters<Calls[Name]>} args
 * @returns {Job<NonNullable<ReturnType<Calls[Name]>>>}
 */
export function compute(name, ...args) {
  const key = [name, ...args].join(" ");
  const job = jobs.get(key) ?? tryBriefly({ name, args, seconds: FIRST_TIME_LIMIT_SECONDS });
  jobs.delete(key);
  jobs.set(key, job);
  wanted.add(job);
  return job;
}

/** @type {typeof compute} For what can follow the answer, and must not hold up its frame. */
export function computeAside(name, ...args) {
  mainThreadMsLeft = Math.min(mainThreadMsLeft, ASIDE_MS);
  return compute(name, ...args);
}

/** @param {import("./worker.js").Order} order */
function tryBriefly(order) {
  /** @type {Job<any>} */
  const job = { status: "running", value: null, done: 0, ms: 0, order };
  if (mainThreadMsLeft <= 0) return job;
  const start = performance.now();
  let stopped = false;
  const watcher = () => (stopped ||= performance.now() - start > mainThreadMsLeft);
  try {
    const value = engine.watch(watcher, order.name, ...order.args);
    if (!stopped) Object.assign(job, { status: "done", value, done: 1 });
  } catch {
    job.status = "failed";
  }
  job.ms = performance.now() - start;
  mainThreadMsLeft -= job.ms;
  return job;
}

/**
 * Runs a draw, then brings the worker in line with what the draw asked for.
 * @param {() => void} draw
 */
export function withJobs(draw) {
  wanted = new Set();
  mainThreadMsLeft = MAIN_THREAD_MS;
  draw();
  for (const [key, job] of jobs) {
    const spare = job.status === "done" && jobs.size <= wanted.size + SPARE_RESULTS;
    if (!wanted.has(job) && !spare) jobs.delete(key);
  }
  const urgent = [...wanted].find((job) => job.status === "running") ?? null;
  if (urgent === inWorker) return;
  if (inWorker) stopBackground();
  inWorker = urgent;
  if (!urgent) return;
  runInBackground(urgent.order, (report) => {
    // A second try starts from the beginning: keep the first one's result until it is passed.
    const behind = report.status !== "done" && report.done < urgent.done;
    Object.assign(urgent, behind ? { status: report.status } : report);
    if (report.status !== "running") inWorker = null;
    redraw();
  });
}

export const isWorking = () => inWorker !== null;

/** Stops all that is running or waiting. Results so far stay. */
export function cancelJobs() {
  for (const job of wanted) {
    if (job.status === "running") job.status = "cancelled";
  }
  redraw();
}

/** @param {Job<unknown>} job */
export function retryLonger(job) {
  job.status = "running";
  job.order.seconds = LONGER_TIME_LIMIT_SECONDS;
  redraw();
}

/**
 * The job's result once it has ended; a cancelled search gives the best that it found.
 * @template Value
 * @param {Job<Value> | null} job
 */
export const resultOf = (job) => (job && job.status !== "running" ? job.value : null);
