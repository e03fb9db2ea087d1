// Share's way to turn the puzzle on show into a challenge: the goals that it has, and the chosen one.
import { html } from "lit-html";
import { challengeView } from "../../src/api/challenge.js";
import { writeFragment } from "../../src/api/link.js";
import { jobStatus } from "../controls/answer.js";
import { button, picker } from "../controls/buttons.js";
import { closeDialog } from "../controls/dialog.js";
import { runToEnd } from "../gears/commands.js";
import { openChallenge } from "../state/challenges.js";
import { resultOf } from "../state/compute.js";
import { updateUi } from "../state/store.js";
import { aimOf } from "./aim.js";
import { openHomework } from "./homework.js";

/** @import { Goal } from "../../src/api/challenge.js" */
/** @import { Job } from "../state/compute.js" */
/** @import { Scene } from "../state/scene.js" */

/** @typedef {{ job: Job<unknown>, code: string, goals: Goal[], usual?: Goal }} Goals */

/** @type {(scene: Scene) => Goals} Each tile, with the fewest moves that make it. */
function boardGoals({ sheet: { code, view }, compute }) {
  const job = compute("tilesSolve", code, view.limit);
  const byDepth = resultOf(job)?.byDepth ?? [];
  const goals = byDepth.flatMap((goal, limit) =>
    goal > byDepth[limit - 1] ? [{ goal, limit }] : [],
  );
  return { job, code, goals };
}

/** @type {(scene: Scene) => Goals} The commands are left out, since they would be a solution. */
function gearGoals(scene) {
  const job = scene.compute("gearsGoals", scene.sheet.code);
  const { code = "", goals = [] } = resultOf(job) ?? {};
  const { answer } = runToEnd(scene, scene.sheet.code);
  return { job, code, goals, usual: goals.find(({ goal, limit }) => goal === answer && limit > 1) };
}

/** @type {(scene: Scene) => { view: unknown, fragment?: string, line?: string }} Without a goal, only why. */
export function offeredChallenge(scene) {
  const { state, t, engine, store } = scene;
  const words = t.challenge;
  const { job, code, goals, usual } = (state.puzzle === "tiles" ? boardGoals : gearGoals)(scene);
  const chosen = goals.find(({ goal }) => goal === state.ui.offeredGoal) ?? usual ?? goals.at(-1);
  const homework = button(t.homework.offer, openHomework(store), {
    kind: "link",
    testid: "homework",
  });
  if (!chosen) {
    const why =
      job.status === "done"
        ? words.noGoal[state.puzzle]
        : jobStatus(scene, job, words.seekingGoals);
    return { view: html`<p data-testid="no-goal">${why}</p><p>${homework}</p>` };
  }
  const play = () => {
    closeDialog(store);
    openChallenge(store, state.puzzle, { ...chosen, code }, "own");
  };
  const aim = aimOf(scene, chosen);
  const choice = picker({
    label: words.goal,
    shown: aim,
    choices: goals
      .toSorted((a, b) => a.goal - b.goal)
      .map((each) => [each.goal, aimOf(scene, each)]),
    chosen: chosen.goal,
    choose: (offeredGoal) => updateUi(store, { offeredGoal, copied: null }),
  });
  return {
    view: html`<div class="offer row"><b>${choice}</b>
      ${button(words.tryIt, play, { icon: "play", testid: "try-challenge" })}</div>
      <p class="muted">${words.linkIntro} ${homework}</p>`,
    fragment: writeFragment(engine.core, code, challengeView(chosen)),
    line: words.dare(aim),
  };
}
