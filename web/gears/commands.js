// What the modes share of the commands: their face, and the gears after any of them.
import { html } from "lit-html";
import { turnIcon } from "../controls/icons.js";

/** @import { Command, GearRun } from "../../src/api/types.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Words } from "../text/index.js" */

/**
 * @param {Words} t
 * @param {Command} command
 */
export const commandFace = (t, [gear, turn]) =>
  html`${turnIcon(turn)}${t.gears.command(gear, turn)}`;

/**
 * The gears after `done` commands, turned on from the step before if that is still remembered.
 * Even a whole run is quick, so no step waits for the worker.
 * @type {(scene: Scene, code: string, done: number) => GearRun}
 */
export function runTo({ engine: { core, remember, recall } }, code, done) {
  /** @param {number} step */
  const key = (step) => `run ${step} ${code}`;
  return remember(key(done), () => {
    const before = recall(key(done - 1));
    const run = before
      ? core.call("gearsResume", code, done, done - 1, before.gears.join(""))
      : core.call("gearsRun", code, done);
    return /** @type {GearRun} */ (run);
  });
}

/** @type {(scene: Scene, code: string) => GearRun} */
export const runToEnd = (scene, code) =>
  runTo(scene, code, scene.ask("gearsDescribe", code).commands.length);
