// The JSON of `tilesPrinted` and `tilesSeen`: what the boards that a 2048 program prints show.

/**
 * Boards are lists of rows. If the program rotates its board, all three are turned like `before`.
 * @typedef {object} WrongMove
 * @property {number[][]} before
 * @property {import("./types.js").Direction} direction
 * @property {number[][]} expected
 * @property {number[][]} got May hold numbers that are no tile.
 */

/**
 * | Kind | What was seen | Fields |
 * |---|---|---|
 * | `wrong-move` | A move gave the wrong board | `step`, `before`, `got` |
 * | `wrong-board` | The same, in a direction that is not known | `before`, `got` |
 * | `not-restored` | A move started from an earlier branch's board | `before`, `started`, `got`; `step` if the direction is known |
 * | `too-deep` | The answer is a tile that takes too many moves | `got`, `tile`, `answer` |
 * | `best-not-recorded` | A board holds a larger tile than the answer | `got`, `tile`, `answer` |
 * | `too-shallow` | The search stops before a winning sequence ends | `missed`, `before`, `moves`, `tile`, `answer` |
 * | `lost-sequence` | The search leaves out a move of one | the same |
 * | `legal` | Every board is one legal move from its caller's, and no fault shows | |
 * | `shifted` | The array counts from 1 but was printed from 0, so nothing can be told | |
 * | `unclear` | The boards cannot be put together as a search, or an illegal one may be no fault | |
 * @typedef {"wrong-move" | "wrong-board" | "not-restored" | "too-deep" | "best-not-recorded"
 *   | "too-shallow" | "lost-sequence" | "legal" | "shifted" | "unclear"} SeenKind
 */

/**
 * @typedef {object} Seen
 * @property {string} token Stands for all of this in a link: `tilesSeen` gives it back.
 * @property {SeenKind} kind
 * @property {boolean} faulty Whether it shows a fault.
 * @property {number} depth The number of the move that it is about, from 1; for `legal`, of the
 *   deepest. It is 0 for the starting board, and where it is not known.
 * @property {number} limit The move limit.
 * @property {WrongMove} [step]
 * @property {Omit<WrongMove, "got">} [missed] The move that the program does not make.
 * @property {number[][]} [before] The board that the move should start from.
 * @property {number[][]} [started] The board that it did start from.
 * @property {number[][]} [got] The board that the program printed.
 * @property {number} [answer] The program's answer.
 * @property {number} [tile] The tile that it misses, or should not reach.
 * @property {string} [moves] A sequence that makes that tile.
 */

/**
 * @typedef {object} Printed
 * @property {number} boards How many were read.
 * @property {Seen} [seen] Missing if no board was read.
 * @property {string[]} probes The codes of boards on which nearly any faulty move shows early.
 */

export {};
