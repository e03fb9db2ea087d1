// Learn for gears: one command at a time, by union-find or by walking outwards.
import { html, nothing } from "lit-html";
import { commandOf, gearStepOf } from "../../../src/api/learn.js";
import { jobStatus } from "../../controls/answer.js";
import { picker, range, segmented } from "../../controls/buttons.js";
import { icon, turnIcon } from "../../controls/icons.js";
import { codePane } from "../../learn/code-pane.js";
import {
  checkRow,
  editButton,
  editDialog,
  goTo,
  learnExtras,
  listedSteps,
  questionSteps,
} from "../../learn/controls.js";
import { compute, resultOf } from "../../state/compute.js";
import { ask } from "../../state/engine.js";
import { byHand } from "../../state/playback.js";
import { currentSheet, state, updateUi, updateView } from "../../state/store.js";
import { t } from "../../text/index.js";
import { gearsInput } from "../editor.js";
import { poleKey } from "../gear.js";
import { followGear } from "../row.js";
import { explain } from "./explain.js";
import { gearPicture } from "./picture.js";

/** @import { GearStep } from "../../../src/api/learn.js" */
/** @import { Command, GearRun } from "../../../src/api/types.js" */

const COMMANDS_OFFERED_EACH_WAY = 100;

/**
 * @param {Command[]} commands
 * @param {number} number
 */
function commandTitle(commands, number) {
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
    choose: (n) => updateView({ position: `${n}read` }),
  });
}

/**
 * @param {GearStep} step
 * @param {boolean} walking
 * @param {string} scorePosition
 */
function phaseTrail({ stages, phase }, walking, scorePosition) {
  const now = ["left", "right"].includes(phase) ? "seed" : phase;
  const names = /** @type {(keyof typeof t.turning.phases)[]} */ (
    walking ? ["compare", "seed", "turn", "score"] : ["compare", "group", "decide", "turn", "score"]
  );
  return html`<div class="phases" role="group" aria-label=${t.turning.phasesName}>${names.map(
    (name, i) => {
      const to =
        name === "score" ? scorePosition : stages.find((stage) => stage.phase === name)?.position;
      return html`${i > 0 ? icon("next") : nothing}<button aria-current=${name === now} aria-disabled=${!to}
      data-testid="phase-${name}" @click=${byHand(goTo(to))}>${t.turning.phases[name]}</button>`;
    },
  )}</div>`;
}

/**
 * Three buttons under each gear, and whether they match what the engine says.
 * @param {GearRun} before
 * @param {Command} command
 */
function turnQuestion({ turns }, [gear, direction]) {
  const guessed = { [gear - 1]: direction, ...state.ui.guessedTurns };
  /** @param {number} index */
  const choices = (index) =>
    html`<div class="turn-guess" role="group" aria-label=${t.turning.guessFor(index + 1)}>${[
      -1, 1, 0,
    ].map(
      (turn) => html`<button class="chip" data-testid="guess-${index + 1}-${turn}"
        aria-pressed=${turn === guessed[index]} aria-current=${turn === guessed[index]}
        @click=${() => updateUi({ guessedTurns: { ...guessed, [index]: turn }, checked: false })}>${
          turn ? turnIcon(turn) : nothing
        }${t.turning.choice(turn)}</button>`,
    )}</div>`;
  const right = turns.every((turn, index) => turn === (guessed[index] ?? 0));
  return { choices, check: checkRow(right, t.turning.hint) };
}

/** @returns {import("../../state/screen.js").Screen} */
export function gearsLearn() {
  const { code, view } = currentSheet();
  const puzzle = ask("gearsDescribe", code);
  const { commands, counted } = puzzle;
  const number = commandOf(ask, code, view);
  const dialog = editDialog(() => gearsInput(puzzle));
  const job = compute("gearsRun", code, Math.max(0, number - 1));
  const before = resultOf(job);
  if (!before) {
    const status = jobStatus(job, t.gears.running(job.status === "running"));
    const steps = {
      ...questionSteps(t.shell.working),
      next: null,
      nextLabel: undefined,
      waiting: true,
    };
    return { main: html`<p class="placeholder">${status}</p>`, steps, dialog };
  }

  const start = number > 0 ? `${number}read` : "";
  const step = gearStepOf(
    ask,
    code,
    view.hidden ? { ...view, position: start } : view,
    before.gears,
  );
  const command = commands[number - 1] ?? [0, 0];
  const walking = view.method === "walk";
  const question = view.hidden && number > 0 ? turnQuestion(before, command) : null;
  const { caption, tag, variables } = explain(step, command, before.gears, counted);
  const scorePosition = `${commands.length}score`;
  followGear((step.at > 0 ? step.at : command[0]) - 1, `${code.slice(-7)} ${step.position}`);

  // With no command to ask about, hiding leaves only the score to conceal.
  const concealed = view.hidden && !question;
  const picture = gearPicture({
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
    (method) => updateView({ method, position: start }),
    { testid: "method" },
  );
  const main = html`<div class="learn learn-gears">
    <section class="gear-lesson" aria-label=${t.gears.name}>
      <div class="gear-lesson-head">
        <h2>${commandTitle(commands, number)}</h2>${editButton()}
        ${view.hidden ? nothing : phaseTrail(step, walking, scorePosition)}
        <div class="tools methods">${methods}</div>
      </div>
      <div class="gear-room">${picture}</div>
      <div class="gear-lesson-foot">${question?.check}<p class="legend">${poleKey()}</p></div>
    </section>
    ${codePane({ name: `gears-${view.method}`, options: { counted }, tag, variables: concealed ? [["score", "?"]] : variables })}
  </div>`;

  const later = number < commands.length ? `${number + 1}read` : undefined;
  const nextStage = step.stages.find(({ index }) => index > step.index)?.position ?? later;
  const finished = step.phase === "turn" || step.phase === "score";
  return {
    main,
    steps: view.hidden
      ? questionSteps(question ? t.turning.captions.ask(...command) : t.gears.captions.endHidden, {
          position: step.next ?? "",
        })
      : {
          ...listedSteps(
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
            [
              [t.turning.nextPhase, goTo(nextStage)],
              [t.turning.nextCommand, goTo(later)],
              [t.learn.end, goTo(step.next && scorePosition)],
            ],
            number > 0 ? { position: (finished && later) || start } : null,
          ),
        },
    dialog,
    panels: ["work", "code"],
  };
}
