// What the trace of a Python program shows. The step of 2048 is a `Seen`, as for printed boards.

/**
 * @typedef {object} Trace
 * @property {string} variable The one that was watched, as the source names it. It is "" for the
 *   value that `function` returns, and a list such as "a, b, c, d" for gears that are kept apart.
 * @property {string} function Where it was watched; "" at the top level.
 * @property {number} line Of that `def`, `for` or `while`.
 * @property {number[]} likely At most five lines, the most likely first. None if it cannot tell.
 * @property {boolean} tied Whether the first is no likelier than the second.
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

export {};
