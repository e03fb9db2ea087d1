import { moveCount, WAYS } from "./grammar-en.js";

/** @type {(seen: import("../printed.js").Seen) => string} */
const winning = ({ moves = "", tile, answer }) =>
  `Moving ${[...moves].map((move) => WAYS[move]).join(", ")} makes ${tile}, but your program answers ${answer}.`;

/** @type {import("./printed.js").SeenWords} */
export const printedEn = {
  "wrong-move": ({ depth, step }) => [
    `A move ${WAYS[step?.direction ?? ""]} gives the wrong board`,
    `At move ${depth}, your program made a board that this move cannot give. Run your move on this board alone, and look at the cells that differ.`,
  ],
  "wrong-board": ({ depth }) => [
    "A move gives a board that no direction can give",
    `At move ${depth}, your program made a board that does not follow from the one before it. The boards do not show which direction it meant, so try each on this board.`,
  ],
  "not-restored": ({ depth }) => [
    "The board is not restored between branches",
    `Move ${depth} started from a board that an earlier branch left behind. Give each direction its own copy of the board, rows included.`,
  ],
  "too-deep": ({ depth, limit, tile }) => [
    "The search goes too deep",
    `Your answer, ${tile}, first appears after ${moveCount(depth)}, and the limit is ${limit}. Check where the depth starts and where the search stops.`,
  ],
  "too-shallow": (seen) => [
    "The search stops too soon",
    `${winning(seen)} No board was seen for move ${seen.depth}. Check where the depth starts and where the search stops.`,
  ],
  "best-not-recorded": ({ tile, answer }) => [
    "The largest tile is not recorded",
    `Your program made a board that holds ${tile}, but it answers ${answer}. Check where the best is updated, and that nothing overwrites it.`,
  ],
  "lost-sequence": (seen) => [
    "A winning move is never followed",
    `${winning(seen)} The board that move ${seen.depth} (${WAYS[seen.missed?.direction ?? ""]}) gives was never seen. Check the loop over directions, and any condition that skips a move.`,
  ],
  legal: ({ depth, limit }) => [
    "Every printed board is legal",
    depth > limit
      ? `The boards go ${moveCount(depth)} deep, and the limit is ${limit}. Make sure that the deeper ones do not count towards the answer.`
      : "These boards show no fault. One may still show on another input, or in a part of the search that is not here.",
  ],
  shifted: () => [
    "The last row and column are not printed",
    "Your board starts at index 1, and it was printed from 0. Add 1 to both indexes in the line that prints it.",
  ],
  unclear: () => [
    "I cannot tell from these boards",
    "It is not clear which board was made from which. A move may leave the board turned or mirrored. Or print once for every move: at the top of the search, or, if it picks all its directions first, after each move. Use the output from its beginning.",
  ],
};
