// What a challenge's exercise has in either puzzle: its aim, and a solution for the key.
import { CHALLENGE_WORDS } from "../../src/api/words/challenge.js";

/**
 * `unsolved` is the key's remark where there is no solution.
 * @param {import("../state/scene.js").Scene} scene
 * @param {string} code
 * @param {import("../../src/api/challenge.js").Goal} goal
 * @param {import("./figure.js").Purpose} purpose
 */
export function posedChallenge({ t, language, compute }, code, { goal, limit }, { keyed }) {
  const job = keyed ? compute("challengeReview", code, goal, limit, "") : null;
  const { shortest = [], impossible = false } = job?.value ?? {};
  return {
    id: `${code} ${goal} ${limit}`,
    /** @param {"tiles" | "gears" | "counted"} kind */
    aim: (kind) => CHALLENGE_WORDS[language].aim[kind](goal, limit).join(""),
    shortest,
    unsolved: impossible ? t.challenge.impossible : t.print.noAnswer,
    unsettled: shortest.length > 0 || impossible ? null : job,
  };
}
