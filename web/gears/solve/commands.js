// The list of commands, and the tools that edit the chosen one.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, heading, iconButton } from "../../controls/buttons.js";
import { chips } from "../../controls/chips.js";
import { updateUi, updateView } from "../../state/store.js";
import { commandFace } from "../commands.js";
import { setCommands } from "../editor.js";

/** @import { Command, GearPuzzle } from "../../../src/api/types.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { Store } from "../../state/store.js" */

/** @type {(store: Store, puzzle: GearPuzzle, from: number, to: number) => void} */
function moveCommand(store, puzzle, from, to) {
  const commands = puzzle.commands.filter((_, i) => i !== from);
  commands.splice(to, 0, puzzle.commands[from]);
  setCommands(store, puzzle, commands, to);
}

/**
 * @param {Scene} scene
 * @param {GearPuzzle} puzzle
 * @param {number} index
 */
function commandTools({ t, store }, puzzle, index) {
  const { commands, gears } = puzzle;
  const [gear, turn] = commands[index];
  /** @param {Command} command */
  const replace = (command) => setCommands(store, puzzle, commands.with(index, command), index);
  /** @param {{ target: HTMLInputElement }} event */
  const onGear = ({ target }) => target.reportValidity() && replace([target.valueAsNumber, turn]);
  /** @param {number} to */
  const moveTo = (to) => (commands[to] ? () => moveCommand(store, puzzle, index, to) : null);
  const rest = commands.filter((_, i) => i !== index);
  const remove = () => {
    // These tools vanish with the last command, and must not take the focus with them.
    if (rest.length === 0)
      store.root.querySelector(/** @type {"a"} */ (".current [data-rove]"))?.focus();
    setCommands(store, puzzle, rest, Math.max(0, Math.min(index, rest.length - 1)));
  };
  return html`<div class="command-tools" role="group" aria-label=${t.gears.editCommand(index + 1)}>
    <input type="number" required min="1" max=${gears.length} aria-label=${t.gears.gearNumber}
      title=${t.gears.gearNumber} .value=${live(String(gear))} @change=${onGear}>
    ${button(t.gears.reverse, () => replace([gear, -turn]), {
      icon: turn > 0 ? "anticlockwise" : "clockwise",
      kind: "plain",
    })}
    ${iconButton("L", t.gears.moveEarlier, moveTo(index - 1))}
    ${iconButton("R", t.gears.moveLater, moveTo(index + 1))}
    ${iconButton("bin", t.gears.deleteCommand, remove)}
  </div>`;
}

/**
 * @param {Scene} scene
 * @param {GearPuzzle} puzzle
 * @param {number} done
 */
export function commandList(scene, puzzle, done) {
  const { state, t, store } = scene;
  const { commands } = puzzle;
  const editable = !state.device.embedded;
  const editing = editable && state.ui.editingCommand && done < commands.length;
  /** @param {number} index */
  const choose = (index) => {
    updateUi(store, { editingCommand: !(editing && index === done), playing: false });
    updateView(store, { done: index });
  };
  return html`<section class="commands">
    ${heading(t.gears.commands, commands.length > 0 ? t.gears.commandsRemark : "")}
    ${
      commands.length > 0
        ? chips(t, {
            label: t.gears.commands,
            kind: "command-list",
            count: commands.length,
            current: done,
            face: (index) => commandFace(t, commands[index]),
            choose,
            reorder: editable ? (from, to) => moveCommand(store, puzzle, from, to) : undefined,
          })
        : html`<p class="placeholder">${t.gears.noCommands}</p>`
    }
    ${editing ? commandTools(scene, puzzle, done) : nothing}
  </section>`;
}
