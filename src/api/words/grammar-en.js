// Pieces that the English sentences share.

/** @type {(count: number, one: string, many?: string) => string} "1 case", "5 cases". */
export const some = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {number} count */
export const moveCount = (count) => some(count, "move");

/** @param {number} turn */
export const way = (turn) => (turn > 0 ? "clockwise" : "anticlockwise");

/** @type {Record<string, string>} */
export const WAYS = { U: "up", D: "down", L: "left", R: "right" };
