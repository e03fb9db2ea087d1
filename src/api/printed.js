// The JSON of `tilesPrinted` and `tilesSeen`: what the boards that a 2048 program prints show.

/**
 * Boards are lists of rows.
 * @typedef {object} WrongMove
 * @property {number[][]} before
 * @property {import("./types.js").Direction} direction
 * @property {number[][]} expected
 * @property {number[][]} got
 */

/**
 * @typedef {object} Seen
 * @property {string} token Stands for all of this in a link: `tilesSeen` gives it back.
 * @property {string} kind
 * @property {boolean} faulty Whether it shows a fault.
 * @property {number} depth The number of the move that it is about, from 1.
 * @property {WrongMove} [step]
 */

/**
 * @typedef {object} Printed
 * @property {number} boards How many were read.
 * @property {Seen} [seen] Missing if no board was read.
 */

export {};
