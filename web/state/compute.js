// Engine calls that may be slow. A view asks for what it needs on every draw. A call gets a moment
// on the main thread and then moves to the worker; one that a draw no longer asks for is dropped.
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
 * @property {Job<any> | null} inWorker
 * @property {import("./background.js").Background} background
 * @property {ReturnType<typeof setTimeout>} [starting] Of the call that is about to go to the worker.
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
/** A call that replaces another waits, since the next key may replace it too, and a new worker is dear. */
const RESTART_MS = 250;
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

/**
 * A call that found its draw's time used up may be a quick one, and should not queue behind a slow one.
 * @type {(job: Job<any>, milliseconds: number) => boolean}
 */
const deservesAnotherTry = ({ status, order, ms }, milliseconds) =>
  status === "running" && order.seconds === FIRST_TIME_LIMIT_SECONDS && ms < milliseconds;

/** @type {(store: Store) => Asking} */
export function beginAsking({ engine, jobs }) {
  /** @type {Asking["asked"]} */
  const asked = new Map();
  let msLeft = MAIN_THREAD_MS;

  /** @type {(mostMs: number) => Compute} */
  const computeWithin =
    (mostMs) =>
    (name, ...args) => {
      const key = [name, ...args].join(" ");
      // If the worker is at the same kind of call, this one is likely to be slow too.
      const ms = Math.min(msLeft, jobs.inWorker?.order.name === name ? ASIDE_MS : mostMs);
      let job = asked.get(key) ?? jobs.known.get(key);
      if (!job || (job !== jobs.inWorker && deservesAnotherTry(job, ms))) {
        job = tryBriefly(engine, { name, args, seconds: FIRST_TIME_LIMIT_SECONDS }, ms);
        msLeft -= job.ms;
      }
      asked.set(key, job);
      return job;
    };

  return { asked, compute: computeWithin(MAIN_THREAD_MS), computeAside: computeWithin(ASIDE_MS) };
}

/**
 * After a draw: files what it asked for, and brings the worker in line with that.
 * @type {(store: Store, asking: Asking) => void}
 */
export function settleJobs(store, { asked }) {
  const { jobs } = store;
  const unasked = [...jobs.known].filter(([key]) => !asked.has(key));
  const spare = unasked.filter(([, job]) => job.status === "done").slice(-SPARE_RESULTS);
  // Forgetting a cancelled call would start it again when its view comes back.
  const cancelled = unasked.filter(([, job]) => job.status === "cancelled");
  jobs.known = new Map([...cancelled, ...spare, ...asked]);

  // Calls run in the order of asking.
  const urgent = [...asked.values()].find((job) => job.status === "running") ?? null;
  if (urgent === jobs.inWorker) return;
  const pause = jobs.inWorker ? RESTART_MS : 0;
  if (jobs.inWorker) jobs.background.stop();
  clearTimeout(jobs.starting);
  jobs.inWorker = urgent;
  if (!urgent) return;
  /** @param {import("./worker.js").Report} report */
  const onReport = (report) => {
    // A second try starts from the beginning: keep the first one's result until it is passed.
    const behind = report.status !== "done" && report.done < urgent.done;
    Object.assign(urgent, behind ? { status: report.status } : report);
    if (report.status !== "running") jobs.inWorker = null;
    redraw(store);
  };
  jobs.starting = setTimeout(jobs.background.run, pause, urgent.order, onReport);
}

/** @type {(store: Store, jobs: Job<unknown>[]) => void} Their results so far stay. */
export function cancelJobs(store, jobs) {
  for (const job of jobs) {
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
 * @param {Job<Value> | null | undefined} job
 */
export const resultOf = (job) => (job && job.status !== "running" ? job.value : null);
