// A shortest way to the right answer, board by board.
import { html } from "lit-html";
import { icon } from "../../controls/icons.js";
import { thumbnail } from "../../pictures/thumbnail.js";
import { directionsOf, framesOf } from "../moves.js";

/** @type {(scene: import("../../state/scene.js").Scene, code: string, moves: string) => { picture: unknown, text: string }} */
export function rightWay({ t, ask }, code, moves) {
  const directions = directionsOf(moves);
  const frames = framesOf(ask, code, moves);
  /** @param {number} step */
  const nameOf = (step) => t.tiles.directions[directions[step - 1]] ?? t.gears.start;
  const picture = html`<ol class="filmstrip">${frames.map(
    ({ cells, largest }, step) =>
      html`<li>${thumbnail(cells)}<span>${step > 0 ? icon(directions[step - 1]) : ""}${nameOf(step)} <b>${largest}</b></span></li>`,
  )}</ol>`;
  // Each name takes the place of the board's size line.
  const boards = frames.map((frame, step) =>
    ask("tilesDescribe", frame.code).text.replace(/.*/, nameOf(step)),
  );
  return { picture, text: boards.join("\n") };
}
