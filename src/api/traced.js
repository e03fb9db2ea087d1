// What the trace of a Python program shows. The step of 2048 is a `Seen`, as for printed boards.

/**
 * @typedef {object} Trace
 * @property {string} variable The one that was watched, as the source names it. It is "" for the
 *   value that `function` returns, and a list such as "a, b, c, d" for gears that are kept apart.
 * @property {string} function Where it was watched; "" at the top level.
 * @property {number} line Of that `def`, `for` or `while`.
 * @property {number[]} likely At most five lines, the most likely first. None if it cannot tell.
 */

/**
 * The first command after which the program's gears are wrong. Without `command`, they are right to
 * the end, and the fault is in the score.
 * @typedef {object} TracedCommand
 * @property {string} token Stands for all of this in a link, as `view.seen`.
 * @property {string} code The puzzle.
 * @property {number} done How many of its commands the program carries out rightly.
 * @property {string[]} before The teeth after those.
 * @property {import("./types.js").Command} [command]
 * @property {{ turn: number, teeth: string }[]} expected For each gear, if there is a command.
 * @property {{ turn?: number, teeth: string }[]} got There is no turn if none gives these teeth,
 *   which may be too few or too many, with "x" for anything but 0 and 1.
 */

/**
 * The JSON of `tilesTraced`. A verdict is `y` for a legal step and `n` for a wrong one.
 * @typedef {object} JudgedMoves
 * @property {string} verdicts One for each board; `-` if it is not judged.
 * @property {number} legalPercent
 * @property {number} merit The higher, the likelier that its steps are whole moves.
 */

/**
 * The JSON of `gearsTraced`.
 * @typedef {object} JudgedCommands
 * @property {string} verdicts
 * @property {(number | null)[]} turns What each gear did in the last command that was judged.
 */

/** @type {(code: string, done: number, row?: string) => string} `row` is as in `gearsTraced`. */
export const commandToken = (code, done, row) => `${code}Z${done}${row ? `Z${row}` : ""}`;

/**
 * @param {import("./learn.js").Call} call It throws an EngineRefusal if the token is damaged.
 * @param {string} token
 * @returns {TracedCommand | undefined} Undefined if it shows no fault.
 */
export function tracedCommand(call, token) {
  const [code, count, ...teeth] = token.split("Z");
  const done = /^\d{1,5}$/.test(count) ? Number(count) : -1;
  if (!teeth.every((each) => /^[01x]{0,16}$/.test(each))) return undefined;
  const { turns, verdicts } = call("gearsTraced", code, done, teeth.join("Z"));
  const command = call("gearsDescribe", code).commands[done];
  const [before, after] = [done, command ? done + 1 : done].map((n) => call("gearsRun", code, n));
  if (!before || !after || teeth.length !== turns.length) return undefined;
  if (verdicts !== (command ? "n" : "")) return undefined;
  return {
    token,
    code,
    done,
    before: before.gears,
    command,
    expected: turns.map((_, i) => ({ turn: before.turns[i], teeth: after.gears[i] })),
    got: turns.map((turn, i) => ({ turn: turn ?? undefined, teeth: teeth[i] })),
  };
}
