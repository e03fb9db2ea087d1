/**
 * Whether a result shows a stated answer to be wrong. An unfinished search can only show that it is
 * too small.
 * @param {{ answer: number, exact?: boolean }} result
 * @param {number} stated
 */
export const contradicts = ({ answer, exact = true }, stated) =>
  exact ? stated !== answer : stated < answer;
