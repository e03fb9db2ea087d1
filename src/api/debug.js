// The JSON of the Debug calls, and the notation for what a program said.

/**
 * @typedef {object} Observation
 * @property {string} code The test.
 * @property {"x" | "L" | "R" | "T"} ask Its answer; the board after one move; or the final teeth.
 * @property {string} outcome A number, with `n` for a minus sign; a board's code; or digits.
 */

/** @typedef {{ id: string, variant: number }} Suspect A mistake, with its first variant that fits. */

/**
 * @typedef {object} Fit
 * @property {string[]} expected The right outcome of each observation.
 * @property {boolean} allRight
 * @property {Suspect[]} mistakes
 */

/**
 * @typedef {object} NextTest
 * @property {string} code
 * @property {Observation["ask"]} ask
 * @property {string[]} outcomes What each rule that still fits would say.
 */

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

/** @param {Observation[]} observations As the engine takes them. */
export const observed = (observations) =>
  observations.map(({ code, ask, outcome }) => `${code} ${ask} ${outcome}`).join(" ");

/** @param {string} printed The outcome of a whole number as people write it; null for any other text. */
export function outcomeOfNumber(printed) {
  const match = /^([-+−]?)0*(\d{1,20})$/.exec(printed.normalize("NFKC").trim());
  if (!match) return null;
  const negative = match[1] !== "" && match[1] !== "+" && match[2] !== "0";
  return (negative ? "n" : "") + match[2];
}

/** @param {string} outcome */
export const numberOfOutcome = (outcome) => outcome.replace("n", "-");
