// What each clue saw and where it suggests looking, and a wrong gear command in one sentence.
import { cluesEn, wrongCommandEn } from "./clues-en.js";
import { cluesKo, wrongCommandKo } from "./clues-ko.js";

/** @import { Clue, WrongCommand } from "../clues.js" */
/** @import { Language } from "./index.js" */

/**
 * @param {Pick<Clue, "id" | "facts">} clue
 * @param {Language} language
 */
export function describeClue({ id, facts }, language) {
  const table = { en: cluesEn, ko: cluesKo }[language];
  const [seen, look] = table[id](...facts);
  return { seen, look };
}

/**
 * Names the wrong gear that is nearest to the commanded one, since those beyond it follow from it.
 * @param {Pick<WrongCommand, "command" | "expected" | "got">} wrongCommand
 * @param {Language} language
 */
export function describeWrongCommand({ command, expected, got }, language) {
  /** @param {number} index */
  const distance = (index) => Math.abs(index + 1 - command[0]);
  const [first] = [...got.keys()]
    .filter((index) => got[index] !== expected[index])
    .sort((a, b) => distance(a) - distance(b));
  const describe = { en: wrongCommandEn, ko: wrongCommandKo }[language];
  return describe(command, first + 1, expected[first], got[first]);
}
