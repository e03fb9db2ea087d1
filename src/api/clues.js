// The JSON of `debugClues`: what a program's answers show, whatever its bug is.

/**
 * @typedef {object} Clue
 * @property {string} id
 * @property {number[]} witnesses The indices of the observations that show it: a wrong answer
 *   first, then others and the right answers that serve as controls. These alone give the clue again.
 * @property {number[]} facts The numbers that its sentence needs.
 */

/**
 * One command that the program carries out wrongly, read from its scores.
 * @typedef {object} WrongCommand
 * @property {string} code A puzzle of this one command, which the program answers wrongly.
 * @property {string[]} before The teeth, of at most six gears.
 * @property {import("./types.js").Command} command
 * @property {number[]} expected Each gear's turn: 1, -1 or 0.
 * @property {number[]} got
 * @property {number[]} witnesses
 */

/**
 * @typedef {object} Clues
 * @property {Clue[]} clues At most three, the most telling first.
 * @property {WrongCommand} [wrongCommand]
 * @property {string[]} tests The codes to run next: by hand, at most one. None once it is done.
 */

export {};
