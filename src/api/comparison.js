// The JSON of the calls that set a mistake beside the right rule.

/**
 * @typedef {object} Track
 * @property {number} answer
 * @property {string} moves
 * @property {string} order The order in which the program tries the directions.
 * @property {number[][]} boards The starting board, and the one after each move.
 */

/**
 * @typedef {object} BoardComparison
 * @property {Track} right
 * @property {Track} faulty
 * @property {number} parting The first step at which they differ.
 * @property {number[][]} [shared] A board that branches share, as each move finds it.
 * @property {boolean} copiesOnce Whether each call makes one copy, for all four of its branches.
 * @property {boolean} orderMatters Whether the faulty answer depends on the order of directions.
 */

/** @typedef {{ gears: string[], points: number[], answer: number, turns: number[] }} GearSide */
/** @typedef {{ steps: { right: GearSide, faulty: GearSide }[], parting: number }} GearComparison */

export {};
