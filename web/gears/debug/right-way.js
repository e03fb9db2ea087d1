// The teeth after each command, and the score that they make at the end.
import { html } from "lit-html";
import { runToEnd } from "../commands.js";

const MOST_DRAWN_COMMANDS = 6;
const MOST_LISTED_COMMANDS = 100;
const MOST_LISTED_GEARS = 12;

/** @type {(values: unknown[], separator: string) => string} */
const listed = (values, separator) =>
  [...values.slice(0, MOST_LISTED_GEARS), ...(values.length > MOST_LISTED_GEARS ? ["…"] : [])].join(
    separator,
  );

/** @type {(scene: import("../../state/scene.js").Scene, code: string) => { picture: unknown, text: string }} */
export function rightWay(scene, code) {
  const { t, ask } = scene;
  const { commands } = ask("gearsDescribe", code);
  const end = runToEnd(scene, code);
  // One gear more than is listed shows that the row goes on.
  const log = ask("gearsLog", code, MOST_LISTED_COMMANDS, MOST_LISTED_GEARS + 1);
  const rows = log.rows.map((gears, done) => [
    done > 0 ? t.gears.command(...commands[done - 1]) : t.gears.start,
    listed(gears, " "),
  ]);
  /** @param {number} most How many commands to list before the end. */
  function upTo(most) {
    const last = [t.gears.after(commands.length), listed(end.gears, " ")];
    const tops = end.gears.map((teeth) => teeth[0]);
    return [
      ...rows.slice(0, most + 1),
      ...(commands.length > most ? [last] : []),
      [t.debug.topTeeth, listed(tops, " ")],
      [t.debug.points, `${listed(end.points, " + ")} = ${end.answer}`],
    ];
  }
  return {
    picture: html`<dl class="teeth-log">${upTo(MOST_DRAWN_COMMANDS).map(
      ([name, teeth]) => html`<dt>${name}</dt><dd><code>${teeth}</code></dd>`,
    )}</dl>`,
    text: upTo(MOST_LISTED_COMMANDS)
      .map(([name, teeth]) => `${name}: ${teeth}\n`)
      .join(""),
  };
}
