import { some, way } from "./grammar-en.js";

/** @typedef {(goal: number, limit: number) => [before: string, goal: string, after: string]} Aim */

/** @type {(limit: number, noun: string) => string} */
const within = (limit, noun) => ` in ${some(limit, noun)}`;

export const challenge = {
  /** @type {Record<"tiles" | "gears" | "counted", Aim>} */
  aim: {
    tiles: (goal, limit) => ["Make ", `${goal}`, within(limit, "move")],
    gears: (goal, limit) => ["Score ", `${goal}`, within(limit, "turn")],
    counted: (goal, limit) => ["Get exactly ", `${goal} S`, ` on top${within(limit, "turn")}`],
  },
  /** @type {(gear: number, turn: number) => string} */
  command: (gear, turn) => `${gear} ${way(turn)}`,
  /** @type {(moves: string, winning: number) => string} */
  solution: (moves, winning) =>
    `Solution: ${moves} (${winning === 1 ? "the only one" : `one of ${winning}`})`,
  columns: ["No.", "Link", "Goal", "Limit", "A solution", "Winning sequences"],
};
