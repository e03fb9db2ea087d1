// What Solve and Debug both show of the commands.
import { html } from "lit-html";
import { turnIcon } from "../controls/icons.js";

/** @import { Command } from "../../src/api/types.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Words } from "../text/index.js" */

/**
 * @param {Words} t
 * @param {Command} command
 */
export const commandFace = (t, [gear, turn]) =>
  html`${turnIcon(turn)}${t.gears.command(gear, turn)}`;

/**
 * @param {Scene} scene
 * @param {string} code
 */
export const runToEnd = ({ ask, compute }, code) =>
  compute("gearsRun", code, ask("gearsDescribe", code).commands.length);
