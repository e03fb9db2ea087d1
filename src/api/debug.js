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
 * A mistake that has predicted the program. Numbers are indices of observations.
 * @typedef {object} Cause
 * @property {string} id
 * @property {number} variant The first variant that fits.
 * @property {boolean} variantKnown Whether it is the only one. If not, name no variant.
 * @property {number[]} predicted The wrong answers that it foretold, and that were not used to choose it.
 * @property {boolean} exceptSingleCell Whether it misses the program's answer on a 1×1 board.
 */

/**
 * @typedef {object} Causes
 * @property {string[]} expected The right outcome of each observation; "" for one with no answer.
 * @property {number} [failing] The smallest observation with a wrong answer; with a cause, the
 *   smallest that the cause explains.
 * @property {Suspect[]} possible The mistakes that fit, once an answer is wrong.
 * @property {Cause} [cause]
 * @property {number[]} grounds A few observations that, in their order, lead to the same end by hand.
 * @property {string[]} tests The codes to run next: by hand, at most one.
 * @property {"catch" | "more" | "narrow" | "confirm"} [purpose] Of those tests: to expose a known
 *   mistake; to go on once none is left to expose; to tell the possible apart; to try a prediction.
 */

/**
 * @typedef {object} NextTest
 * @property {string} code
 * @property {Observation["ask"]} ask
 * @property {string[]} outcomes What each rule that still fits would say.
 */

/** The outcome of a test that the program gave no number for. */
export const NO_ANSWER = "none";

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
