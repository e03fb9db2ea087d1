// Learn for gears: one command at a time, by union-find or by walking outwards.
import { html, nothing } from "lit-html";
import { commandOf, gearStepOf } from "../../../src/api/learn.js";
import { picker, range, segmented } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { codePane } from "../../learn/code-pane.js";
import { editButton, editDialog, goTo, learnExtras, listedSteps } from "../../learn/controls.js";
import { questionSteps } from "../../learn/question.js";
import { byHand } from "../../state/playback.js";
import { updateView } from "../../state/store.js";
import { runTo } from "../commands.js";
import { gearsInput } from "../editor.js";
import { poleKey } from "../gear.js";
import { following } from "../row.js";
import { explain, gearsSpokenOf } from "./explain.js";
import { formLine, listingForm } from "./input-form.js";
import { gearPicture } from "./picture.js";
import { turnQuestion } from "./question.js";

/** @import { GearStep } from "../../../src/api/learn.js" */
/** @import { Command } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */

const COMMANDS_OFFERED_EACH_WAY = 100;

/**
 * @param {Scene} scene
 * @param {Command[]} commands
 * @param {number} number
 */
function commandTitle({ t, store }, commands, number) {
  if (number === 0) return t.turning.noCommands;
  const shown = t.turning.title(...commands[number - 1]);
  if (commands.length === 1) return shown;
  const offered = range(
    Math.max(1, number - COMMANDS_OFFERED_EACH_WAY),
    Math.min(commands.length, number + COMMANDS_OFFERED_EACH_WAY),
  );
  return picker({
    label: t.gears.commands,
    shown,
    choices: offered.map((n) => [n, `${n}. ${t.turning.title(...commands[n - 1])}`]),
    chosen: number,
    choose: (n) => updateView(store, { position: `${n}read` }),
  });
}

/**
 * @param {Scene} scene
 * @param {GearStep} step
 * @param {boolean} walking
 * @param {string} scorePosition
 */
function phaseTrail({ t, store }, { stages, phase }, walking, scorePosition) {
  const now = ["left", "right"].includes(phase) ? "seed" : phase;
  const names = /** @type {(keyof typeof t.turning.phases)[]} */ (
    walking ? ["compare", "seed", "turn", "score"] : ["compare", "group", "decide", "turn", "score"]
  );
  return html`<div class="phases" role="group" aria-label=${t.turning.phasesName}>${names.map(
    (name, i) => {
      const to =
        name === "score" ? scorePosition : stages.find((stage) => stage.phase === name)?.position;
      return html`${i > 0 ? icon("next") : nothing}<button aria-current=${name === now} aria-disabled=${!to} @click=${byHand(store, goTo(store, to))}>${t.turning.phases[name]}</button>`;
    },
  )}</div>`;
}

/**
 * @param {Scene} scene
 * @returns {import("../../state/screen.js").Screen}
 */
export function gearsLearn(scene) {
  const { sheet, t, ask, store } = scene;
  const { code, view } = sheet;
  const puzzle = ask("gearsDescribe", code);
  const { commands, counted } = puzzle;
  const number = commandOf(ask, code, view);
  const dialog = editDialog(scene, () => gearsInput(scene, puzzle));
  const before = runTo(scene, code, Math.max(0, number - 1));
  const start = number > 0 ? `${number}read` : "";
  const step = gearStepOf(
    ask,
    code,
    view.hidden ? { ...view, position: start } : view,
    before.gears,
  );
  const command = commands[number - 1] ?? [0, 0];
  const walking = view.method === "walk";
  const question = view.hidden && number > 0 ? turnQuestion(scene, before, command) : null;
  const { caption, tag, variables } = explain(scene, step, command, before.gears, counted);
  const scorePosition = `${commands.length}score`;
  const [subject, ...companions] = gearsSpokenOf(step, command[0]).map((gear) => gear - 1);
  const reason = `${code.slice(-7)} ${step.position}`;
  const [rows, follow] = following(scene, step.gears.length, subject, reason, companions);

  // With no command to ask about, hiding leaves only the score to conceal.
  const concealed = view.hidden && !question;
  const picture = gearPicture(rows, {
    step,
    commanded: command[0],
    grouping: !walking,
    ask: concealed ? () => nothing : (question?.choices ?? null),
  });
  const methods = segmented(
    t.turning.method,
    [
      ["union", t.turning.union],
      ["walk", t.turning.walk],
    ],
    view.method,
    (method) => method !== view.method && updateView(store, { method, position: start }),
    { testid: "method" },
  );
  const form = listingForm(scene, counted);
  const listing = codePane(scene, {
    name: `gears-${view.method}`,
    options: { form },
    preface: formLine(scene, form),
    tag: concealed ? "top" : tag,
    variables: concealed ? [["score", "?"]] : variables,
  });
  const main = html`<div class="learn learn-gears">
    <section class="gear-lesson" aria-label=${t.gears.name}>
      <div class="gear-lesson-head">
        <h2>${commandTitle(scene, commands, number)}</h2>${editButton(scene)}
        ${view.hidden ? nothing : phaseTrail(scene, step, walking, scorePosition)}
      </div>
      <div class="gear-room">${picture}</div>
      <div class="gear-lesson-foot"><div class="tools methods">${methods}</div><p class="legend">${poleKey(t)}</p></div>
    </section>
    ${listing}
  </div>`;

  const later = number < commands.length ? `${number + 1}read` : undefined;
  const nextStage = step.stages.find(({ index }) => index > step.index)?.position ?? later;
  const asked = question ? t.turning.captions.ask(...command) : t.gears.captions.endHidden;
  const finished = step.phase === "turn" || step.phase === "score";
  return {
    main,
    steps: view.hidden
      ? questionSteps(scene, asked, question, { position: step.next ?? "" })
      : {
          ...listedSteps(
            store,
            step,
            (index) => gearStepOf(ask, code, view, before.gears, index).position,
            step.stages,
          ),
          caption,
          counter:
            commands.length > 1
              ? t.turning.counter(number, commands.length, step.index + 1, step.count)
              : t.learn.counter(step.index + 1, step.count),
          extras: learnExtras(
            scene,
            [
              [t.turning.nextPhase, goTo(store, nextStage)],
              [t.turning.nextCommand, goTo(store, later)],
              [t.learn.end, goTo(store, step.next && scorePosition)],
            ],
            number > 0 ? { position: (finished && later) || start } : null,
          ),
        },
    dialog,
    panels: ["work", "code"],
    afterDraw: [follow],
  };
}
