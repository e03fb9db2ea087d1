import { number } from "../shared/format.js";

/** @type {(count: number, noun: string, plural?: string) => string} "1 move", "5 moves". */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${number(count)} ${count === 1 ? noun : plural}`;
