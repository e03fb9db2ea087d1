// Runs the student's source, and files what comes of it.
import { newRunner } from "../runners/index.js";
import { programOf, updateProgram } from "./programs.js";
import { detailsOf, tokenOf } from "./run-report.js";
import { tidied } from "./source-text.js";
import { update, updateUi } from "./store.js";

/** @import { Puzzle } from "../../src/api/types.js" */
/** @import { Task } from "../../src/check/subject.js" */
/** @import { Reply, SourceLanguage, Status } from "../runners/contract/types.js" */
/** @import { Attempt, Running } from "./state.js" */
/** @import { Store } from "./store.js" */

const PROGRESS_EVERY_MS = 150;

/** @type {(store: Store, puzzle: Puzzle, change: Partial<import("../../src/api/link.js").View>) => void} */
function updateViewOf(store, puzzle, change) {
  const sheet = store.state[puzzle];
  update(store, { [puzzle]: { ...sheet, view: { ...sheet.view, ...change } } });
}

/** @type {(store: Store, puzzle: Puzzle) => string} A run is of no use once this has changed. */
function settingOf({ state }, puzzle) {
  const { limit, form } = state[puzzle].view;
  return `${state.sheetIds[puzzle]} ${limit} ${form}`;
}

/** @param {Reply} reply */
const errorCount = (reply) =>
  reply.kind === "examined" && reply.refusal ? reply.refusal.errors.length || 1 : 0;

/**
 * Much C++ has only C's headers, and only a compiler can tell it from C.
 * @type {(ask: (language: SourceLanguage) => Promise<Reply>) => Promise<[Reply, SourceLanguage]>}
 */
async function asCOrCpp(ask) {
  const asC = await ask("c");
  const asCpp = errorCount(asC) > 0 ? await ask("cpp") : asC;
  return errorCount(asCpp) < errorCount(asC) ? [asCpp, "cpp"] : [asC, "c"];
}

/** @type {(store: Store, attempt: Attempt, output?: string) => Promise<void>} */
async function carryOut(store, attempt, output) {
  const { text, task } = attempt;
  const { puzzle, form } = task;
  updateViewOf(store, puzzle, { run: "", ...(form && { form }) });
  updateProgram(store, { attempt }, puzzle);
  const setting = settingOf(store, puzzle);
  const outdated = () => settingOf(store, puzzle) !== setting;

  store.runner ??= newRunner(store.engine.wasm.whole);
  const { runner } = store;
  /** @type {Running} */
  let latest = { attempt, stage: "starting", count: 0, done: 0, total: 0 };
  const isCurrent = () => store.state.ui.running?.attempt === attempt;
  /** @param {Status} status */
  function onStatus(status) {
    if (status.stage === "running") latest = { ...latest, count: status.count };
    else if (status.stage === "loading") latest = { ...latest, ...status };
    else latest = { ...latest, stage: status.stage };
  }
  // Hundreds of reports may come in a second, so the page looks at them at its own pace.
  const timer = setInterval(() => {
    if (!isCurrent()) return;
    if (outdated()) runner.stop();
    else if (store.state.ui.running !== latest) updateUi(store, { running: latest });
  }, PROGRESS_EVERY_MS);
  updateUi(store, { running: latest, notice: null });

  /** @param {SourceLanguage} language */
  const ask = (language) => runner.ask({ language, source: tidied(text), task, output }, onStatus);
  const unsure = attempt.language === "c" && !programOf(store).chosen;
  const [reply, language] = unsure
    ? await asCOrCpp(ask)
    : [await ask(attempt.language), attempt.language];
  clearInterval(timer);
  if (!isCurrent()) return;
  updateUi(store, { running: null });
  if (outdated()) return;
  if (reply.kind === "examined") {
    const token = tokenOf(store.engine.core, reply, form);
    const details = detailsOf(reply);
    const now = store.state.programs[puzzle];
    const isUntouched = now.text === text && !now.chosen;
    const settled = unsure && isUntouched && language === "cpp" && { language, chosen: true };
    const examined = { text, language, task, token, details };
    updateProgram(store, { attempt: examined, ...settled }, puzzle);
    updateViewOf(store, puzzle, { run: token });
  } else {
    const outcome = reply.kind === "trouble" ? { trouble: reply.id } : { file: reply };
    updateProgram(store, { attempt: { ...attempt, ...outcome } }, puzzle);
  }
}

/** @type {(store: Store, task: Task) => Promise<void>} */
export function runProgram(store, task) {
  const { text, language } = programOf(store);
  return carryOut(store, { text, language, task });
}

/** @type {(store: Store, attempt: Attempt, output: string) => Promise<void>} That of its Java file. */
export const judgeOutput = (store, attempt, output) =>
  carryOut(store, { ...attempt, trouble: undefined }, output);
