// What each known mistake is called, what it does, and the usual fix.
import { mistakesEn } from "./mistakes-en.js";
import { mistakesKo } from "./mistakes-ko.js";

/**
 * @param {string} id
 * @param {import("./index.js").Language} language
 */
export function describeMistake(id, language) {
  const table = { en: mistakesEn, ko: mistakesKo }[language];
  const [name, rule, fix, ...variants] = table[/** @type {keyof typeof table} */ (id)];
  // A row of tiles such as "2 0 2" stays on one line.
  return { name, rule: rule.replace(/(?<=\d) (?=\d)/g, "\u00a0"), fix, variants };
}

/**
 * The title has the variant only where the tests have told it from the others, and then
 * without the detail after its direction.
 * @param {Pick<import("../debug.js").Cause, "id" | "variant" | "variantKnown">} cause
 * @param {import("./index.js").Language} language
 */
export function describeCause({ id, variant, variantKnown }, language) {
  const { name, rule, fix, variants } = describeMistake(id, language);
  const label = variantKnown && variants[variant]?.split(" · ")[0];
  return { title: label ? `${name}: ${label}` : name, rule, fix };
}
