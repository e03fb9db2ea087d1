// Engine calls that may be slow. A view asks for what it needs on every draw. A call gets a moment
// on the main thread and then moves to the worker; one that a draw no longer asks for is cancelled.
// Results are filed under their arguments, so a stale one cannot be shown.
import { redraw } from "./store.js";

/** @import { Calls } from "../../src/api/types.js" */
/** @import { Store } from "./store.js" */
/** @import { Order } from "./worker.js" */

/**
 * @template Value
 * @typedef {object} Job
 * @property {"running" | "done" | "cancelled" | "failed"} status
 * @property {Value | null} value Until it is done, the result so far, if the call has one.
 * @property {number} done From 0 to 1.
 * @property {number} ms
 * @property {Order} order
 */

/**
 * @typedef {object} Jobs
 * @property {Map<string, Job<any>>} known By their arguments, the longest unused first.
 * @property {Job<any>[]} wanted By the last draw, in the order of asking, which is that of running.
 * @property {Job<any> | null} inWorker
 * @property {import("./background.js").Background} background
 */

/**
 * @typedef {<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>)
 *   => Job<NonNullable<ReturnType<Calls[Name]>>>} Compute
 */

/**
 * What one draw asks for. Nothing is filed or started until it is settled.
 * @typedef {object} Asking
 * @property {Map<string, Job<any>>} asked
 * @property {Compute} compute
 * @property {Compute} computeAside For what can follow the answer, and must not hold up its frame.
 */

const MAIN_THREAD_MS = 12;
const ASIDE_MS = 3;
const FIRST_TIME_LIMIT_SECONDS = 10;
export const LONGER_TIME_LIMIT_SECONDS = 60;
const SPARE_RESULTS = 60;

/** @type {(engine: Store["engine"], order: Order, milliseconds: number) => Job<any>} */
function tryBriefly({ core }, order, milliseconds) {
  /** @type {Job<any>} */
  const job = { status: "running", value: null, done: 0, ms: 0, order };
  if (milliseconds <= 0) return job;
  const start = performance.now();
  let stopped = false;
  const watcher = () => (stopped ||= performance.now() - start > milliseconds);
  try {
    const value = core.watch(watcher, order.name, ...order.args);
    if (!stopped) Object.assign(job, { status: "done", value, done: 1 });
  } catch {
    job.status = "failed";
  }
  job.ms = performance.now() - start;
  return job;
}

/** @type {(store: Store) => Asking} */
export function beginAsking({ engine, jobs }) {
  /** @type {Asking["asked"]} */
  const asked = new Map();
  let msLeft = MAIN_THREAD_MS;

  /** @type {Compute} */
  function compute(name, ...args) {
    const key = [name, ...args].join(" ");
    let job = asked.get(key) ?? jobs.known.get(key);
    if (!job) {
      job = tryBriefly(engine, { name, args, seconds: FIRST_TIME_LIMIT_SECONDS }, msLeft);
      msLeft -= job.ms;
    }
    asked.set(key, job);
    return job;
  }

  /** @type {Compute} */
  function computeAside(name, ...args) {
    msLeft = Math.min(msLeft, ASIDE_MS);
    return compute(name, ...args);
  }

  return { asked, compute, computeAside };
}

/**
 * After a draw: files what it asked for, and brings the worker in line with that.
 * @type {(store: Store, asking: Asking) => void}
 */
export function settleJobs(store, { asked }) {
  const { jobs } = store;
  const spare = [...jobs.known].filter(([key, job]) => job.status === "done" && !asked.has(key));
  jobs.known = new Map([...spare.slice(-SPARE_RESULTS), ...asked]);
  jobs.wanted = [...asked.values()];

  const urgent = jobs.wanted.find((job) => job.status === "running") ?? null;
  if (urgent === jobs.inWorker) return;
  if (jobs.inWorker) jobs.background.stop();
  jobs.inWorker = urgent;
  if (!urgent) return;
  jobs.background.run(urgent.order, (report) => {
    // A second try starts from the beginning: keep the first one's result until it is passed.
    const behind = report.status !== "done" && report.done < urgent.done;
    Object.assign(urgent, behind ? { status: report.status } : report);
    if (report.status !== "running") jobs.inWorker = null;
    redraw(store);
  });
}

/** @param {Store} store Stops all that is running or waiting. Results so far stay. */
export function cancelJobs(store) {
  for (const job of store.jobs.wanted) {
    if (job.status === "running") job.status = "cancelled";
  }
  redraw(store);
}

/** @type {(store: Store, job: Job<unknown>) => void} */
export function retryLonger(store, job) {
  job.status = "running";
  job.order.seconds = LONGER_TIME_LIMIT_SECONDS;
  redraw(store);
}

/**
 * The job's result once it has ended; a cancelled search gives the best that it found.
 * @template Value
 * @param {Job<Value> | null} job
 */
export const resultOf = (job) => (job && job.status !== "running" ? job.value : null);
